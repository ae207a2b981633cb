import type { RayCast } from '../../engine/collision/ray-cast.js'
import { negate } from '../../engine/math/float64.js'
import type { Found } from './hit.js'
import type { PlacedMesh } from './placed-mesh.js'

function castAtFill(found: Found, mesh: PlacedMesh, cast: RayCast, dimension: number): boolean {
  const tree = mesh.treeOf(dimension)
  const id = cast.first(mesh.map, tree)
  if (id < 0) return false
  // Of entities that are hit equally far, the same one wins in whatever order they are found.
  if (cast.limit === found.distance && mesh.eid < found.entity) return true
  found.entity = mesh.eid
  found.dimension = dimension
  found.owner = tree.owners[id]
  found.distance = cast.limit
  for (let i = 0; i < 4; i++) found.point[i] = cast.origin[i] + cast.direction[i] * cast.limit
  mesh.map.load(cast.simplex, tree, id)
  negate(found.normal, cast.direction)
  cast.simplex.normalToward(found.normal, found.normal)
  return true
}

/** Betters `found` with the first hit within the cast's limit on one entity's cells or, if it has none, its faces. */
export function castAt(found: Found, mesh: PlacedMesh, cast: RayCast): void {
  // A ray in a 3D solid's own space runs along its cell, and enters by a face.
  if (mesh.hasSolidCells && (castAtFill(found, mesh, cast, 3) || !mesh.shape.is3D)) return
  castAtFill(found, mesh, cast, 2)
}
