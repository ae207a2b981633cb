// Static: a tag that freezes an entity's transform and mesh, so that it costs next to nothing in a frame.
import { observe, onAdd, onRemove, removeComponent } from 'bitecs'
import { type Definition, Has } from './component.js'
import { checkParent, subtree } from './tree.js'
import { checkEntity, type Store, storeOf, type World } from './world.js'

export const staticTag: Definition = { name: 'Static', key: 'static', fields: {} }

/** Makes the next step read a static entity, and the static entities below it, afresh. */
export function refresh(world: World, eid: number): void {
  const store = storeOf(world)
  if (!(store.has[checkEntity(world, eid, 'eid')] & Has.Static)) return
  for (const each of subtree(store, eid)) if (store.has[each] & Has.Static) store.stale.add(each)
}

export function watchStatics(world: World, store: Store): void {
  const { Static, Mesh } = world.components
  let thawing = false
  observe(world, onAdd(Static), (eid) => {
    try {
      if (store.parent[eid]) checkParent(world, store.parent[eid], true)
    } catch (error) {
      removeComponent(world, eid, Static)
      throw error
    }
    store.stale.add(eid)
  })
  observe(world, onAdd(Mesh), (eid) => {
    if (store.has[eid] & Has.Static) store.stale.add(eid)
  })
  observe(world, onRemove(Static), (eid) => {
    store.stale.delete(eid)
    if (thawing || !store.firstChild[eid]) return
    // What is under a moving entity moves too.
    thawing = true
    for (const each of subtree(store, eid).slice(1)) removeComponent(world, each, Static)
    thawing = false
  })
}
