import type { World } from '../../components/core.js'
import { ALL_LAYERS, checkLayers } from '../../components/mesh.js'
import { storeOf } from '../../ecs/store.js'
import { fields, nonZero, numberWhere } from '../../engine/check.js'
import { lineHit, normalToward } from '../../engine/math/simplex.js'
import type { Numbers } from '../../engine/math/types.js'
import * as vec4 from '../../engine/math/vec4.js'
import { checkPoint4, type Point4 } from '../coordinates.js'
import { eachSimplex, type Hit, hasSolidCells, meshesWhere, meshOf } from './placed-mesh.js'

export interface RaycastOptions {
  /** In the world's units. Default Infinity. */
  maxDistance?: number
  /** Only meshes that share a bit with these. Default all. */
  layers?: number
}

/** How far a ray may pass a triangle in w and still hit it, as a part of the numbers involved, which are float32. */
export function grazeAt(origin: Numbers, corner: Numbers): number {
  return 1e-5 * (vec4.length(origin) + vec4.length(corner))
}

/** The first hit on one entity's cells or, if it has none, its faces. `direction` is a unit vector. */
export function castAt(
  world: World,
  eid: number,
  origin: Numbers,
  direction: Numbers,
  maxDistance: number,
): Hit | null {
  let best: Hit | null = null
  const visit = (corners: Point4[], owner: number): void => {
    const distance = lineHit(corners, origin, direction, grazeAt(origin, corners[0]))
    if (!(distance >= 0 && distance <= (best?.distance ?? maxDistance))) return
    best = {
      entity: eid,
      point: vec4.addScaled<Point4>([0, 0, 0, 0], origin, direction, distance),
      normal: normalToward(corners, vec4.scale([0, 0, 0, 0], direction, -1)) as Point4,
      distance,
      cell: corners.length === 4 ? owner : null,
      face: corners.length === 3 ? owner : null,
    }
  }
  const solid = hasSolidCells(world, eid)
  if (solid) eachSimplex(world, eid, 3, visit)
  // A ray in a 3D solid's own space runs along its cell, and enters by a face.
  if (!solid || (!best && meshOf(world, eid).shape.is3D)) eachSimplex(world, eid, 2, visit)
  return best
}

function mayMeetRay(sphere: Float64Array, origin: Numbers, direction: Numbers, maxDistance: number): boolean {
  const offset = vec4.subtract([0, 0, 0, 0], sphere, origin)
  const along = Math.min(Math.max(vec4.dot(offset, direction), 0), maxDistance)
  return vec4.length(vec4.addScaled(offset, offset, direction, -along)) <= sphere[4] * 1.0001
}

/**
 * The first visible mesh that a 4D ray meets, as of the last step, or null. It meets cells; and the faces of shapes
 * without cells, where it runs in their 3D space.
 */
export function raycast(world: World, origin: Numbers, direction: Numbers, options: RaycastOptions = {}): Hit | null {
  storeOf(world)
  const from = checkPoint4(origin, 'origin')
  const unit = vec4.normalize([0, 0, 0, 0], nonZero(checkPoint4)(direction, 'direction'))
  const { maxDistance = Infinity, layers = ALL_LAYERS } = fields(options, 'options', {
    maxDistance: numberWhere('0 or more', (distance) => distance >= 0),
    layers: checkLayers,
  })
  const candidates = meshesWhere(world, layers, (sphere) => mayMeetRay(sphere, from, unit, maxDistance))
  return candidates.reduce<Hit | null>(
    (best, eid) => castAt(world, eid, from, unit, best?.distance ?? maxDistance) ?? best,
    null,
  )
}
