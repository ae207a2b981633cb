// Moves the section through the shape: by itself while it sweeps, and by Q and E.
import { type Shape, vec4, type World } from 'glome'
import type { Store } from '../settings.js'
import type { Motion } from './motion.js'

/** In the shape's radii a second. */
const KEY_SPEED = 0.5
const SWEEP_SPEED = 0.22
/** Enough vertices to find the ends of a sweep, and few enough to visit in every frame. */
const MOST_SAMPLED = 2000

function extentAlong({ positions, counts }: Shape, normal: number[]): number[] {
  const extent = [0, 0]
  for (let i = 0; i < counts.vertices; i += Math.ceil(counts.vertices / MOST_SAMPLED)) {
    const height = vec4.dot(normal, positions.subarray(i * 4, i * 4 + 4))
    extent[0] = Math.min(extent[0], height)
    extent[1] = Math.max(extent[1], height)
  }
  return extent
}

export function createSweep(world: World, store: Store, motion: Motion): (shape: Shape, dt: number) => void {
  const { settings } = store
  const { held } = world.input
  const strengthOf = (key: string, button: string): number => held.get(key) ?? held.get(button) ?? 0
  const moveBy = (step: number): number => Math.min(Math.max(settings.slice + step, -1), 1)
  let direction = 1
  return (shape, dt) => {
    if (settings.view === 'projection') return
    const push = settings.control === 'fly' ? 0 : strengthOf('KeyE', 'PadRB') - strengthOf('KeyQ', 'PadLB')
    if (push) store.change({ slice: moveBy(push * KEY_SPEED * dt), sweep: false })
    else if (settings.sweep) {
      const [lowest, highest] = extentAlong(shape, motion.hyperplane().normal)
      if (settings.slice >= highest * 0.99) direction = -1
      else if (settings.slice <= lowest * 0.99) direction = 1
      store.change({ slice: moveBy(direction * SWEEP_SPEED * dt) })
    }
  }
}
