import { hold, type Input } from '../../engine/input/input.js'

/** In the order of the standard mapping. */
const BUTTONS = 'A B X Y LB RB LT RT Back Start LS RS Up Down Left Right'.split(' ').map((name) => `Pad${name}`)
/** The two directions of each axis, negative first. */
const STICKS = ['Left', 'Right'].flatMap((stick) => ['Left', 'Right', 'Up', 'Down'].map((way) => `${stick}Stick${way}`))

/** Sticks rest a little off centre. */
const DEAD_ZONE = 0.15

export function beyondDeadZone(value: number): number {
  return (Math.sign(value) * Math.max(0, Math.abs(value) - DEAD_ZONE)) / (1 - DEAD_ZONE)
}

/** None where the page may not ask, as in an iframe whose permissions policy leaves gamepads out. */
export function connectedPads(): (Gamepad | null)[] {
  try {
    return navigator.getGamepads()
  } catch {
    return []
  }
}

/** Holds each input as strongly as any of the pads does. */
export function readGamepads(input: Input, pads: readonly (Gamepad | null)[]): void {
  for (let i = 0; i < BUTTONS.length + STICKS.length; i++) {
    const way = i - BUTTONS.length
    let strength = 0
    for (const pad of pads) {
      // On another mapping an axis may be a pedal that rests at one end, which would move the camera for ever.
      if (pad?.mapping !== 'standard') continue
      const value = way < 0 ? pad.buttons[i]?.value : pad.axes[way >> 1] * (way & 1 ? 1 : -1)
      strength = Math.max(strength, beyondDeadZone(value || 0))
    }
    hold(input, BUTTONS[i] ?? STICKS[way], strength)
  }
}
