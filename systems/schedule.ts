// The frame, as one list.
import { storeOf, type World } from '../components/world.js'
import { nonNegative } from '../engine/check.js'
import { batchSystem } from './batch.js'
import { cameraSystem } from './camera.js'
import { flySystem } from './fly.js'
import { glideSystem } from './glide.js'
import { inputSystem } from './input.js'
import { lightSystem } from './light.js'
import { modelViewSystem } from './model-view.js'
import { orbitSystem } from './orbit.js'
import { spinSystem } from './spin.js'
import { stereoSystem } from './stereo.js'
import { trackballSystem } from './trackball.js'
import { transformSystem } from './transform.js'

/** `dt` is in seconds. */
export type System = (world: World, dt: number) => void

const SCHEDULE: System[] = [
  inputSystem,
  trackballSystem,
  orbitSystem,
  flySystem,
  glideSystem,
  spinSystem,
  transformSystem,
  batchSystem,
  cameraSystem,
  stereoSystem,
  lightSystem,
  modelViewSystem,
]

/** Runs the schedule once. `dt` is in seconds, and may be 0. */
export function step(world: World, dt: number): void {
  storeOf(world)
  nonNegative(dt, 'dt')
  ;(world.frame as { time: number }).time += dt
  for (let i = 0; i < SCHEDULE.length; i++) SCHEDULE[i](world, dt)
}
