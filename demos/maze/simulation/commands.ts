// What the keys, the gamepad and the on-screen controls mean.
import type { Input } from 'glome'

export type Move = 'stepDown' | 'stepUp' | 'turn'

export const MOVES: Record<string, Move | undefined> = {
  KeyQ: 'stepDown',
  PadLB: 'stepDown',
  KeyE: 'stepUp',
  PadRB: 'stepUp',
  Space: 'turn',
  PadX: 'turn',
}

export const CONFIRM = ['Enter', 'PadA']
export const MENU = ['KeyM', 'Escape', 'PadStart']

const WALK = {
  left: ['KeyA', 'LeftStickLeft', 'ThumbLeft'],
  right: ['KeyD', 'LeftStickRight', 'ThumbRight'],
  forward: ['KeyW', 'ArrowUp', 'LeftStickUp', 'ThumbUp'],
  back: ['KeyS', 'ArrowDown', 'LeftStickDown', 'ThumbDown'],
}

/** The wish to walk, in the frame of a level head. It is at most 1 long, so a diagonal is no faster. */
export function walkOf({ held }: Input): number[] {
  const strength = (names: string[]): number => Math.max(...names.map((name) => held.get(name) ?? 0))
  const x = strength(WALK.right) - strength(WALK.left)
  const z = strength(WALK.back) - strength(WALK.forward)
  const length = Math.max(1, Math.hypot(x, z))
  return [x / length, 0, z / length, 0]
}
