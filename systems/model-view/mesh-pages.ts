// Splits each page of moving meshes into runs that look alike. Columns have no dirty flags, so each step checks every
// member against its run, and takes its colour.
import type { World } from '../../components/core.js'
import { Has } from '../../ecs/store.js'
import { perWorld } from '../../ecs/world.js'
import { bitOf, markChanged, PAGE_SIZE, Table } from '../../engine/tables.js'
import { entityLoop } from '../transform/entity-loop.js'
import type { Page } from '../transform/pages.js'
import { placementOf } from '../transform/placement.js'
import type { Batch } from './batch.js'
import { batchesOf, join } from './batches.js'
import { createSpheres, type Spheres } from './spheres.js'

export interface MeshPage {
  page: Page
  /** For each run of neighbours that share a batch, `visible` and `layers`: those, as one number, and where it ends. */
  batches: Batch[]
  shown: Int32Array
  ends: Int32Array
  runs: number
  /** The members' bounds, in their parent's frame if they share one. */
  spheres: Spheres
  /** What the runs and the spheres were made for: the page's counters, and that parent's `Kind`. */
  members: number
  ownMoves: number
  parentKind: number
}

const keptOf = perWorld(() => ({ list: [] as MeshPage[], pagesSeen: 0 }))

export function meshPagesOf(world: World): readonly MeshPage[] {
  const { moving } = placementOf(world)
  const kept = keptOf(world)
  while (kept.pagesSeen < moving.length) {
    const page = moving[kept.pagesSeen++]
    if (!(page.key & Has.Mesh)) continue
    const [shown, ends] = [new Int32Array(PAGE_SIZE), new Int32Array(PAGE_SIZE)]
    const spheres = createSpheres(PAGE_SIZE)
    kept.list.push({ page, batches: [], shown, ends, runs: 0, spheres, members: -1, ownMoves: -1, parentKind: 0 })
  }
  return kept.list
}

/** Returns whether every member still fits its run. */
const takeColors = entityLoop((arrays, world) => {
  const placement = placementOf(world)
  const { color } = world.components.Mesh
  return function takeAllColors({ page: { index, entities }, batches, shown, ends, runs }: MeshPage): boolean {
    const { shape, material, colorPairs, visible, layers } = arrays
    const { tables, now } = placement
    const { pairs, stamps } = tables
    const start = (index & 0xffff) << 8
    let recolored = false
    let fits = true
    for (let run = 0, i = 0; run < runs; run++) {
      const { shape: runShape, material: runMaterial, tinted } = batches[run]
      const runShown = shown[run]
      for (const end = ends[run]; i < end; i++) {
        const eid = entities[i] & 0xffffff
        const at = start * 16 + (i & 255) * 2
        if (shape[eid] !== runShape || material[eid] !== runMaterial) fits = false
        if (((visible[eid] << 16) | layers[eid]) !== runShown) fits = false
        if (pairs[at + 1] === colorPairs[eid * 2 + 1] && pairs[at] === colorPairs[eid * 2]) continue
        pairs[at + 1] = colorPairs[eid * 2 + 1]
        pairs[at] = colorPairs[eid * 2]
        stamps[start + i] = now
        recolored = true
        if (color[eid * 4 + 3] < 1 !== tinted) fits = false
      }
    }
    if (recolored) markChanged(tables, index, bitOf(Table.COLOR))
    return fits
  }
})

const findRuns = entityLoop((arrays, world) => {
  const { batchOf } = batchesOf(world)
  const { color } = world.components.Mesh
  return function findAllRuns(meshes: MeshPage): void {
    const { shape, material, visible, layers } = arrays
    const { page, batches, shown, ends } = meshes
    const { entities, count } = page
    let last = -1
    for (let i = 0; i < count; i++) {
      const eid = entities[i] & 0xffffff
      let batch = batchOf[eid]
      if (shape[eid] !== batch.shape || material[eid] !== batch.material || color[eid * 4 + 3] < 1 !== batch.tinted) {
        batch = join(world, eid)
      }
      const itsShown = (visible[eid] << 16) | layers[eid]
      if (last < 0 || batch !== batches[last] || itsShown !== shown[last]) {
        batches[++last] = batch
        shown[last] = itsShown
      }
      ends[last] = i + 1
    }
    meshes.runs = last + 1
    // So that a batch which is gone can be freed, and its shape with it.
    batches.fill(batches[0], meshes.runs)
    meshes.members = page.members
  }
})

export function checkMeshPages(world: World): void {
  const pages = meshPagesOf(world)
  const take = takeColors(world)
  const find = findRuns(world)
  for (let i = 0; i < pages.length; i++) {
    const meshes = pages[i]
    if (meshes.members !== meshes.page.members) find(meshes)
    if (!take(meshes)) find(meshes)
  }
}
