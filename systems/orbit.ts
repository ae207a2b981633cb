// Reads Orbit and the gestures. Writes the camera's transform and focus. Runs after the input system.
import { orbit } from '../components/controls/orbit.js'
import type { World } from '../components/core.js'
import { controlledBy } from './controls/controlled-cameras.js'
import type { Handling } from './controls/moves.js'
import { type Control, commonHandling, steer } from './controls/steer.js'

const controlledIn = controlledBy(orbit)

function handlingOf(world: World, camera: number): Handling {
  const Orbit = controlledIn(world).columns
  return {
    ...commonHandling(world, Orbit, camera),
    upright: Orbit.upright[camera] !== 0,
    // A camera above its target looks down.
    lowestPitch: -Orbit.maxPitch[camera],
    highestPitch: -Orbit.minPitch[camera],
    turnPerPixel: (width, height) => Math.PI / Math.min(width, height),
  }
}

export const ORBIT: Control = { controlledIn, circling: true, handlingOf }

/** Moves the cameras that have an Orbit. */
export function orbitSystem(world: World, dt: number): void {
  steer(world, ORBIT, dt)
}
