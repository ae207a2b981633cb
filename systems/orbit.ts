// Reads Orbit and the gestures. Writes the camera's transform and focus. Runs after the input system.
import { perWorld, type World } from '../components/world.js'
import { camerasWith } from './controls/controlled.js'
import type { Handling } from './controls/moves.js'
import { commonHandling, steer } from './controls/steer.js'

function handlingOf(world: World, camera: number): Handling {
  const { Orbit } = world.components
  return {
    ...commonHandling(world, Orbit, camera),
    upright: Orbit.upright[camera] !== 0,
    // A camera above its target looks down.
    lowestPitch: -Orbit.maxPitch[camera],
    highestPitch: -Orbit.minPitch[camera],
    turnPerPixel: (width, height) => Math.PI / Math.min(width, height),
  }
}

const controlOf = perWorld((world) => ({
  columns: world.components.Orbit,
  cameras: camerasWith(world, 'Orbit'),
  circling: true,
  handlingOf,
}))

/** Moves the cameras that have an Orbit. */
export function orbitSystem(world: World, dt: number): void {
  steer(world, controlOf(world), dt)
}
