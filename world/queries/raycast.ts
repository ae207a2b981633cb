import type { World } from '../../components/core.js'
import { ALL_LAYERS, checkLayers } from '../../components/mesh.js'
import { storeOf } from '../../ecs/store.js'
import { boolean, fields, nonZero, numberWhere } from '../../engine/check.js'
import { lineHit, normalToward } from '../../engine/math/simplex.js'
import type { Numbers } from '../../engine/math/types.js'
import * as vec4 from '../../engine/math/vec4.js'
import { checkPoint4, type Point4, type PoseOptions } from '../coordinates.js'
import { type Hit, hitOn } from './hit.js'
import { eachSimplex, grazeAt, meshesWhere, type PlacedMesh } from './placed-mesh.js'

export interface RaycastOptions extends PoseOptions {
  /** In the world's units. Default Infinity. */
  maxDistance?: number
  /** Only meshes that share a bit with these. Default all. */
  layers?: number
  /** Also meshes that are not `visible`. Default false. */
  includeInvisible?: boolean
}

/** The first hit on one entity's cells or, if it has none, its faces. `direction` is a unit vector. */
export function castAt(mesh: PlacedMesh, origin: Numbers, direction: Numbers, maxDistance: number): Hit | null {
  let best: Hit | null = null
  const visit = (corners: Point4[], owner: number): void => {
    const distance = lineHit(corners, origin, direction, grazeAt(origin, corners[0]))
    if (!(distance >= 0 && distance <= (best?.distance ?? maxDistance))) return
    const point = vec4.addScaled<Point4>([0, 0, 0, 0], origin, direction, distance)
    const normal = normalToward(corners, vec4.scale([0, 0, 0, 0], direction, -1))
    best = hitOn(mesh.eid, corners.length - 1, owner, point, normal, distance)
  }
  if (mesh.hasSolidCells) eachSimplex(mesh, 3, visit)
  // A ray in a 3D solid's own space runs along its cell, and enters by a face.
  if (!mesh.hasSolidCells || (!best && mesh.shape.is3D)) eachSimplex(mesh, 2, visit)
  return best
}

function mayMeetRay(sphere: Float64Array, origin: Numbers, direction: Numbers, maxDistance: number): boolean {
  const offset = vec4.subtract([0, 0, 0, 0], sphere, origin)
  const along = Math.min(Math.max(vec4.dot(offset, direction), 0), maxDistance)
  return vec4.length(vec4.addScaled(offset, offset, direction, -along)) <= sphere[4] * 1.0001
}

/**
 * The first mesh that a 4D ray meets, or null; by default of the visible ones, as of the last step. It meets cells; and
 * the faces of shapes without cells, where it runs in their 3D space.
 */
export function raycast(world: World, origin: Numbers, direction: Numbers, options: RaycastOptions = {}): Hit | null {
  storeOf(world)
  const from = checkPoint4(origin, 'origin')
  const unit = vec4.normalize([0, 0, 0, 0], nonZero(checkPoint4)(direction, 'direction'))
  const { maxDistance = Infinity, ...given } = fields(options, 'options', {
    maxDistance: numberWhere('0 or more', (distance) => distance >= 0),
    layers: checkLayers,
    includeInvisible: boolean,
    current: boolean,
  })
  const scope = { layers: ALL_LAYERS, includeInvisible: false, current: false, ...given }
  const candidates = meshesWhere(world, scope, (sphere) => mayMeetRay(sphere, from, unit, maxDistance))
  return candidates.reduce<Hit | null>(
    (best, mesh) => castAt(mesh, from, unit, best?.distance ?? maxDistance) ?? best,
    null,
  )
}
