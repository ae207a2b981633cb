// Splits each page of moving meshes into runs that look alike. Columns have no dirty flags, so each step checks every
// member against its run, and against the colour that it was drawn in.
import type { World } from '../../components/core.js'
import { Has } from '../../ecs/store.js'
import { perWorld } from '../../ecs/world.js'
import { markChanged, PAGE_SIZE, Table } from '../../engine/tables.js'
import { entityLoop } from '../transform/entity-loop.js'
import { Change, type Page } from '../transform/pages.js'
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
  /** The members' bounds: as `placeSpheres` takes them, and in the world or in the frame of a parent that they share. */
  unplaced: Float32Array
  spheres: Spheres
  /** That parent's `Kind`, when they were measured. */
  parentKind: number
  /** For each run: where its slots went in the last list, and how many. */
  listed: Int32Array
  /** Then: the frustum's `aim` and the page's `moves`; and the frustum's `list`, if the whole page was in view. */
  culledFor: number
  moves: number
  wholeFor: number
}

const keptOf = perWorld(() => ({ list: [] as MeshPage[], pagesSeen: 0 }))

export function meshPagesOf(world: World): readonly MeshPage[] {
  const { moving } = placementOf(world)
  const kept = keptOf(world)
  while (kept.pagesSeen < moving.length) {
    const page = moving[kept.pagesSeen++]
    if (!(page.key & Has.Mesh)) continue
    const spheres = createSpheres(PAGE_SIZE)
    kept.list.push({
      page,
      batches: [],
      shown: new Int32Array(PAGE_SIZE),
      ends: new Int32Array(PAGE_SIZE),
      runs: 0,
      unplaced: spheres.data.slice(),
      spheres,
      parentKind: 0,
      listed: new Int32Array(PAGE_SIZE * 2),
      culledFor: -1,
      moves: 0,
      wholeFor: -1,
    })
  }
  return kept.list
}

const isUnchanged = entityLoop((arrays, world) => {
  const { tables } = world.frame
  return function areAllUnchanged({ page: { index }, batches, shown, ends, runs }: MeshPage): boolean {
    const { shape, material, colorPairs, visible, layers } = arrays
    const { colorPairs: pairs, entities } = tables
    const start = (index & 0x1ffff) << 8
    for (let run = 0, i = 0; run < runs; run++) {
      const { shape: itsShape, material: itsMaterial } = batches[run]
      const itsVisible = shown[run] >> 16
      const itsLayers = shown[run] & 0xffff
      for (const end = ends[run]; i < end; i++) {
        const slot = start + (i & 255)
        const eid = entities[slot] & 0xffffff
        const at = slot * 2
        if (shape[eid] !== itsShape || material[eid] !== itsMaterial) return false
        if (visible[eid] !== itsVisible || layers[eid] !== itsLayers) return false
        if (pairs[at + 1] !== colorPairs[eid * 2 + 1] || pairs[at] !== colorPairs[eid * 2]) return false
      }
    }
    return true
  }
})

const readMeshes = entityLoop((arrays, world) => {
  const placement = placementOf(world)
  const { batchOf } = batchesOf(world)
  const { color } = world.components.Mesh
  return function readAllMeshes(meshes: MeshPage): void {
    const { shape, material, colorPairs, visible, layers } = arrays
    const { page, batches, shown, ends } = meshes
    const { index, count } = page
    const { tables, now } = placement
    const { colorPairs: pairs, entities, stamps } = tables
    let recolored = false
    let last = -1
    for (let i = 0; i < count; i++) {
      const slot = ((index & 0x1ffff) << 8) + (i & 255)
      const eid = entities[slot] & 0xffffff
      let batch = batchOf[eid]
      if (shape[eid] !== batch.shape || material[eid] !== batch.material || color[eid * 4 + 3] < 1 !== batch.tinted) {
        batch = join(world, eid)
      }
      const at = slot * 2
      if (pairs[at + 1] !== colorPairs[eid * 2 + 1] || pairs[at] !== colorPairs[eid * 2]) {
        pairs[at + 1] = colorPairs[eid * 2 + 1]
        pairs[at] = colorPairs[eid * 2]
        stamps[slot] = now
        recolored = true
      }
      const itsShown = (visible[eid] << 16) | layers[eid]
      if (last < 0 || batch !== batches[last] || itsShown !== shown[last]) {
        batches[++last] = batch
        shown[last] = itsShown
      }
      ends[last] = i + 1
    }
    meshes.runs = last + 1
    meshes.culledFor = meshes.wholeFor = -1
    // So that a batch which is gone can be freed, and its shape with it.
    batches.fill(undefined as never, meshes.runs)
    if (recolored) markChanged(tables, index, Table.COLOR)
  }
})

export function checkMeshPages(world: World): void {
  const pages = meshPagesOf(world)
  const check = isUnchanged(world)
  const read = readMeshes(world)
  for (let i = 0; i < pages.length; i++) if (pages[i].page.changes & Change.MEMBERS || !check(pages[i])) read(pages[i])
}
