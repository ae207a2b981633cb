// Puts the names in a table of bindings into words.
import type { Action } from 'glome'

const INPUTS: Record<string, string> = {
  Left: 'Drag',
  Middle: 'Middle drag',
  Right: 'Right drag',
  Touch1: 'One finger',
  Touch2: 'Two fingers',
  Touch3: 'Three fingers',
  ArrowLeft: '←',
  ArrowRight: '→',
  ArrowUp: '↑',
  ArrowDown: '↓',
  Minus: '−',
  Equal: '=',
}

const ACTIONS: Record<string, string> = {
  turn: 'Turn',
  pan: 'Pan',
  zoom: 'Zoom',
  roll: 'Roll',
  reset: 'Back to the start',
  'turn-xw-yw': 'Turn in 4D (xw, yw)',
  'turn-xw-zw': 'Turn in 4D (xw, zw)',
  x: 'Move left, right',
  y: 'Move down, up',
  z: 'Forward, back',
  w: 'Move along w',
  xy: 'Roll',
  xz: 'Turn left, right',
  yz: 'Turn down, up',
}

export function deviceOf(name: string): string {
  if (/Touch|Pinch/.test(name)) return 'Touch'
  if (/Pad|Stick/.test(name)) return 'Gamepad'
  return /(^|\+)(Left|Middle|Right|Mouse|Wheel)(Click)?$/.test(name) ? 'Mouse' : 'Keyboard'
}

export function inputInWords(name: string): string {
  const inWords = (part: string): string =>
    INPUTS[part] ??
    part
      .replace(/^Pad(Left|Right|Up|Down)/, 'D-pad$1')
      .replace(/^(Key|Pad)/, '')
      .replace(/(?<=[a-z])[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`)
  return name.split('+').map(inWords).join(' + ')
}

/** The two ways along one axis or plane get the same words, so that they share a row. */
export function actionInWords(action: Action): string {
  const unsigned = action.replace(/^[+-]/, '')
  return ACTIONS[unsigned] ?? `Turn in 4D (${unsigned})`
}
