// Keeps the bounding spheres of each page of moving meshes. They are measured again only when one of them has moved.
import type { World } from '../../components/core.js'
import { Has } from '../../ecs/store.js'
import { perWorld } from '../../ecs/world.js'
import { PAGE_SIZE } from '../../engine/tables.js'
import type { Page } from '../transform/pages.js'
import { placementOf } from '../transform/placement.js'
import { type Batches, batchesOf, setKind } from './batches.js'
import { createSpheres, kindsFound, measureExtent, placeSpheres, SPHERE_SIZE, type Spheres } from './spheres.js'

export interface PageBounds {
  page: Page
  spheres: Spheres
  /** The page's `moves` when they were measured. */
  moves: number
}

const keptOf = perWorld(() => ({ list: [] as PageBounds[], pagesSeen: 0 }))

function measure({ page, spheres }: PageBounds, batches: Batches, data: Float32Array): void {
  const { entities, count } = page
  const { batchOf, kindOf } = batches
  const out = spheres.data
  for (let i = 0; i < count; i++) {
    const { radius, is3D } = batchOf[entities[i]].bounds
    out[i * SPHERE_SIZE + 3] = is3D ? 0 : radius
    out[i * SPHERE_SIZE + 4] = radius
  }
  placeSpheres(out, data, page, 0, count)
  for (let i = 0; i < count; i++)
    if (kindOf[entities[i]] !== kindsFound[i]) setKind(batches, entities[i], kindsFound[i])
  spheres.count = count
  measureExtent(spheres)
}

export function measurePages(world: World): readonly PageBounds[] {
  const { moving, tables } = placementOf(world)
  const batches = batchesOf(world)
  const kept = keptOf(world)
  const { list } = kept
  while (kept.pagesSeen < moving.length) {
    const page = moving[kept.pagesSeen++]
    if (page.key & Has.Mesh) list.push({ page, spheres: createSpheres(PAGE_SIZE), moves: -1 })
  }
  for (let i = 0; i < list.length; i++) {
    if (list[i].moves !== list[i].page.moves) measure(list[i], batches, tables.data)
    list[i].moves = list[i].page.moves
  }
  return list
}
