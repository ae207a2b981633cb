// The plane or hyperplane that a face or a cell lies in.
import type { Numbers } from '../math/types.js'
import { addScaled, dot, subtract } from '../math/vec4.js'
import { type IndexLists, indexLists } from './index-lists.js'

/** How far from flat a face or cell may be, as a part of the shape's radius. Files with three decimals need this. */
export const FLATNESS = 3e-3

export interface Flat {
  centre: number[]
  /** Orthonormal. An axis is zero where the points span fewer dimensions. */
  axes: number[][]
  /** The distance of the point that is farthest from the flat. */
  error: number
}

export function vertexAt(positions: Numbers, vertex: number): number[] {
  return [positions[vertex * 4], positions[vertex * 4 + 1], positions[vertex * 4 + 2], positions[vertex * 4 + 3]]
}

export function centroid(points: readonly Numbers[]): number[] {
  const centre = [0, 0, 0, 0]
  for (const point of points) addScaled(centre, centre, point, 1 / points.length)
  return centre
}

/** What `fitVertices` last found. It runs for every face and cell, so it allocates nothing. */
export const fitted = {
  centre: new Float64Array(4),
  /** Four numbers for each axis. They are orthonormal, but an axis is zero where the points span fewer dimensions. */
  axes: new Float64Array(12),
  /** Eight numbers for each vertex: its coordinates along the axes, then from the fifth what they leave unexplained. */
  points: new Float64Array(512),
}

/**
 * Fits a flat to one row of vertices, and returns the distance of the one that is farthest from it. Each axis points at
 * the vertex that the axes before it explain worst, which keeps noise from tilting the fit.
 */
export function fitVertices(
  positions: Float64Array,
  { starts, items }: IndexLists,
  row: number,
  dimensions: number,
): number {
  const first = starts[row]
  const count = starts[row + 1] - first
  if (fitted.points.length < count * 8) fitted.points = new Float64Array(count * 8)
  const { centre, axes, points } = fitted
  // The first pass takes away the centroid, and each later one the part along an axis.
  let x = 0
  let y = 0
  let z = 0
  let w = 0
  for (let i = 0, share = 1 / count; i < count; i++) {
    const from = items[first + i] * 4
    for (let k = 0; k < 4; k++) points[i * 8 + 4 + k] = positions[from + k]
    x += positions[from] * share
    y += positions[from + 1] * share
    z += positions[from + 2] * share
    w += positions[from + 3] * share
  }
  for (let axis = -1, size = 0; ; axis++) {
    const out = axis < 0 ? centre : axes
    const to = axis < 0 ? 0 : axis * 4
    out[to] = x
    out[to + 1] = y
    out[to + 2] = z
    out[to + 3] = w
    let worst = 4
    let most = 0
    for (let at = 4; at < count * 8; at += 8) {
      let along = 1
      if (axis >= 0) {
        along = points[at] * x + points[at + 1] * y + points[at + 2] * z + points[at + 3] * w
        points[at - 4 + axis] = along
      }
      const a = points[at] - x * along
      const b = points[at + 1] - y * along
      const c = points[at + 2] - z * along
      const d = points[at + 3] - w * along
      points[at] = a
      points[at + 1] = b
      points[at + 2] = c
      points[at + 3] = d
      const squared = a * a + b * b + c * c + d * d
      if (squared > most) {
        most = squared
        worst = at
      }
    }
    const error = Math.sqrt(most)
    if (axis + 1 === dimensions) return error
    size ||= error
    const length = error > size * 1e-9 ? error : Infinity
    x = points[worst] / length
    y = points[worst + 1] / length
    z = points[worst + 2] / length
    w = points[worst + 3] / length
  }
}

/** `fitVertices` for loose points, with a result that can be kept. */
export function fitFlat(points: readonly Numbers[], dimensions: number): Flat {
  const positions = new Float64Array(points.length * 4)
  for (let i = 0; i < points.length; i++) positions.set(points[i], i * 4)
  const error = fitVertices(positions, indexLists([[...points.keys()]]), 0, dimensions)
  const axes = Array.from({ length: dimensions }, (_, axis) => vertexAt(fitted.axes, axis))
  return { centre: vertexAt(fitted.centre, 0), axes, error }
}

/** A point's coordinates along the flat's axes, padded with zeros to four. */
export function coordinatesIn(flat: Flat, point: Numbers): number[] {
  const offset = subtract([0, 0, 0, 0], point, flat.centre)
  const coordinates = [0, 0, 0, 0]
  for (let i = 0; i < flat.axes.length; i++) coordinates[i] = dot(offset, flat.axes[i])
  return coordinates
}

/**
 * Text that is the same for points that float32 cannot tell apart in something of this `size`, but for rare rounding.
 */
export function keyOf(point: number[], size: number): string {
  let key = ''
  for (const value of point) key += `${Math.round((value / size) * 2 ** 25)},`
  return key
}

/** White, where there are no colours. */
export function colorAt(colors: Float32Array | null, index: number): number[] {
  return colors ? vertexAt(colors, index) : [1, 1, 1, 1]
}
