// Reads Transform3D, Transform4D, parents and mesh.wPerspective. Writes each entity's placement in the world.
// Runs after everything that moves entities.
import { commitRemovals, Not } from 'bitecs'
import { anyPlace, type World } from '../components/core.js'
import { keptQuery } from '../ecs/kept-query.js'
import { storeOf } from '../ecs/store.js'
import { combine } from './transform/combine.js'
import { applyParents } from './transform/parents.js'
import { place3D } from './transform/place-3d.js'
import { place4D } from './transform/place-4d.js'
import { placementOf } from './transform/placement.js'
import { takePoses3D, takePoses4D } from './transform/poses.js'
import { queuesOf } from './transform/queues.js'

const moving = keptQuery((world: World) => [anyPlace(world), Not(world.components.Static)])

/** The entities' ancestors must be placed already, or be among them. */
export function place(world: World, entities: readonly number[]): void {
  const queues = queuesOf(world)
  takePoses3D(world)(entities)
  if (queues.posedCount > 0) takePoses4D(world)()
  place3D(world)()
  place4D(world)()
  combine(world)()
  applyParents(world, queues.children, queues.childCount)
}

/** Works out where every entity is in the world. */
export function transformSystem(world: World): void {
  const entities = moving(world)
  commitRemovals(world)
  const { stale } = storeOf(world)
  const placement = placementOf(world)
  if (stale.size > 0) {
    place(world, [...stale])
    for (const eid of stale) placement.refrozen.add(eid)
    stale.clear()
  }
  place(world, entities)
  placement.hasNewEntities = false
}

/** Runs the system again if a game has spawned or refreshed something since, so that no frame shows it unplaced. */
export function placeNewEntities(world: World): void {
  if (placementOf(world).hasNewEntities || storeOf(world).stale.size > 0) transformSystem(world)
}
