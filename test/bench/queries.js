// What the benchmarks of calls share: worlds to query, and queries to make.
import { createWorld, raycast, spawn, step } from 'glome'
import { createRandom } from './random.js'

/** A world with one entity of this shape, turned so that nothing lines up with an axis. */
export function worldWith(shape, transform4D = { rotation: { xy: 0.3, xw: 0.5, yz: 0.7 } }) {
  const world = createWorld({ capacity: 16 })
  const eid = spawn(world, { transform4D, mesh: { shape } })
  return { world, eid }
}

/** Points spread evenly through a box about the origin, with these half sizes in x, y, z and w. */
export function pointsIn(count, halfSizes, seed = 1) {
  const random = createRandom(seed)
  return Array.from({ length: count }, () => halfSizes.map((half) => half * (2 * random() - 1)))
}

/** Rays from all round, at three times the box's size, towards points in it. */
export function raysAt(count, halfSizes) {
  const away = pointsIn(count, halfSizes.map(Math.sign), 7)
  return pointsIn(count, halfSizes).map((target, i) => {
    const scale = (3 * Math.max(...halfSizes)) / Math.hypot(...away[i])
    const origin = away[i].map((x) => x * scale)
    const direction = target.map((x, axis) => x - origin[axis])
    return { origin, direction: direction.map((x) => x / Math.hypot(...direction)) }
  })
}

/** A hit as numbers to compare. Which cell was hit may differ where two meet, so that is left out. */
export const hitAnswer = (hit) => (hit ? [hit.entity, hit.distance, ...hit.point] : [])

/** The part of a case that casts each of these rays. */
export const casting = (world, rays) => ({
  inputs: rays,
  call: ({ origin, direction }) => raycast(world, origin, direction),
  answer: hitAnswer,
})

/** A fill is private, so two are compared by where some rays meet them. */
export function fillAnswer(shape, rays) {
  const { world } = worldWith(shape, {})
  step(world, 0)
  return rays.flatMap(({ origin, direction }) => hitAnswer(raycast(world, origin, direction)))
}
