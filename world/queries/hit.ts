import type { Point4, PoseOptions } from '../coordinates.js'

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

export interface QueryOptions extends PoseOptions {
  /** An object to write the hit into and return, in place of a new one. It may start as `{}`. A miss leaves it alone. */
  out?: Partial<Hit>
}

/** A hit while a query is working on it. */
export class Found {
  entity = 0
  /** It is on the vertex (dimension 0), edge (1), face (2) or cell (3) with the number `owner`. */
  dimension = 0
  owner = 0
  readonly point = new Float64Array(4)
  readonly normal = new Float64Array(4)
  distance = Infinity
}

/** Its numbers start as fractions, so that V8 need not change how it stores them. */
function createHit(): Hit {
  const point: Point4 = [0.5, 0, 0, 0]
  const normal: Point4 = [0.5, 0, 0, 0]
  return { entity: 0, point, normal, distance: 0.5, cell: null, face: null, edge: null, vertex: null }
}

export function hitOf(
  { entity, dimension, owner, point, normal, distance }: Found,
  out: Partial<Hit> = createHit(),
): Hit {
  out.entity = entity
  out.point ??= [0, 0, 0, 0]
  out.normal ??= [0, 0, 0, 0]
  for (let i = 0; i < 4; i++) {
    out.point[i] = point[i]
    out.normal[i] = normal[i]
  }
  out.distance = distance
  out.cell = dimension === 3 ? owner : null
  out.face = dimension === 2 ? owner : null
  out.edge = dimension === 1 ? owner : null
  out.vertex = dimension === 0 ? owner : null
  return out as Hit
}
