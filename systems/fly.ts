// Reads Fly and the gestures. Writes the camera's transform. Runs after the input system.
import { perWorld, type World } from '../components/world.js'
import { camerasWith } from './controls/controlled.js'
import type { Handling } from './controls/moves.js'
import { commonHandling, steer } from './controls/steer.js'

function handlingOf(world: World, camera: number): Handling {
  const { Fly, Camera } = world.components
  return {
    ...commonHandling(world, Fly, camera),
    upright: Fly.upright[camera] !== 0,
    moveSpeed: Fly.moveSpeed[camera],
    // In proportion to the field of view, so that a narrow lens can still be aimed.
    turnPerPixel: (_, height) => (2 * Camera.fov[camera]) / height,
  }
}

const controlOf = perWorld((world) => ({
  columns: world.components.Fly,
  cameras: camerasWith(world, 'Fly'),
  circling: false,
  handlingOf,
}))

/** Moves the cameras that have a Fly. */
export function flySystem(world: World, dt: number): void {
  steer(world, controlOf(world), dt)
}
