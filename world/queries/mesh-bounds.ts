// A box round each mesh of a world, as of the last step. Nothing here runs until a query asks, and then only for what has
// changed since the last one.
import { observe, onAdd, onRemove } from 'bitecs'
import type { World } from '../../components/core.js'
import { keptQuery } from '../../ecs/kept-query.js'
import { Has, storeOf } from '../../ecs/store.js'
import { perWorld } from '../../ecs/world.js'
import { BOX_SIZE } from '../../engine/collision/boxes.js'
import { BroadPhase } from '../../engine/collision/broad-phase.js'
import { PAGE_SIZE } from '../../engine/tables.js'
import { batchesOf } from '../../systems/model-view/batches.js'
import { BOUNDLESS, placeSpheres } from '../../systems/model-view/place-spheres.js'
import { SPHERE_SIZE } from '../../systems/model-view/spheres.js'
import type { Page } from '../../systems/transform/pages.js'
import { placementOf } from '../../systems/transform/placement.js'
import { ensurePlaced } from '../../systems/transform.js'
import { ShapeBounds } from './shape-bounds.js'

/** Removals are not committed, since that would shorten a query that the caller may be looping over. */
export const meshesOf = keptQuery(({ components }: World) => [components.Mesh])

/** The numbers of passes wrap round. */
const PASS_MASK = 0xfffffff

/** Writes the box round a sphere, with room for float32's rounding, and returns whether that has changed it. */
export function boxSphere(boxes: Float32Array, box: number, spheres: Float32Array, from: number): boolean {
  const w = spheres[from + 3]
  const z = spheres[from + 2]
  const y = spheres[from + 1]
  const x = spheres[from]
  const rounding = 1e-6 * (Math.abs(x) + Math.abs(y) + Math.abs(z) + Math.abs(w))
  const radius = Math.min(spheres[from + 4] * 1.0001 + rounding, BOUNDLESS)
  let changed = false
  for (let axis = 0, at = box * BOX_SIZE; axis < 4; axis++, at++) {
    const low = Math.fround(spheres[from + axis] - radius)
    const high = Math.fround(spheres[from + axis] + radius)
    if (boxes[at + 4] === high && boxes[at] === low) continue
    boxes[at + 4] = high
    boxes[at] = low
    changed = true
  }
  return changed
}

const spheres = new Float32Array(PAGE_SIZE * SPHERE_SIZE)

const boundsOf = perWorld((world: World) => {
  const { Mesh } = world.components
  const { has, capacity } = storeOf(world)
  const placement = placementOf(world)
  const { tables, all, slotOf } = placement
  const { batchOf } = batchesOf(world)
  const broadPhase = new BroadPhase(capacity + 1)
  const shapes = new ShapeBounds(capacity + 1)

  /** Entities that have gained or lost a mesh. Before the next step, no page tells of them. */
  const waiting = new Int32Array(capacity + 1)
  const isWaiting = new Uint8Array(capacity + 1)
  let waitingCount = 0
  function wait(eid: number): void {
    if (isWaiting[eid] === 0) waiting[waitingCount++] = eid
    isWaiting[eid] = 1
  }
  function waitForAll(): void {
    const meshes = meshesOf(world)
    for (let i = 0; i < meshes.length; i++) wait(meshes[i])
  }
  observe(world, onAdd(Mesh), wait)
  observe(world, onRemove(Mesh), wait)
  waitForAll()

  const movesSeen = all.map((page) => page.moves)
  let passSeen = placement.now

  function measure(page: Page, first: number, end: number): void {
    const { entities } = tables
    for (let i = first; i < end; i++) {
      const eid = entities[page.index * PAGE_SIZE + i]
      const { radius, is3D } = shapes.use(eid, batchOf[eid] ? batchOf[eid].shape : Mesh.shape[eid])
      // As `setBounds`, which sees so many kinds of object that V8 boxes the radius there.
      spheres[i * SPHERE_SIZE + 3] = is3D ? 0 : radius
      spheres[i * SPHERE_SIZE + 4] = radius
    }
    placeSpheres(spheres, tables, page, first, end, true)
    for (let i = first; i < end; i++) {
      const eid = entities[page.index * PAGE_SIZE + i]
      if (!(spheres[i * SPHERE_SIZE + 4] >= 0)) broadPhase.remove(eid)
      else if (boxSphere(broadPhase.boxes, eid, spheres, i * SPHERE_SIZE) || !broadPhase.has(eid))
        broadPhase.update(eid)
    }
  }

  /** Measures each run of members that have changed in the last `passes`. */
  function measureChanged(page: Page, passes: number): void {
    const { count } = page
    const { now } = placement
    const { entities, stamps } = tables
    let first = 0
    for (let i = 0; i < count; i++) {
      const slot = page.index * PAGE_SIZE + i
      const eid = entities[slot]
      const above = page.parent && tables.positions3D[slot * 4 + 3] | 0
      const age = Math.min((now - stamps[slot]) & PASS_MASK, (now - stamps[above || slot]) & PASS_MASK)
      if (age < passes && has[eid] & Has.Mesh && !isWaiting[eid]) continue
      if (first < i) measure(page, first, i)
      first = i + 1
    }
    if (first < count) measure(page, first, count)
  }

  return (): BroadPhase => {
    if (shapes.haveGrown()) waitForAll()
    const passes = (placement.now - passSeen) & PASS_MASK
    passSeen = placement.now
    for (let index = 0; passes > 0 && index < all.length; index++) {
      const page = all[index]
      if (page.key & Has.Mesh && page.moves !== movesSeen[index]) measureChanged(page, passes)
      movesSeen[index] = page.moves
    }
    for (let i = 0; i < waitingCount; i++) {
      const eid = waiting[i]
      isWaiting[eid] = 0
      if (has[eid] & Has.Mesh) {
        ensurePlaced(world, eid)
        measure(all[slotOf[eid] >> 8], slotOf[eid] & 255, (slotOf[eid] & 255) + 1)
      } else {
        broadPhase.remove(eid)
        shapes.use(eid, undefined)
      }
    }
    waitingCount = 0
    return broadPhase
  }
})

/** Brings the boxes up to date. Their ids are entities. */
export function meshBounds(world: World): BroadPhase {
  return boundsOf(world)()
}
