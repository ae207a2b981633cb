// Compiles and links a program, and explains a failure.
import type { Variant } from '../chunk.js'
import { GlomeError } from '../errors.js'
import { GLSL_FIELDS, type MaterialShader } from '../material-shader.js'
import type { Cached } from './cache.js'

const PREAMBLE = '#version 300 es\nprecision highp float;\nprecision highp int;\nprecision highp sampler2D;'

/** A program whose linking has been started. The driver may work on it in the background until it is first used. */
export interface Program {
  object: WebGLProgram
  /** Waits for the driver, and sets the program up. It is null once that is done. */
  finish: (() => void) | null
  /** It is kept, so that a bad shader is not compiled again in every frame. */
  failure: GlomeError | null
}

/** Of each stage: the field of a material that goes into it, and what that must define. */
const USER_CODE = [
  ['vertex', 'void vertex(inout Vertex v)'],
  ['surface', 'void surface(inout Surface s)'],
] as const

/** Rewrites the lines of a log that are about the user's own GLSL, and quotes that line. */
function explain(log: string, shader: MaterialShader | null): string {
  return log.replace(/^\w+: ([12]):(\d+): (.*)/gm, (_, source, line, cause) => {
    const field = GLSL_FIELDS[source - 1]
    return `material.${field}, line ${line}: ${cause}\n    ${shader?.[field]?.split('\n')[line - 1]?.trim() ?? ''}`
  })
}

function failure(logs: string[], linkLog: string | null, shader: MaterialShader | null): GlomeError {
  const cause = explain(logs.join('') || (linkLog ?? ''), shader)
  const suspects = USER_CODE.filter(([field], i) => shader?.[field] && (logs[i] || !logs.some(Boolean)))
  const culprit = suspects.map(([field, head]) => `material.${field}, which must define ${head},`).join(' or ')
  return new GlomeError(
    'shader-failed',
    `${culprit || 'A shader'} did not compile:\n${cause.replaceAll('\0', '').trim()}`,
  )
}

/** `setUp` is called with the program in use, once it has linked. */
export function link(
  gl: WebGL2RenderingContext,
  vertex: string[],
  fragment: string[],
  shader: MaterialShader | null,
  setUp: (program: WebGLProgram) => void,
): Program {
  const object = gl.createProgram()
  const stages = [vertex, fragment].map((parts, i) => {
    const stage = gl.createShader(i ? gl.FRAGMENT_SHADER : gl.VERTEX_SHADER)
    if (stage) {
      gl.shaderSource(stage, [PREAMBLE, ...parts].join('\n'))
      gl.compileShader(stage)
      gl.attachShader(object, stage)
      // It lives on for as long as it is attached.
      gl.deleteShader(stage)
    }
    return stage
  })
  gl.linkProgram(object)
  function finish(): void {
    program.finish = null
    if (gl.getProgramParameter(object, gl.LINK_STATUS)) {
      gl.useProgram(object)
      setUp(object)
    } else {
      const logs = stages.map((each) => (each && gl.getShaderInfoLog(each)) ?? '')
      program.failure = failure(logs, gl.getProgramInfoLog(object), shader)
    }
  }
  const program: Program = { object, finish, failure: null }
  return program
}

/** The programs made from one material's GLSL, or from none. */
export interface ProgramSet extends Cached {
  /** By their features and sides. */
  of(variant: Variant): Map<number, Program>
}

export function createProgramSet(gl: WebGL2RenderingContext): ProgramSet {
  const variants = new Map<Variant, Map<number, Program>>()
  return {
    used: 0,
    of(variant) {
      if (!variants.has(variant)) variants.set(variant, new Map())
      return variants.get(variant) as Map<number, Program>
    },
    free() {
      for (const programs of variants.values()) {
        for (const program of programs.values()) {
          gl.deleteProgram(program.object)
          program.finish = null
        }
      }
    },
  }
}
