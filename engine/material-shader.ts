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

/** The fields of a material that hold GLSL. Each is compiled as the source string of its place here, plus 1. */
export const GLSL_FIELDS = ['surface', 'vertex'] as const

export type GlslField = (typeof GLSL_FIELDS)[number]

export interface MaterialShader extends Record<GlslField, string | null> {
  uniforms: Uniforms
  /** Each field with the declarations of the uniforms. */
  glsl: Record<GlslField, string>
  /** Names its programs: materials with the same GLSL share them. */
  key: string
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

export function createMaterialShader(material: Pick<MaterialShader, GlslField | 'uniforms'>): MaterialShader {
  const { uniforms } = material
  const all = Object.keys(checkUniforms(uniforms, 'material.uniforms'))
  const samplers = all.filter((name) => isTexture(uniforms[name]))
  const names = all.filter((name) => !samplers.includes(name))
  const floats = names.map((name) => (uniforms[name] as Numbers).length ?? 1)
  const typeOf = (count: number): MemberType =>
    (Object.keys(FLOATS_IN) as MemberType[]).find((type) => FLOATS_IN[type] === count) ?? 'float'
  const block = defineBlock(
    'glome_UniformsBlock',
    '',
    Object.fromEntries(names.map((name, i) => [name, typeOf(floats[i])])),
  )
  const declarations = (names.length ? block.glsl : '') + samplers.map((name) => `uniform sampler2D ${name};`).join('')
  const [surface, vertex] = GLSL_FIELDS.map((field, i) => {
    if (!material[field]) return ''
    // Declaring one's uniforms is a habit from other engines, so such a declaration is dropped and not an error.
    const body = text(material[field], `material.${field}`).replace(/\buniform [\w ]*?(\w+) *;/g, (all, name) =>
      name in uniforms ? '' : all,
    )
    // Glome's code follows, and its variables may have the names of the user's macros.
    const undefs = Array.from(body.matchAll(/^\s*#\s*define\s+(\w+)/gm), ([, name]) => `#undef ${name}\n`).join('')
    // Its own number lets a compile error be traced to the user's own line.
    return `${declarations}\n#line 1 ${i + 1}\n${body}\n${undefs}#line 1 0`
  })
  return {
    surface: material.surface,
    vertex: material.vertex,
    uniforms,
    glsl: { surface, vertex },
    key: surface + vertex,
    block,
    names,
    floats,
    samplers,
  }
}
