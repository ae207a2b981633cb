// Reads Trackball and the gestures. Writes the camera's transform and focus. Runs after the input system.
import { trackball } from '../components/controls/trackball.js'
import type { World } from '../components/core.js'
import { between, create } from '../engine/math/rotor.js'
import { controlledBy } from './controls/controlled-cameras.js'
import type { Handling } from './controls/moves.js'
import { type Control, commonHandling, steer } from './controls/steer.js'

/** Inside the unit circle a point rises onto the sphere. Outside, it goes to the nearest point of the rim. */
function onBall(x: number, y: number): number[] {
  const distance = Math.hypot(x, y)
  return distance < 1 ? [x, -y, Math.sqrt(1 - distance * distance), 0] : [x / distance, -y / distance, 0, 0]
}

const controlledIn = controlledBy(trackball)

function handlingOf(world: World, camera: number): Handling {
  const Trackball = controlledIn(world).columns
  const radiusIn = (width: number, height: number): number => Trackball.radius[camera] ?? Math.min(width, height) / 2
  return {
    ...commonHandling(world, Trackball, camera),
    turnPerPixel: (width, height) => 1 / radiusIn(width, height),
    turnFor({ fromX, fromY, x, y, width, height }) {
      const radius = radiusIn(width, height)
      // The camera turns the opposite way to the scene.
      return between(create(), onBall(x / radius, y / radius), onBall(fromX / radius, fromY / radius))
    },
  }
}

export const TRACKBALL: Control = { controlledIn, circling: true, handlingOf }

/** Moves the cameras that have a Trackball. */
export function trackballSystem(world: World, dt: number): void {
  steer(world, TRACKBALL, dt)
}
