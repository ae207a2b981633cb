// What a world holds about its entities that users do not see.
import { invalid } from '../engine/check.js'
import type { BaseWorld } from './world.js'

/** Bits in `store.has` for the core's components, which loops read where bitecs's `hasComponent` would be too slow. */
export const Has = { Transform3D: 1, Transform4D: 2, Mesh: 4, Camera: 8, Static: 16 } as const

/** One more bit of `store.has`: the entity has a parent or a child. It saves each step two reads an entity. */
export const HAS_RELATIVES = 32

export interface Store {
  /** The highest entity id. */
  capacity: number
  /** Bits of `Has`. */
  has: Uint8Array
  /** The tree, as linked lists, so that an edit never searches. 0 is no entity. */
  parent: Int32Array
  firstChild: Int32Array
  nextSibling: Int32Array
  previousSibling: Int32Array
  /** A tag that gives an entity a place in the scene even without a transform. It goes only when the entity does. */
  SceneNode: object
  /** Static entities to be placed and packed again in the next step. */
  stale: Set<number>
}

const stores = new WeakMap<BaseWorld, Store>()

export function createStore(world: BaseWorld, capacity: number): Store {
  const ids = (): Int32Array => new Int32Array(capacity + 1)
  const store: Store = {
    capacity,
    has: new Uint8Array(capacity + 1),
    parent: ids(),
    firstChild: ids(),
    nextSibling: ids(),
    previousSibling: ids(),
    SceneNode: {},
    stale: new Set(),
  }
  stores.set(world, store)
  return store
}

export function storeOf(world: BaseWorld): Store {
  const store = stores.get(world)
  if (!store) throw invalid('world', "a world from Glome's createWorld, or an engine's world", world)
  return store
}
