// A face or a solid that was split keeps its parts under an affine map, and under no other move.
import type { Numbers } from '../math/types.js'
import { length } from '../math/vec4.js'
import { fitted, fitVertices, vertexAt } from './flat.js'
import type { IndexLists } from './index-lists.js'
import type { Shape } from './shape.js'

/** As a part of the shape's radius. It lets through positions that have been rounded to float32. */
const ROUNDING = 1e-6
/** How much more a part may grow across than along its length. A thin part's split has lost detail that would show. */
const MAX_THICKENING = 8

/** Where the centre and the axes of the fitted flat have gone: four numbers each, with the centre last. */
const images = new Float64Array(16)

/**
 * Whether one affine map takes a row of vertices from `before` to where they are in the shape. If so, `applyMove`
 * applies that map, until the next fit.
 */
export function movedAffinely(
  shape: Shape,
  before: Float64Array,
  lists: IndexLists,
  row: number,
  dimensions: number,
): boolean {
  const { positions, radius } = shape
  const noise = fitVertices(before, lists, row, dimensions)
  const { points } = fitted
  const { items } = lists
  const first = lists.starts[row]
  const count = lists.starts[row + 1] - first
  images.fill(0)
  for (let i = 0; i < count; i++) {
    for (let k = 0; k < 4; k++) images[12 + k] += positions[items[first + i] * 4 + k] / count
  }
  /** What the first few axes leave unexplained of one coordinate of a vertex. */
  const residual = (i: number, k: number, axes: number): number => {
    let rest = positions[items[first + i] * 4 + k] - images[12 + k]
    for (let axis = 0; axis < axes; axis++) rest -= points[i * 8 + axis] * images[axis * 4 + k]
    return rest
  }
  // The vertex that an axis points at is at 0 along all later axes, so the images follow one by one.
  const scales: number[] = []
  for (let axis = 0; axis < dimensions; axis++) {
    let pivot = 0
    for (let i = 1; i < count; i++) if (points[i * 8 + axis] > points[pivot * 8 + axis]) pivot = i
    for (let k = 0; k < 4; k++) images[axis * 4 + k] = residual(pivot, k, axis) / (points[pivot * 8 + axis] || Infinity)
    scales.push(length(vertexAt(images, axis)))
  }
  if (Math.max(...scales) > MAX_THICKENING * scales[0]) return false
  // A part that was not quite flat strays from the map by as much.
  const tolerance = ROUNDING * radius + 2 * noise * scales[0]
  for (let i = 0; i < count; i++) {
    for (let k = 0; k < 4; k++) if (!(Math.abs(residual(i, k, dimensions)) <= tolerance)) return false
  }
  return true
}

/**
 * Moves the xyzw that starts `at` some place in `from`, to the same place in `out`. It must lie in the fitted
 * hyperplane.
 */
export function applyMove(out: Float64Array, from: Numbers, at: number): void {
  const { centre, axes } = fitted
  for (let k = 0; k < 4; k++) out[at + k] = images[12 + k]
  for (let axis = 0; axis < 12; axis += 4) {
    let along = 0
    for (let k = 0; k < 4; k++) along += (from[at + k] - centre[k]) * axes[axis + k]
    for (let k = 0; k < 4; k++) out[at + k] += along * images[axis + k]
  }
}
