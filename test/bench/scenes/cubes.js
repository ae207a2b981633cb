// A field of 3D cubes, each with its own spin.
import { createRandom } from '../random.js'
import { cubeGridOf, PALETTE, velocityAt } from './grid.js'

/** From this share of the full distance, the camera sees two thirds of the field. */
const CLOSER = 0.7
/** In frames of 1/60 s. So 50 of 20,000 scattered cubes are replaced in each. */
const LIFETIME = 400

export function cubes(count, options) {
  const { partlySeen, despawnEvery, hasParent, drifts, scattered, cameraMoves } = options
  const { view, size, positionAt, colorAt } = cubeGridOf(count)
  const inGrid = (_, i) => ({ position: positionAt(i), velocity: velocityAt(i), color: colorAt(i) })
  // The camera stays over the field, so it always sees about the same share.
  const reach = size[0] * (partlySeen ? 0.12 : 0.01)
  return {
    ...options,
    ...view,
    distance: view.distance * (partlySeen ? CLOSER : 1),
    ...(scattered ? scatter(count, size) : { items: Array.from({ length: count }, inGrid) }),
    isDespawned: (i) => i % despawnEvery === 0,
    // These swing to and fro, so that a long run has as much in view as a short one.
    parentAngleAt: hasParent && ((time) => 0.03 * Math.sin(time)),
    driftAt: drifts && ((time) => 0.005 * size[0] * Math.sin(time)),
    cameraAt:
      cameraMoves &&
      ((time) => ({ x: reach * Math.sin(time), y: 0.02 * size[1] * Math.cos(time), roll: 0.05 * Math.sin(time) })),
  }
}

/** Items in no spatial order, and `eachReplaced(from, to, visit)`, which visits the index and new item of each that is replaced between two times. */
function scatter(count, [width, height]) {
  const random = createRandom()
  // One short of twice the count, so that an index gets another item in each lifetime.
  const pool = Array.from({ length: 2 * count - 1 }, (_, i) => ({
    position: [width, height, 4].map((extent) => extent * (random() - 0.5)),
    velocity: velocityAt(i),
    color: PALETTE[Math.floor(random() * PALETTE.length)],
  }))
  const order = Array.from({ length: count }, (_, index) => ({ index, key: random() }))
    .sort((a, b) => a.key - b.key)
    .map(({ index }) => index)
  const replacedBy = (time) => Math.round(time * 60) * Math.ceil(count / LIFETIME)
  return {
    items: pool.slice(0, count),
    eachReplaced(from, to, visit) {
      const end = replacedBy(to)
      for (let n = Math.max(replacedBy(from), end - count); n < end; n++)
        visit(order[n % count], pool[(count + n) % pool.length])
    },
  }
}
