// What a world holds about its entities that users do not see.
import { invalid } from '../engine/check.js'
import type { BaseWorld } from './world.js'

/** Bits in `store.has` for the core's components, which loops read where bitecs's `hasComponent` would be too slow. */
export const Has = { Transform3D: 1, Transform4D: 2, Mesh: 4, Camera: 8, Static: 16, SceneNode: 32 } as const

/** An entity with any of them has a place in the world. */
export const ANY_PLACE = 63

/** Two more bits: it waits in `store.touched`; and the transform system has placed this very entity, as ids are reused. */
export const TOUCHED = 64
export const PLACED = 128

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
  /** Entities whose core components or relatives have changed since the last step. */
  touched: number[]
  /** Static entities to be read afresh in the next step. */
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
    touched: [],
    stale: new Set(),
  }
  stores.set(world, store)
  return store
}

/** Sets and clears bits of `Has`, and makes the next step look at the entity. */
export function touch({ has, touched }: Store, eid: number, gained: number, lost: number): void {
  if (!(has[eid] & TOUCHED)) touched.push(eid)
  const bits = (has[eid] | gained) & ~lost
  has[eid] = bits & ANY_PLACE ? bits | TOUCHED : TOUCHED
}

export function storeOf(world: BaseWorld): Store {
  const store = stores.get(world)
  if (!store) throw invalid('world', "a world from Glome's createWorld, or an engine's world", world)
  return store
}
