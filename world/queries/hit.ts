import type { Numbers } from '../../engine/math/types.js'
import type { Point4 } from '../coordinates.js'

/** Where a ray or a pixel meets an entity. */
export interface Hit {
  entity: number
  /** In the world. */
  point: Point4
  /** A unit vector in the world, on the side that was hit. */
  normal: Point4
  /** From the ray's origin, or from the camera, in the world's units. */
  distance: number
  /** Indices into the shape, or null where the hit is on no one such part. */
  cell: number | null
  face: number | null
  edge: number | null
  vertex: number | null
}

/** On the vertex (dimension 0), edge (1), face (2) or cell (3) with the number `owner`. */
export function hitOn(
  entity: number,
  dimension: number,
  owner: number,
  point: Point4,
  normal: Numbers,
  distance: number,
): Hit {
  const [vertex, edge, face, cell] = [0, 1, 2, 3].map((each) => (each === dimension ? owner : null))
  return { entity, point, normal: Array.from(normal) as Point4, distance, cell, face, edge, vertex }
}
