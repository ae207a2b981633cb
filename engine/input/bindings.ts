// Which input does what. Every control speaks this one vocabulary.
import { type Check, invalid, oneOf, record } from '../check.js'
import { PLANES, type Plane } from '../math/types.js'
import type { Modifiers } from './input.js'

/** How a camera can move in its own frame: along four axes, in six planes, and toward its target. */
export const CHANNELS = ['x', 'y', 'z', 'w', ...PLANES, 'zoom']

const DRAG_ACTIONS = ['turn', 'pan', 'zoom', 'roll', 'turn-xw-yw', 'turn-xw-zw'] as const

export type Action = (typeof DRAG_ACTIONS)[number] | `${'+' | '-'}${'x' | 'y' | 'z' | 'w' | Plane | 'zoom'}` | 'reset'

/** From an input's name, such as 'Shift+Left' or 'KeyW', to its action. Null takes a default away. */
export type Bindings = Record<string, Action | null>

const NAME = /^(Ctrl\+)?(Alt\+)?(Shift\+)?([A-Z][A-Za-z\d]+)$/
const DRAGS = /^(Left|Middle|Right|Mouse|Touch\d)$/
const SIGNED = CHANNELS.flatMap((channel) => [`+${channel}`, `-${channel}`])

function actionsFor(input: string): readonly string[] {
  if (DRAGS.test(input)) return DRAG_ACTIONS
  if (input.endsWith('Click')) return ['reset']
  return input === 'Wheel' || input === 'Pinch' ? SIGNED : [...SIGNED, 'reset']
}

/** Checks changes to the bindings, and lays them over `defaults`. */
export function bindingsOver(defaults: Bindings): Check<Bindings> {
  return (value, path) => {
    for (const [name, action] of Object.entries(record(value, path))) {
      const input = NAME.exec(name)?.[4]
      if (!input) throw invalid(`A name in ${path}`, "an input such as 'Left', 'KeyW' or 'Ctrl+Alt+Shift+Wheel'", name)
      oneOf([...actionsFor(input), null])(action, `${path}.${name}`)
    }
    return { ...defaults, ...(value as Bindings) }
  }
}

/** An input with modifiers does what it does without them, unless they are bound too. */
export function actionOf(bindings: Bindings, name: string, { ctrl, alt, shift }: Modifiers): Action | null {
  const exact = bindings[`${ctrl ? 'Ctrl+' : ''}${alt ? 'Alt+' : ''}${shift ? 'Shift+' : ''}${name}`]
  if (exact !== undefined) return exact
  // With Ctrl or Alt, a key is one of the browser's shortcuts.
  return (ctrl || alt) && !DRAGS.test(name) && name !== 'Wheel' ? null : (bindings[name] ?? null)
}

/** Binds pairs of inputs, the first to the negative way of a channel and the second to the positive. */
export function pairs(table: Record<string, string>): Bindings {
  return Object.fromEntries(
    Object.entries(table).flatMap(([channel, inputs]) =>
      inputs.split(' ').map((name, i) => [name, `${i % 2 ? '+' : '-'}${channel}` as Action]),
    ),
  )
}
