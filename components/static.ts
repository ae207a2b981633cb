// Static: a tag that freezes an entity's transform and mesh, so that it costs next to nothing in a frame.
import { observe, onAdd, onRemove, removeComponent } from 'bitecs'
import { defineWithRules } from '../ecs/define-component.js'
import { Has, storeOf } from '../ecs/store.js'
import { checkParent, subtree } from '../ecs/tree.js'
import type { BaseWorld } from '../ecs/world.js'

function watchStatics(world: BaseWorld, Static: object): void {
  const store = storeOf(world)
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
  observe(world, onRemove(Static), (eid) => {
    store.stale.delete(eid)
    if (thawing || !store.firstChild[eid]) return
    // What is under a moving entity moves too.
    thawing = true
    for (const each of subtree(store, eid).slice(1)) removeComponent(world, each, Static)
    thawing = false
  })
}

export const staticTag = defineWithRules('static', {}, { needsTransform: true, bit: Has.Static, watch: watchStatics })
