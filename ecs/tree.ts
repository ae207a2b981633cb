// Parents and children. Every edit costs the entities that it touches, whatever the size of the world.
import { addComponent, observe, onAdd, onRemove, removeEntity } from 'bitecs'
import { GlomeError } from '../engine/errors.js'
import { checkEntity, checkHasTransform } from './entity-checks.js'
import { Has, type Store, storeOf, touch } from './store.js'
import type { BaseWorld } from './world.js'

/** The entity and all below it, parents first. */
export function subtree({ firstChild, nextSibling }: Store, root: number): number[] {
  const found = [root]
  for (const eid of found) for (let child = firstChild[eid]; child; child = nextSibling[child]) found.push(child)
  return found
}

export function unlink(store: Store, eid: number): void {
  const { parent, firstChild, nextSibling, previousSibling } = store
  if (!parent[eid]) return
  const previous = previousSibling[eid]
  const next = nextSibling[eid]
  if (previous) nextSibling[previous] = next
  else firstChild[parent[eid]] = next
  if (next) previousSibling[next] = previous
  touch(store, eid, 0, 0)
  touch(store, parent[eid], 0, 0)
  parent[eid] = nextSibling[eid] = previousSibling[eid] = 0
}

export function link(world: BaseWorld, child: number, parent: number): void {
  const store = storeOf(world)
  const next = store.firstChild[parent]
  store.parent[child] = parent
  store.nextSibling[child] = next
  if (next) store.previousSibling[next] = child
  store.firstChild[parent] = child
  touch(store, child, 0, 0)
  addComponent(world, child, store.SceneNode)
  addComponent(world, parent, store.SceneNode)
}

export function checkParent(world: BaseWorld, parent: unknown, staticChild: boolean): number {
  const eid = checkHasTransform(world, parent, 'parent')
  if (staticChild && !(storeOf(world).has[eid] & Has.Static)) {
    throw new GlomeError('missing-component', `A static entity's parent must be static too, and entity ${eid} is not.`)
  }
  return eid
}

export function checkNoCycle(store: Store, child: number, parent: number): void {
  // A leaf is nobody's ancestor, which spares long chains the climb as they grow.
  for (let above = parent; above; above = store.firstChild[child] && store.parent[above]) {
    if (above !== child) continue
    throw new GlomeError(
      'parent-cycle',
      `Entity ${child} cannot go under entity ${parent}: it would be its own ancestor.`,
    )
  }
}

/** The entity's parent, or null. */
export function parentOf(world: BaseWorld, eid: number): number | null {
  return storeOf(world).parent[checkEntity(world, eid, 'eid')] || null
}

/** Makes plain `removeEntity` take the children too. */
export function watchTree(world: BaseWorld, store: Store): void {
  observe(world, onAdd(store.SceneNode), (eid) => touch(store, eid, Has.SceneNode, 0))
  observe(world, onRemove(store.SceneNode), (eid) => {
    touch(store, eid, 0, Has.SceneNode)
    const doomed = subtree(store, eid)
    // With every link cut first, the removals below find no children, so a deep chain needs no deep stack.
    for (const each of doomed) unlink(store, each)
    for (let i = doomed.length - 1; i > 0; i--) removeEntity(world, doomed[i])
  })
}

/** Makes the next step read the entity afresh if it is static, with the static entities below it. */
export function markStale(store: Store, eid: number): void {
  if (!(store.has[eid] & Has.Static)) return
  for (const each of subtree(store, eid)) if (store.has[each] & Has.Static) store.stale.add(each)
}
