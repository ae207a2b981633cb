import type { World } from '../components/core.js'
import { checkEntity } from '../ecs/entity-checks.js'
import { storeOf } from '../ecs/store.js'
import { markStale } from '../ecs/tree.js'

/** Makes the next step read a static entity, and the static entities below it, afresh. */
export function refresh(world: World, eid: number): void {
  markStale(storeOf(world), checkEntity(world, eid, 'eid'))
}
