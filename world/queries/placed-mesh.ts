// An entity's geometry in the world, for the queries to search.
import type { World } from '../../components/core.js'
import { keptQuery } from '../../ecs/kept-query.js'
import { Has, storeOf } from '../../ecs/store.js'
import { simplicesOf } from '../../engine/geometry/fill.js'
import { isShape } from '../../engine/geometry/shape.js'
import { VERTEX_SIZE } from '../../engine/geometry/simplices.js'
import { create } from '../../engine/math/affine4.js'
import type { Numbers } from '../../engine/math/types.js'
import { length } from '../../engine/math/vec4.js'
import type { Batch } from '../../systems/model-view/batch.js'
import { batchesOf } from '../../systems/model-view/batches.js'
import { boundingSphere } from '../../systems/model-view/spheres.js'
import { currentWorldFromLocal } from '../../systems/transform/local-pose.js'
import { placementOf } from '../../systems/transform/placement.js'
import { ensurePlaced } from '../../systems/transform.js'
import { isFlattened, type Point4, type PointMap, pointMapOf } from '../coordinates.js'

export interface PlacedMesh extends Pick<Batch, 'shape' | 'material'> {
  eid: number
  toWorld: PointMap
  hasSolidCells: boolean
}

/** Which meshes a query searches, and whether where they are now or where they were in the last step. */
export interface Scope {
  layers: number
  includeInvisible: boolean
  current: boolean
}

const meshes = keptQuery(({ components }: World) => [components.Mesh])

/** How far a ray may pass a triangle in w and still hit it, as a part of the numbers involved, which are float32. */
export function grazeAt(origin: Numbers, corner: Numbers): number {
  return 1e-5 * (length(origin) + length(corner))
}

/** A static entity is what it was frozen as, whatever its columns now hold. `shownOn` is no layer for a hidden one. */
export function meshOf(world: World, eid: number): Pick<Batch, 'shape' | 'material'> & { shownOn: number } {
  const { shape, material, visible, layers } = world.components.Mesh
  const batch = batchesOf(world).batchOf[eid]
  if (batch?.frozen) return { shape: batch.shape, material: batch.material, shownOn: batch.frozen.layers }
  return { shape: shape[eid], material: material[eid], shownOn: visible[eid] ? layers[eid] : 0 }
}

/** Whether the entity's cells are solid in the world. `mesh.wPerspective` flattens them, and leaves their faces. */
export function hasSolidCells(world: World, eid: number, current: boolean): boolean {
  return meshOf(world, eid).shape.counts.cells > 0 && !isFlattened(world, eid, current)
}

export function placedMesh(world: World, eid: number, current: boolean): PlacedMesh {
  const { shape, material } = meshOf(world, eid)
  const toWorld = pointMapOf(world, eid, current)
  return { eid, shape, material, toWorld, hasSolidCells: hasSolidCells(world, eid, current) }
}

const matrix = create()

/** The root of the sum of its squares is at least the most that a matrix lengthens a vector. */
function currentSphere(out: Float64Array, world: World, eid: number, radius: number): void {
  currentWorldFromLocal(matrix, world, eid)
  out.set(matrix.subarray(16))
  const maxScale = Math.hypot(...matrix.subarray(0, 16)) + 0 * length(out)
  out[4] = maxScale * radius + (isFlattened(world, eid, true) ? Infinity : 0)
}

/** The meshes in scope whose bounding sphere (xyzw and radius) passes `mayHit`. */
export function meshesWhere(
  world: World,
  { layers, includeInvisible, current }: Scope,
  mayHit: (sphere: Float64Array, eid: number) => boolean,
): PlacedMesh[] {
  const { has } = storeOf(world)
  const sphere = new Float64Array(5)
  // Removals are not committed, since that would shorten a query that the caller may be looping over.
  const found = meshes(world).filter((eid) => {
    if (!(has[eid] & Has.Mesh)) return false
    const { shape, shownOn } = meshOf(world, eid)
    const itsLayers = shownOn || (includeInvisible ? world.components.Mesh.layers[eid] : 0)
    if (!isShape(shape) || !(itsLayers & layers)) return false
    const { radius } = shape
    if (current) currentSphere(sphere, world, eid, radius)
    else {
      ensurePlaced(world, eid)
      boundingSphere(sphere, placementOf(world), eid, shape)
    }
    return sphere[4] >= 0 && mayHit(sphere, eid)
  })
  return found.map((eid) => placedMesh(world, eid, current))
}

/** Visits the world's corners of each point (0), edge (1), triangle (2) or tetrahedron (3), with what it is part of. */
export function eachSimplex(
  { shape, toWorld }: PlacedMesh,
  dimension: number,
  visit: (corners: Point4[], owner: number) => void,
): void {
  const { vertices, indices, owners, arity } = simplicesOf(shape, dimension)
  const placed = Array.from({ length: vertices.length / VERTEX_SIZE }, (_, i) => toWorld(vertices, i * VERTEX_SIZE))
  for (let i = 0; i < owners.length; i++) {
    const corners: Point4[] = []
    for (let corner = 0; corner < arity; corner++) corners.push(placed[indices[i * arity + corner]])
    visit(corners, owners[i])
  }
}
