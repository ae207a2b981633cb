// A material's own GLSL, with the declarations that its uniforms imply.
import { finite, invalid, record, text, vectorOf } from './check.js'
import type { Numbers } from './math/types.js'
import { type Block, defineBlock, FLOATS_IN, type MemberType } from './std140.js'
import { isTexture, type Texture } from './texture.js'

/** A number is a float; 2, 3, 4 or 16 numbers are a vec2, vec3, vec4 or mat4; a texture is a sampler2D. */
export type Uniforms = Record<string, number | Numbers | Texture>

const MAX_SAMPLERS = 4
/** Even as mat4s, this many stay within the 16 KB that every driver allows a block. */
const MAX_UNIFORMS = 256

export interface SurfaceShader {
  /** What it was made from. */
  surface: string
  uniforms: Uniforms
  /** All of its GLSL, which also names its programs: materials with the same text share them. */
  glsl: string
  block: Block
  names: string[]
  floats: number[]
  samplers: string[]
}

const vector = vectorOf(2, 3, 4, 16)

export function checkUniforms(value: unknown, path: string): Uniforms {
  const entries = Object.entries(record(value, path)).map(([name, each]) => {
    if (!/^(?!gl_)[A-Za-z]\w*$/.test(name)) throw invalid(`A name in ${path}`, 'a GLSL identifier', name)
    const check = typeof each === 'object' ? vector : finite
    return [name, isTexture(each) ? each : check(each, `${path}.${name}`)] as const
  })
  const textures = entries.filter(([, each]) => isTexture(each)).length
  if (textures > MAX_SAMPLERS) throw invalid(`The number of textures in ${path}`, `at most ${MAX_SAMPLERS}`, textures)
  if (entries.length > MAX_UNIFORMS) throw invalid(`The size of ${path}`, `at most ${MAX_UNIFORMS}`, entries.length)
  return Object.seal(Object.fromEntries(entries))
}

export function createSurfaceShader(surface: string, uniforms: Uniforms): SurfaceShader {
  const all = Object.keys(checkUniforms(uniforms, 'material.uniforms'))
  const samplers = all.filter((name) => isTexture(uniforms[name]))
  const names = all.filter((name) => !samplers.includes(name))
  const floats = names.map((name) => (uniforms[name] as Numbers).length ?? 1)
  const typeOf = (count: number): MemberType =>
    (Object.keys(FLOATS_IN) as MemberType[]).find((type) => FLOATS_IN[type] === count) ?? 'float'
  const block = defineBlock('SurfaceBlock', '', Object.fromEntries(names.map((name, i) => [name, typeOf(floats[i])])))
  // Declaring one's uniforms is a habit from other engines, so such a declaration is dropped and not an error.
  const body = text(surface, 'material.surface').replace(/\buniform [\w ]*?(\w+) *;/g, (all, name) =>
    name in uniforms ? '' : all,
  )
  const declarations = (names.length ? block.glsl : '') + samplers.map((name) => `uniform sampler2D ${name};`).join('')
  // Numbering it as source 1 lets a compile error be traced to the user's own line.
  return { surface, uniforms, glsl: `${declarations}\n#line 1 1\n${body}\n#line 1 2`, block, names, floats, samplers }
}
