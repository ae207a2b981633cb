import type { World } from '../components/core.js'
import { checkEntity } from '../ecs/entity-checks.js'
import { Has, storeOf } from '../ecs/store.js'
import { subtree } from '../ecs/tree.js'

/** Makes the next step read a static entity, and the static entities below it, afresh. */
export function refresh(world: World, eid: number): void {
  const store = storeOf(world)
  if (!(store.has[checkEntity(world, eid, 'eid')] & Has.Static)) return
  for (const each of subtree(store, eid)) if (store.has[each] & Has.Static) store.stale.add(each)
}
