// Writes world.frame.time, which 'wiggle' stereo reads. Runs first.
import type { World } from '../components/world.js'

/** Adds `dt` seconds to `world.frame.time`. */
export function clockSystem(world: World, dt: number): void {
  ;(world.frame as { time: number }).time += dt
}
