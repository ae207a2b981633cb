// Writes world.frame.time. Runs first.
import type { World } from '../components/core.js'
import { finite } from '../engine/check.js'

/** Adds `dt` seconds to `world.frame.time`. */
export function clockSystem(world: World, dt: number): void {
  finite(dt, 'dt')
  ;(world.frame as { time: number }).time += dt
}

/** In seconds. A longer step is a pause, such as a hidden tab, and must not fling things. */
export const LONGEST_STEP = 0.25
