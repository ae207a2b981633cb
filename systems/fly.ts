// Reads Fly and the gestures. Writes the camera's transform. Runs after the input system.
import { fly } from '../components/controls/fly.js'
import type { World } from '../components/core.js'
import { controlledBy } from './controls/controlled-cameras.js'
import type { Handling } from './controls/moves.js'
import { type Control, commonHandling, steer } from './controls/steer.js'

const controlledIn = controlledBy(fly)

function handlingOf(world: World, camera: number): Handling {
  const { Camera } = world.components
  const Fly = controlledIn(world).columns
  return {
    ...commonHandling(world, Fly, camera),
    upright: Fly.upright[camera] !== 0,
    moveSpeed: Fly.moveSpeed[camera],
    // In proportion to the field of view, so that a narrow lens can still be aimed.
    turnPerPixel: (_, height) => (2 * Camera.fov[camera]) / height,
  }
}

export const FLY: Control = { controlledIn, circling: false, handlingOf }

/** Moves the cameras that have a Fly. */
export function flySystem(world: World, dt: number): void {
  steer(world, FLY, dt)
}
