import type { World } from '../components/core.js'
import { runSchedule } from '../ecs/schedule.js'
import { storeOf } from '../ecs/store.js'
import { nonNegative } from '../engine/check.js'

/** Shared, so that a step allocates nothing. A step within a step, of another world, uses the part past its start. */
const thrown: unknown[] = []

function keep(error: unknown): void {
  thrown.push(error)
}

/** Runs the schedule once. `dt` is in seconds, and may be 0. If a system throws, the rest run first. */
export function step(world: World, dt: number): void {
  const before = thrown.length
  nonNegative(dt, 'dt')
  storeOf(world)
  runSchedule(world, dt, keep)
  if (thrown.length > before) throw thrown.splice(before)[0]
}
