// What each action does to a rig. Drags are signed so that the scene follows the hand.
import { CHANNELS } from '../../engine/input/bindings.js'
import * as rotor from '../../engine/math/rotor.js'
import type { Drag } from '../gestures.js'
import { pitchBy, pitchOf, type Rig, shift, standUp, turnBy, turnInPlanes } from './rig.js'

/** One control's settings for one camera. */
export interface Handling {
  upright: boolean
  /** The limits of `pitchOf`, when upright. */
  lowestPitch: number
  highestPitch: number
  nearest: number
  farthest: number
  turnSpeed: number
  zoomSpeed: number
  /** Units a second; by default in proportion to the focus. */
  moveSpeed?: number
  fov: number
  /** Radians for each pixel of a drag, in a picture of this size. */
  turnPerPixel(width: number, height: number): number
  /** Replaces the great-circle turn: the rotor, in the camera's frame, for a drag. */
  turnFor?(drag: Drag): Float64Array
}

/** An amount for each of CHANNELS. */
export type Motion = Float64Array

export function motionOf(amounts: Record<string, number>): Motion {
  return Float64Array.from(CHANNELS, (channel) => amounts[channel] ?? 0)
}

/** A value that is outside its limits already may stay, but not go further, so that a limit never causes a jump. */
function limited(from: number, to: number, low: number, high: number): number {
  return Math.min(Math.max(to, Math.min(low, from)), Math.max(high, from))
}

function turnUpright(rig: Rig, handling: Handling, planes: Float64Array): void {
  standUp(rig)
  const pitch = pitchOf(rig.rotation)
  const wanted = limited(pitch, pitch + planes[1], handling.lowestPitch, handling.highestPitch)
  // Only the planes without y turn the level frame.
  planes[0] = planes[1] = planes[3] = 0
  pitchBy(rig.rotation, rig.rotation, -pitch)
  turnInPlanes(rig, planes)
  pitchBy(rig.rotation, rig.rotation, wanted)
}

export function applyMotion(rig: Rig, handling: Handling, motion: Motion, share = 1): void {
  const offset = motion.slice(0, 4).map((value) => value * share)
  const zoom = motion[10] * share * handling.zoomSpeed
  const halfTurn = (): void => {
    const planes = motion.slice(4, 10).map((angle) => (angle * share * handling.turnSpeed) / 2)
    if (handling.upright) turnUpright(rig, handling, planes)
    else turnInPlanes(rig, planes)
  }
  if (!rig.is4D) offset[3] = 0
  if (rig.circling) rig.focus = limited(rig.focus, rig.focus * Math.exp(-zoom), handling.nearest, handling.farthest)
  else offset[2] -= zoom * rig.focus

  // Moving between two half turns follows the arc, whatever the frame rate.
  halfTurn()
  const walking = handling.upright && !rig.circling
  const pitch = walking ? pitchOf(rig.rotation) : 0
  if (walking) offset[1] = 0
  pitchBy(rig.rotation, rig.rotation, -pitch)
  shift(rig, offset)
  pitchBy(rig.rotation, rig.rotation, pitch)
  halfTurn()
}

/** Moves so that a point at the target's depth goes this far across the picture. */
export function pan(rig: Rig, handling: Handling, { height, pixelAspect }: Drag, dx: number, dy: number): void {
  const unitsPerPixel = (2 * rig.focus * Math.tan(handling.fov / 2)) / height
  applyMotion(rig, handling, motionOf({ x: -dx * unitsPerPixel * pixelAspect, y: dy * unitsPerPixel }))
}

export function applyDrag(rig: Rig, handling: Handling, action: string, drag: Drag): void {
  const dx = drag.x - drag.fromX
  const dy = drag.y - drag.fromY
  const rate = handling.turnPerPixel(drag.width, drag.height)
  const amounts: Record<string, Record<string, number>> = {
    turn: { xz: dx * rate, yz: -dy * rate },
    roll: { xy: dx * rate },
    zoom: { zoom: (-2 * dy) / drag.height },
    'turn-xw-yw': { xw: dx * rate, yw: -dy * rate },
    'turn-xw-zw': { xw: dx * rate, zw: -dy * rate },
  }
  if (action === 'pan') pan(rig, handling, drag, dx, dy)
  else if (action === 'turn' && handling.turnFor) {
    turnBy(rig, rotor.slerp(rotor.create(), rotor.create(), handling.turnFor(drag), handling.turnSpeed))
  } else applyMotion(rig, handling, motionOf(amounts[action] ?? {}))
}
