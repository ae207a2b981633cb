import type { World } from '../../components/core.js'
import { storeOf } from '../../ecs/store.js'
import { invalid } from '../../engine/check.js'
import { RayCast } from '../../engine/collision/ray-cast.js'
import { RaySearch } from '../../engine/collision/ray-search.js'
import { copy, normalize } from '../../engine/math/float64.js'
import type { Numbers } from '../../engine/math/types.js'
import { Options, readVector } from './arguments.js'
import { candidatesOf } from './candidates.js'
import { castAt } from './cast-at.js'
import { Found, type Hit, hitOf, type QueryOptions } from './hit.js'
import { placedMeshOf } from './placed-mesh.js'

export interface RaycastOptions extends QueryOptions {
  /** In the world's units. Default Infinity. */
  maxDistance?: number
  /** Only meshes that share a bit with these. Default all. */
  layers?: number
  /** Also meshes that are not `visible`. Default false. */
  includeInvisible?: boolean
}

const KEYS = ['maxDistance', 'layers', 'includeInvisible', 'current', 'out'] as const

const given = new Options()
const search = new RaySearch(2)
const cast = new RayCast()
const found = new Found()

/**
 * The first mesh that a 4D ray meets, or null; by default of the visible ones, as of the last step. It meets cells; and
 * the faces of shapes without cells, where it runs in their 3D space.
 */
export function raycast(world: World, origin: Numbers, direction: Numbers, options?: RaycastOptions): Hit | null {
  storeOf(world)
  const candidates = candidatesOf(world)
  const mesh = placedMeshOf(world)
  const unit = cast.direction
  readVector(cast.origin, origin, 'origin')
  readVector(unit, direction, 'direction')
  if (!(unit[0] ** 2 + unit[1] ** 2 + unit[2] ** 2 + unit[3] ** 2 > 0)) {
    throw invalid('direction', 'a vector that is not zero', direction)
  }
  normalize(unit)
  given.read(options, KEYS)

  copy(search.origin, cast.origin)
  copy(search.direction, unit)
  search.aim()
  search.limit = cast.limit = given.maxDistance
  found.entity = 0
  candidates.start(search, given)
  for (let eid = candidates.next(search, given); eid; eid = candidates.next(search, given)) {
    mesh.read(eid, given.current)
    castAt(found, mesh, cast)
    search.limit = cast.limit
  }
  return found.entity ? hitOf(found, given.out) : null
}
