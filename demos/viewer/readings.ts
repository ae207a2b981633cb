// The ways to read a file, for when its content does not tell.
import type { ReadOptions } from 'glome'

export const READINGS = {
  auto: { label: 'Automatic', options: {} },
  hobj0: { label: 'hobj, counting from 0', options: { format: 'hobj', indexBase: 0 } },
  hobj1: { label: 'hobj, counting from 1', options: { format: 'hobj', indexBase: 1 } },
  obj: { label: 'OBJ, with no w', options: { format: 'obj' } },
  off: { label: 'OFF', options: { format: 'off' } },
  json: { label: 'JSON', options: { format: 'json' } },
} satisfies Record<string, { label: string; options: ReadOptions }>

export type Reading = keyof typeof READINGS

/** The end of a reader's message that tells a programmer to set an option, and the readings that set it. */
const ADVICE: [pattern: RegExp, readings: Reading[]][] = [
  [/\. [^.]*indexBase option[^.]*\.$/, ['hobj0', 'hobj1']],
  [/, or set the format option[^.]*\.$/, ['obj']],
]

/** A reader's message as the page puts it, and the readings to offer with it. */
export function offerFor(message: string): { text: string; readings: Reading[] } {
  const [pattern, readings] = ADVICE.find(([each]) => each.test(message)) ?? []
  if (!pattern || !readings) return { text: message, readings: [] }
  return { text: message.replace(pattern, '. You can read it as:'), readings }
}
