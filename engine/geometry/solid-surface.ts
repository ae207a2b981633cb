// The surface of one solid at a time, as triangles in its own hyperplane. A corner of a triangle is the number of a
// vertex or, for the centroid of a face, the number of vertices plus that of the face.
import { FROM_CENTROID, faceMethodsOf, fanStartOf } from './face-methods.js'
import { fitted, fitVertices } from './flat.js'
import type { IndexLists } from './index-lists.js'
import type { Shape } from './shape.js'
import type { Solids } from './simplices.js'

/** Rays run along z, so the hyperplane is sheared by numbers that no symmetry is likely to line up with. */
export const SHEAR_X = 0.2718281828
export const SHEAR_Y = 0.1414213562

/** xyz for each corner, in the hyperplane that `flatten` last fitted. */
export let coordinates = new Float64Array(0)
/** Three corners for each triangle, as `triangulate` last left them. */
export const triangles: number[] = []

export function pointOf(corner: number): number[] {
  return [coordinates[corner * 3], coordinates[corner * 3 + 1], coordinates[corner * 3 + 2], 0]
}

/** Fits a hyperplane to a row of vertices, and returns how far they are from lying in it. */
export function flatten({ positions, counts }: Shape, lists: IndexLists, row: number): number {
  const needed = (counts.vertices + counts.faces) * 3
  if (coordinates.length < needed) coordinates = new Float64Array(needed)
  const error = fitVertices(positions, lists, row, 3)
  const { points } = fitted
  for (let i = lists.starts[row], from = 0; i < lists.starts[row + 1]; i++, from += 8) {
    const to = lists.items[i] * 3
    coordinates[to] = points[from] - SHEAR_X * points[from + 2]
    coordinates[to + 1] = points[from + 1] - SHEAR_Y * points[from + 2]
    coordinates[to + 2] = points[from + 2]
  }
  return error
}

/**
 * Returns the number of corners written. Over a concave or star face the triangles overlap, and their windings cancel.
 */
export function triangulate(shape: Shape, { faces }: Solids, solid: number): number {
  const { starts, items } = shape.faces
  const methods = faceMethodsOf(shape)
  let count = 0
  for (let entry = faces.starts[solid]; entry < faces.starts[solid + 1]; entry++) {
    const face = faces.items[entry] >> 1
    const reversed = faces.items[entry] & 1
    const first = starts[face]
    const end = starts[face + 1]
    let at = first
    let left = end - first
    let hub = shape.counts.vertices + face
    if (methods[face] === FROM_CENTROID) {
      for (let axis = 0; axis < 3; axis++) {
        let sum = 0
        for (let i = first; i < end; i++) sum += coordinates[items[i] * 3 + axis]
        coordinates[hub * 3 + axis] = sum / left
      }
    } else {
      at += fanStartOf(items, first, left)
      hub = items[at]
      if (++at === end) at = first
      left -= 2
    }
    for (; left; left--, count += 3) {
      const from = items[at]
      if (++at === end) at = first
      triangles[count] = hub
      triangles[count + 1] = reversed ? items[at] : from
      triangles[count + 2] = reversed ? from : items[at]
    }
  }
  return count
}

/** Whether the cones from the point that `windingAt` last took, to the triangles, were all wound the same way. */
export let conesAgree = false

/** The number of times that some triangles wind round a point, by those that a ray from it passes through. */
export function windingAt(corners: number[], count: number, x: number, y: number, z: number): number {
  const xyz = coordinates
  let winding = 0
  let positive = 0
  let negative = 0
  for (let i = 0; i < count; i += 3) {
    const a = corners[i] * 3
    const b = corners[i + 1] * 3
    const c = corners[i + 2] * 3
    const ab = (xyz[a] - x) * (xyz[b + 1] - y) - (xyz[a + 1] - y) * (xyz[b] - x)
    const bc = (xyz[b] - x) * (xyz[c + 1] - y) - (xyz[b + 1] - y) * (xyz[c] - x)
    const ca = (xyz[c] - x) * (xyz[a + 1] - y) - (xyz[c + 1] - y) * (xyz[a] - x)
    const volume = bc * (xyz[a + 2] - z) + ca * (xyz[b + 2] - z) + ab * (xyz[c + 2] - z)
    if (volume > 0) positive += volume
    else negative -= volume
    if (ab * bc > 0 && ab * ca > 0 && ab * volume > 0) winding += ab > 0 ? 1 : -1
  }
  conesAgree = Math.min(positive, negative) < 1e-9 * (positive + negative)
  return winding
}

/** The triangles that a line along z through the hull of some polygons might meet. */
export function trianglesOver(corners: number[], polygons: number[][][]): number[] {
  for (let axis = 0; axis < 2; axis++) {
    let low = Infinity
    let high = -Infinity
    for (const polygon of polygons) {
      for (const point of polygon) {
        low = Math.min(low, point[axis])
        high = Math.max(high, point[axis])
      }
    }
    const kept: number[] = []
    for (let i = 0; i < corners.length; i += 3) {
      const a = coordinates[corners[i] * 3 + axis]
      const b = coordinates[corners[i + 1] * 3 + axis]
      const c = coordinates[corners[i + 2] * 3 + axis]
      if ((a >= low || b >= low || c >= low) && (a <= high || b <= high || c <= high))
        kept.push(corners[i], corners[i + 1], corners[i + 2])
    }
    corners = kept
  }
  return corners
}
