// Assembles, compiles and links the shaders.
import boxSection from '../../shaders/box-section.vert.glsl'
import color from '../../shaders/color.glsl'
import composite from '../../shaders/composite.frag.glsl'
import cut from '../../shaders/cut.glsl'
import faces from '../../shaders/faces.vert.glsl'
import instance from '../../shaders/instance.glsl'
import paint from '../../shaders/paint.glsl'
import pose from '../../shaders/pose.glsl'
import screen from '../../shaders/screen.vert.glsl'
import section from '../../shaders/section.vert.glsl'
import simplices from '../../shaders/simplices.glsl'
import strokes from '../../shaders/strokes.vert.glsl'
import surface from '../../shaders/surface.frag.glsl'
import varyings from '../../shaders/varyings.glsl'
import { BLOCKS } from '../blocks.js'
import { GlomeError } from '../errors.js'
import { Feature } from '../frame.js'
import type { SurfaceShader } from '../surface-shader.js'
import type { Cached } from './cache.js'

/** Of a simplex texture: the widest that every WebGL2 driver allows. */
export const TEXTURE_WIDTH = 2048

/** Unit 0 is the simplices'. A material's own textures follow this one. */
export const MATERIAL_TEXTURE_UNIT = 1

/** In place of a draw's `capVertices`, when its cells are cut as boxes: half of a hexagon. */
export const BOX_CAP = 3

const PREAMBLE = '#version 300 es\nprecision highp float;\nprecision highp int;'

/** A failure is a value, so that it is kept and not compiled again in every frame. */
export type Program = WebGLProgram | GlomeError

/** Rewrites the lines of a log that are about the user's own GLSL, which is source 1, and quotes that line. */
function explain(log: string, surface: string): string {
  const lines = surface.split('\n')
  return log.replace(
    /^\w+: 1:(\d+): (.*)/gm,
    (_, line, cause) => `material.surface, line ${line}: ${cause}\n    ${lines[line - 1]?.trim() ?? ''}`,
  )
}

function link(
  gl: WebGL2RenderingContext,
  vertex: string[],
  fragment: string[],
  shader?: SurfaceShader | null,
): Program {
  const program = gl.createProgram()
  const stages = [vertex, fragment].map((parts, i) => {
    const stage = gl.createShader(i ? gl.FRAGMENT_SHADER : gl.VERTEX_SHADER)
    if (stage) {
      gl.shaderSource(stage, [PREAMBLE, ...parts].join('\n'))
      gl.compileShader(stage)
      gl.attachShader(program, stage)
    }
    return stage
  })
  gl.linkProgram(program)
  const linked = gl.getProgramParameter(program, gl.LINK_STATUS)
  const log = linked
    ? ''
    : stages.map((each) => each && gl.getShaderInfoLog(each)).join('') || gl.getProgramInfoLog(program)
  for (const stage of stages) gl.deleteShader(stage)
  if (linked) {
    gl.useProgram(program)
    return program
  }
  gl.deleteProgram(program)
  const cause = explain(log ?? '', shader?.surface ?? '')
    .replaceAll('\0', '')
    .trim()
  const culprit = shader ? 'material.surface, which must define void surface(inout Surface s),' : 'A shader'
  return new GlomeError('shader-failed', `${culprit} did not compile:\n${cause}`)
}

function macrosOf(features: number): string {
  return Object.entries(Feature)
    .map(([name, bit]) => (features & bit ? `#define ${name}\n` : ''))
    .join('')
}

/** Half of a regular polygon round the unit circle, so that its sides, not its corners, give the width. */
function capTable(vertices: number): string {
  const corners = Array.from({ length: vertices }, (_, i) => {
    const angle = ((i + 0.5) / vertices - 0.5) * Math.PI
    const reach = 1 / Math.cos(Math.PI / 2 / vertices)
    return `vec2(${(Math.cos(angle) * reach).toFixed(6)},${(Math.sin(angle) * reach).toFixed(6)})`
  })
  return `const int CAP_VERTICES = ${vertices};const vec2 CAP[] = vec2[](${corners});`
}

function vertexMain(features: number, capVertices: number): string[] {
  if (!capVertices) return [faces]
  const reading = [`const int TEXTURE_WIDTH = ${TEXTURE_WIDTH};`, simplices, features & Feature.CUT ? cut : '']
  return features & (Feature.EDGES | Feature.POINTS)
    ? [...reading, capTable(capVertices), strokes]
    : [...reading, capVertices === BOX_CAP ? boxSection : section]
}

/** Globals that a user's GLSL might well name too. */
const OWN_NAMES =
  /\b(eye|lights|material|materialTexture|simplices|fragment|weightSum|paint|illuminate|visibleNormal|toLinear|toSrgb|v[A-Z]\w*)\b/g

function setApart(...parts: string[]): string {
  return parts.join('\n').replace(OWN_NAMES, 'glome_$1')
}

export function linkSurface(
  gl: WebGL2RenderingContext,
  features: number,
  capVertices: number,
  shader: SurfaceShader | null,
): Program {
  const shared = [macrosOf(features), ...BLOCKS.map((block) => block.glsl), varyings]
  const placing = features & Feature.POSED ? pose + instance : instance
  const vertex = [setApart('#define VARYING out', ...shared, placing, ...vertexMain(features, capVertices))]
  const fragment = [setApart('#define VARYING in', ...shared, color, paint), shader?.glsl ?? '', setApart(surface)]
  const program = link(gl, vertex, fragment, shader)
  if (program instanceof GlomeError) return program
  for (const [binding, block] of (shader ? [...BLOCKS, shader.block] : BLOCKS).entries()) {
    const index = gl.getUniformBlockIndex(program, block.name)
    if (index !== gl.INVALID_INDEX) gl.uniformBlockBinding(program, index, binding)
  }
  for (const [i, name] of ['glome_materialTexture', ...(shader?.samplers ?? [])].entries()) {
    gl.uniform1i(gl.getUniformLocation(program, name), MATERIAL_TEXTURE_UNIT + i)
  }
  return program
}

/** The programs made from one surface function, or from none, by their features. */
export interface ProgramSet extends Cached {
  programs: Map<number, Program>
}

export function createProgramSet(gl: WebGL2RenderingContext): ProgramSet {
  const programs = new Map<number, Program>()
  return {
    programs,
    used: 0,
    free() {
      for (const program of programs.values()) if (!(program instanceof GlomeError)) gl.deleteProgram(program)
    },
  }
}

export function linkComposite(gl: WebGL2RenderingContext, features: number): Program {
  const program = link(gl, [screen], [macrosOf(features), color, composite])
  if (!(program instanceof GlomeError)) gl.uniform1iv(gl.getUniformLocation(program, 'layers'), [0, 1, 2, 3, 4, 5])
  return program
}
