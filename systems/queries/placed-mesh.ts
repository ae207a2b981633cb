// An entity's geometry in the world, as of the last step, for the queries to search.
import { query } from 'bitecs'
import type { World } from '../../components/world.js'
import { simplicesOf } from '../../engine/geometry/fill.js'
import { isShape } from '../../engine/geometry/shape.js'
import { VERTEX_SIZE } from '../../engine/geometry/simplices.js'
import { ensurePlaced, type Point4, placedPoint } from '../coordinates.js'
import { boundingSphere } from '../model-view/cull.js'
import { placementOf } from '../placement.js'

/** Where a ray or a pixel meets an entity. */
export interface Hit {
  entity: number
  /** In the world. */
  point: Point4
  /** A unit vector in the world, on the side that was hit. */
  normal: Point4
  /** From the ray's origin, or from the camera, in the world's units. */
  distance: number
  /** Indices into the shape, or null where the hit is on no cell or on no one face. */
  cell: number | null
  face: number | null
}

/** The visible meshes on these layers whose bounding sphere (xyzw and radius) passes `mayHit`. */
export function meshesWhere(
  world: World,
  layers: number,
  mayHit: (sphere: Float64Array, eid: number) => boolean,
): number[] {
  const { Mesh } = world.components
  const sphere = new Float64Array(5)
  return (query(world, [Mesh]) as number[]).filter((eid) => {
    const shape = Mesh.shape[eid]
    if (!isShape(shape) || !Mesh.visible[eid] || !(Mesh.layers[eid] & layers)) return false
    ensurePlaced(world, eid)
    boundingSphere(sphere, placementOf(world), eid, shape.radius, shape.is3D)
    return sphere[4] >= 0 && mayHit(sphere, eid)
  })
}

/** Whether the entity's cells are solid in the world. `mesh.wPerspective` flattens them, and leaves their faces. */
export function hasSolidCells(world: World, eid: number): boolean {
  const { shape, wPerspective } = world.components.Mesh
  return shape[eid].counts.cells > 0 && wPerspective[eid] === 0
}

/** Visits the world's corners of each point (0), edge (1), triangle (2) or tetrahedron (3), with what it is part of. */
export function eachSimplex(
  world: World,
  eid: number,
  dimension: number,
  visit: (corners: Point4[], owner: number) => void,
): void {
  const { vertices, indices, owners, arity } = simplicesOf(world.components.Mesh.shape[eid], dimension)
  const toWorld = placedPoint(world, eid)
  const placed = Array.from({ length: vertices.length / VERTEX_SIZE }, (_, i) => toWorld(vertices, i * VERTEX_SIZE))
  for (let i = 0; i < owners.length; i++) {
    const corners: Point4[] = []
    for (let corner = 0; corner < arity; corner++) corners.push(placed[indices[i * arity + corner]])
    visit(corners, owners[i])
  }
}
