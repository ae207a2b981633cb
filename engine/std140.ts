// One declaration of a uniform block gives both its GLSL and its std140 offsets.

export type MemberType = 'float' | 'vec2' | 'vec3' | 'vec4' | 'mat4'
export type Member = MemberType | readonly ['vec4', length: number]

export interface Block<Name extends string = string> {
  name: string
  glsl: string
  /** In floats, from the block's start. */
  offsets: Record<Name, number>
  /** In floats. */
  size: number
}

export const FLOATS_IN: Record<MemberType, number> = { float: 1, vec2: 2, vec3: 3, vec4: 4, mat4: 16 }

/** Without an `instance` name, the members are globals in GLSL. */
export function defineBlock<Name extends string>(
  name: string,
  instance: string,
  members: Record<Name, Member>,
): Block<Name> {
  const offsets = {} as Record<Name, number>
  let size = 0
  let body = ''
  for (const key of Object.keys(members) as Name[]) {
    const member: Member = members[key]
    const single = typeof member === 'string'
    const floats = single ? FLOATS_IN[member] : 4 * member[1]
    const alignment = floats > 2 ? 4 : floats
    offsets[key] = Math.ceil(size / alignment) * alignment
    size = offsets[key] + floats
    body += single ? `${member} ${key};` : `vec4 ${key}[${member[1]}];`
  }
  return { name, glsl: `layout(std140) uniform ${name} {${body}} ${instance};`, offsets, size: Math.ceil(size / 4) * 4 }
}
