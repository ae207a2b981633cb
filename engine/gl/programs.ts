// Assembles, compiles and links the shaders.
import color from '../../shaders/color.glsl'
import composite from '../../shaders/composite.frag.glsl'
import faces from '../../shaders/faces.vert.glsl'
import instance from '../../shaders/instance.glsl'
import screen from '../../shaders/screen.vert.glsl'
import simplices from '../../shaders/simplices.glsl'
import strokes from '../../shaders/strokes.vert.glsl'
import surface from '../../shaders/surface.frag.glsl'
import { BLOCKS } from '../blocks.js'
import { GlomeError } from '../errors.js'
import { Feature } from '../frame.js'

/** Of a simplex texture: the widest that every WebGL2 driver allows. */
export const TEXTURE_WIDTH = 2048

const PREAMBLE = '#version 300 es\nprecision highp float;\nprecision highp int;'

/** A failure is a value, so that it is kept and not compiled again in every frame. */
export type Program = WebGLProgram | GlomeError

function link(gl: WebGL2RenderingContext, vertex: string[], fragment: string[]): Program {
  const program = gl.createProgram()
  const shaders = [vertex, fragment].map((parts, i) => {
    const shader = gl.createShader(i ? gl.FRAGMENT_SHADER : gl.VERTEX_SHADER)
    if (shader) {
      gl.shaderSource(shader, [PREAMBLE, ...parts].join('\n'))
      gl.compileShader(shader)
      gl.attachShader(program, shader)
    }
    return shader
  })
  gl.linkProgram(program)
  const linked = gl.getProgramParameter(program, gl.LINK_STATUS)
  const log = linked
    ? ''
    : shaders.map((each) => each && gl.getShaderInfoLog(each)).join('') || gl.getProgramInfoLog(program)
  for (const shader of shaders) gl.deleteShader(shader)
  if (linked) {
    gl.useProgram(program)
    return program
  }
  gl.deleteProgram(program)
  return new GlomeError('shader-failed', `A shader did not compile:\n${log?.trim()}`)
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

export function linkSurface(gl: WebGL2RenderingContext, features: number, capVertices: number): Program {
  const shared = [macrosOf(features), ...BLOCKS.map((block) => block.glsl)]
  const main = capVertices
    ? [`const int TEXTURE_WIDTH = ${TEXTURE_WIDTH};`, simplices, capTable(capVertices), strokes]
    : [faces]
  const program = link(gl, [...shared, instance, ...main], [...shared, color, surface])
  if (program instanceof GlomeError) return program
  BLOCKS.forEach((block, binding) => {
    const index = gl.getUniformBlockIndex(program, block.name)
    if (index !== gl.INVALID_INDEX) gl.uniformBlockBinding(program, index, binding)
  })
  return program
}

export function linkComposite(gl: WebGL2RenderingContext, features: number): Program {
  const program = link(gl, [screen], [macrosOf(features), color, composite])
  if (!(program instanceof GlomeError)) gl.uniform1iv(gl.getUniformLocation(program, 'layers'), [0, 1, 2, 3, 4, 5])
  return program
}
