// The plane or hyperplane that a face or a cell lies in.
import type { Numbers } from '../math/types.js'
import { addScaled, dot, length, normalize, subtract } from '../math/vec4.js'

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

/** Each axis points at the point that the axes before it explain worst, which keeps noise from tilting the fit. */
export function fitFlat(points: readonly Numbers[], dimensions: number): Flat {
  const centre = centroid(points)
  const rests = points.map((point) => subtract([0, 0, 0, 0], point, centre))
  const longest = (): number[] => rests.reduce((best, rest) => (dot(rest, rest) > dot(best, best) ? rest : best))
  const size = length(longest())
  const axes: number[][] = []
  while (axes.length < dimensions) {
    const axis = [0, 0, 0, 0]
    const rest = longest()
    if (length(rest) > size * 1e-9) normalize(axis, rest)
    for (const each of rests) addScaled(each, each, axis, -dot(each, axis))
    axes.push(axis)
  }
  return { centre, axes, error: length(longest()) }
}

/** A point's coordinates along the flat's axes, padded with zeros to four. */
export function coordinatesIn(flat: Flat, point: Numbers): number[] {
  const offset = subtract([0, 0, 0, 0], point, flat.centre)
  const coordinates = [0, 0, 0, 0]
  for (let i = 0; i < flat.axes.length; i++) coordinates[i] = dot(offset, flat.axes[i])
  return coordinates
}

/** White, where there are no colours. */
export function colorAt(colors: Float32Array | null, index: number): number[] {
  return colors ? vertexAt(colors, index) : [1, 1, 1, 1]
}
