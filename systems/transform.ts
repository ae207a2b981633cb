// Reads Transform3D, Transform4D, parents and mesh.wPerspective. Writes each entity's pose, and each parent's matrix,
// into the frame's tables. Runs after everything that moves entities.
import { commitRemovals } from 'bitecs'
import type { World } from '../components/core.js'
import { Has, PLACED, storeOf, TOUCHED } from '../ecs/store.js'
import { recycleSlots } from './transform/pages.js'
import { checkMatrix, followParents } from './transform/parents.js'
import { place } from './transform/place.js'
import { placementOf, startPass } from './transform/placement.js'
import { takePoses } from './transform/poses.js'

/** Past this many, released slots are recycled even though no frame is being made. */
const MOST_RELEASED = 4096

function placeWithAncestors(world: World, eid: number): void {
  const { has, parent } = storeOf(world)
  if (eid === 0 || has[eid] & PLACED) return
  const unplaced: number[] = []
  for (let each = eid; each && !(has[each] & PLACED); each = parent[each]) unplaced.push(each)
  for (const each of unplaced.reverse()) place(world)(each, true)
}

/** Places the entities that have been spawned, refreshed, or given other components or relatives. */
function placeChanged(world: World): void {
  const { has, parent, touched, stale } = storeOf(world)
  const placeOne = place(world)
  for (let i = 0; i < touched.length; i++) {
    const eid = touched[i]
    has[eid] &= ~TOUCHED
    if (has[eid] & Has.Static && stale.has(eid)) continue
    placeWithAncestors(world, parent[eid])
    placeOne(eid, false)
  }
  if (touched.length > 0) touched.length = 0
  if (stale.size === 0) return
  for (const eid of stale) {
    placeWithAncestors(world, parent[eid])
    placeOne(eid, true)
  }
}

function applyParents(world: World): void {
  const { stale, parent } = storeOf(world)
  const { moving } = placementOf(world)
  const follow = followParents(world)
  for (let i = 0; i < moving.length; i++) if (moving[i].parent !== 0) follow(moving[i])
  if (stale.size === 0) return
  const check = checkMatrix(world)
  for (const eid of stale) check(parent[eid])
  stale.clear()
}

/** Works out where every entity is in the world. */
export function transformSystem(world: World): void {
  const placement = placementOf(world)
  commitRemovals(world)
  startPass(placement)
  placeChanged(world)
  const { moving } = placement
  const take = takePoses(world)
  for (let i = 0; i < moving.length; i++) take(moving[i], 0, moving[i].count)
  applyParents(world)
  if (placement.released.length > MOST_RELEASED) recycleSlots(placement)
}

/**
 * Starts a new frame. It places what a game has spawned or changed since the system ran, so that no frame shows it unplaced,
 * and only now frees the slots that the last frame drew.
 */
export function placeNewEntities(world: World): void {
  const { touched, stale } = storeOf(world)
  const placement = placementOf(world)
  if (touched.length > 0 || stale.size > 0) {
    startPass(placement)
    placeChanged(world)
    applyParents(world)
  }
  recycleSlots(placement)
}

/** For queries: an entity that was added since the last step is placed now, where it stands. */
export function ensurePlaced(world: World, eid: number): void {
  if (storeOf(world).has[eid] & PLACED) return
  const placement = placementOf(world)
  if (placement.released.length > MOST_RELEASED) {
    startPass(placement)
    recycleSlots(placement)
  }
  placeWithAncestors(world, eid)
}
