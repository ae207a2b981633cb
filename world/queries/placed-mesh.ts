// An entity's geometry in the world, as of the last step, for the queries to search.
import type { World } from '../../components/core.js'
import { keptQuery } from '../../ecs/kept-query.js'
import { Has, storeOf } from '../../ecs/store.js'
import { simplicesOf } from '../../engine/geometry/fill.js'
import { isShape } from '../../engine/geometry/shape.js'
import { VERTEX_SIZE } from '../../engine/geometry/simplices.js'
import type { Batch } from '../../systems/model-view/batch.js'
import { batchesOf } from '../../systems/model-view/batches.js'
import { boundingSphere } from '../../systems/model-view/cull.js'
import { Kind, placementOf } from '../../systems/transform/placement.js'
import { ensurePlaced, type Point4, placedPoint } from '../coordinates.js'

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

const meshes = keptQuery(({ components }: World) => [components.Mesh])

/** A static entity is what it was frozen as, whatever its columns now hold. A hidden entity is on no layer. */
export function meshOf(world: World, eid: number): Pick<Batch, 'shape' | 'material'> & { layers: number } {
  const { shape, material, visible, layers } = world.components.Mesh
  const batch = batchesOf(world).batchOf[eid]
  if (batch?.frozen) return { shape: batch.shape, material: batch.material, layers: batch.frozen.layers }
  return { shape: shape[eid], material: material[eid], layers: visible[eid] ? layers[eid] : 0 }
}

/** The visible meshes on these layers whose bounding sphere (xyzw and radius) passes `mayHit`. */
export function meshesWhere(
  world: World,
  layers: number,
  mayHit: (sphere: Float64Array, eid: number) => boolean,
): number[] {
  const { has } = storeOf(world)
  const sphere = new Float64Array(5)
  // Removals are not committed, since that would shorten a query that the caller may be looping over.
  return meshes(world).filter((eid) => {
    if (!(has[eid] & Has.Mesh)) return false
    const { shape, layers: itsLayers } = meshOf(world, eid)
    if (!isShape(shape) || !(itsLayers & layers)) return false
    ensurePlaced(world, eid)
    boundingSphere(sphere, placementOf(world), eid, {
      radius: shape.radius,
      is3D: shape.is3D,
      mutable: shape.version > 0,
    })
    return sphere[4] >= 0 && mayHit(sphere, eid)
  })
}

/** Whether the entity's cells are solid in the world. `mesh.wPerspective` flattens them, and leaves their faces. */
export function hasSolidCells(world: World, eid: number): boolean {
  return meshOf(world, eid).shape.counts.cells > 0 && !(placementOf(world).kind[eid] & Kind.PROJECTIVE)
}

/** Visits the world's corners of each point (0), edge (1), triangle (2) or tetrahedron (3), with what it is part of. */
export function eachSimplex(
  world: World,
  eid: number,
  dimension: number,
  visit: (corners: Point4[], owner: number) => void,
): void {
  const { vertices, indices, owners, arity } = simplicesOf(meshOf(world, eid).shape, dimension)
  const toWorld = placedPoint(world, eid)
  const placed = Array.from({ length: vertices.length / VERTEX_SIZE }, (_, i) => toWorld(vertices, i * VERTEX_SIZE))
  for (let i = 0; i < owners.length; i++) {
    const corners: Point4[] = []
    for (let corner = 0; corner < arity; corner++) corners.push(placed[indices[i * arity + corner]])
    visit(corners, owners[i])
  }
}
