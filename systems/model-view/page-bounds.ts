// Keeps the bounding spheres of each page of moving meshes. They are measured again only when one of them has moved.
// Children of one parent are measured in its frame, so its own motion costs them nothing.
import type { World } from '../../components/core.js'
import { startOf } from '../../engine/tables.js'
import { MATRIX_KIND } from '../transform/parents.js'
import { type Placement, placementOf } from '../transform/placement.js'
import { type Batches, batchesOf, setKind } from './batches.js'
import type { MeshPage } from './mesh-pages.js'
import { kindsFound, measureExtent, placeSpheres, setBounds } from './spheres.js'

/** Where the matrix starts that takes the page's spheres to the world. */
export function frameOf({ matrixOf }: Placement, { page }: MeshPage): number {
  return startOf(page.parent > 0 ? matrixOf[page.parent] : 0)
}

function measure({ page, batches, ends, runs, spheres }: MeshPage, all: Batches, data: Float32Array): void {
  const { entities, count } = page
  const { kindOf } = all
  for (let run = 0; run < runs; run++) setBounds(spheres.data, run && ends[run - 1], ends[run], batches[run].bounds)
  placeSpheres(spheres.data, data, page, 0, count, page.parent < 0)
  const kinds = kindsFound
  for (let i = 0; i < count; i++) if (kindOf[entities[i]] !== kinds[i]) setKind(all, entities[i], kinds[i])
  spheres.count = count
  measureExtent(spheres)
}

export function measurePages(world: World, pages: readonly MeshPage[]): void {
  const placement = placementOf(world)
  const { data } = placement.tables
  const batches = batchesOf(world)
  for (let i = 0; i < pages.length; i++) {
    const meshes = pages[i]
    const parentKind = data[frameOf(placement, meshes) + MATRIX_KIND] | 0
    if (meshes.ownMoves !== meshes.page.ownMoves || meshes.parentKind !== parentKind) measure(meshes, batches, data)
    meshes.ownMoves = meshes.page.ownMoves
    meshes.parentKind = parentKind
  }
}
