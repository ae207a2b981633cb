// Keeps the bounding spheres of each page of moving meshes. They are measured again only when one of them has moved.
// Children of one parent are measured in its frame, so its own motion costs them nothing.
import type { World } from '../../components/core.js'
import { Has } from '../../ecs/store.js'
import { PAGE_SIZE, type Tables } from '../../engine/tables.js'
import { Change, MIXED } from '../transform/pages.js'
import { type Placement, placementOf } from '../transform/placement.js'
import { type Batches, batchesOf, setKind } from './batches.js'
import type { MeshPage } from './mesh-pages.js'
import { kindsFound, placeSpheres, setBounds } from './place-spheres.js'
import { measureExtent, takeCentres } from './spheres.js'

/** The slot of the matrix that takes the page's spheres to the world. */
export function frameOf({ matrixOf }: Placement, { page }: MeshPage): number {
  return page.parent > 0 ? matrixOf[page.parent] : 0
}

function measure({ page, batches, ends, runs, unplaced, spheres }: MeshPage, all: Batches, tables: Tables): void {
  const { index, count } = page
  const { entities } = tables
  const { kindOf } = all
  if (page.changes & Change.MEMBERS) {
    for (let run = 0; run < runs; run++) setBounds(unplaced, run && ends[run - 1], ends[run], batches[run].bounds)
  }
  spheres.data.set(unplaced)
  placeSpheres(spheres.data, tables, page, 0, count, page.parent === MIXED)
  const kinds = kindsFound
  for (let i = 0, slot = index * PAGE_SIZE; i < count; i++, slot++) {
    if (kindOf[entities[slot]] !== kinds[i]) setKind(all, entities[slot], kinds[i])
  }
  spheres.count = count
  measureExtent(spheres)
}

/** Takes the spheres' centres straight from the positions, or returns false if more than that is needed. */
function follow({ page, spheres }: MeshPage, tables: Tables): boolean {
  if (page.changes !== Change.POSITIONS || page.parent === MIXED || spheres.spoilt) return false
  const is4D = (page.key & Has.Transform4D) !== 0
  return takeCentres(spheres, is4D ? tables.positions4D : tables.positions3D, page.index * PAGE_SIZE * 4, 4, is4D)
}

export function measurePages(world: World, pages: readonly MeshPage[]): void {
  const placement = placementOf(world)
  const { tables } = placement
  const batches = batchesOf(world)
  for (let i = 0; i < pages.length; i++) {
    const meshes = pages[i]
    const { page } = meshes
    const parentKind = tables.matrixKinds[frameOf(placement, meshes)]
    if (meshes.parentKind !== parentKind || (page.changes && !follow(meshes, tables))) measure(meshes, batches, tables)
    meshes.parentKind = parentKind
    page.changes = 0
  }
}
