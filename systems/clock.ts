// Writes world.frame.time. Runs first.
import type { World } from '../components/core.js'

/** Adds `dt` seconds to `world.frame.time`. */
export function clockSystem(world: World, dt: number): void {
  ;(world.frame as { time: number }).time += dt
}

/** In seconds. A longer step is a pause, such as a hidden tab, and must not fling things. */
export const LONGEST_STEP = 0.25
