// Keeps the matrices of the entities that have children. No other entity has one.
import type { World } from '../../components/core.js'
import { Has, storeOf } from '../../ecs/store.js'
import { perWorld } from '../../ecs/world.js'
import { readOuter } from '../../engine/table-maps.js'
import { markChanged, Table } from '../../engine/tables.js'
import { entityLoop } from './entity-loop.js'
import { Change, MIXED, noteChange, type Page } from './pages.js'
import { Kind, type Placement, placementOf, readPlacement } from './placement.js'

const matrix = new Float64Array(20)

export function maxScale4D(scales: Float32Array, at: number): number {
  return Math.max(Math.abs(scales[at + 3]), Math.abs(scales[at + 2]), Math.abs(scales[at + 1]), Math.abs(scales[at]))
}

export function writeMatrix(placement: Placement, eid: number): void {
  const { tables, slotOf, matrixOf, all } = placement
  const { matrices, matrixKinds, maxScales, scales3D } = tables
  const slot = matrixOf[eid]
  const at = slotOf[eid] * 4
  const own = all[slotOf[eid] >> 8].key & Has.Transform4D ? Kind.IS_4D : 0
  if (own) matrices.set(readPlacement(matrix, placement, eid), slot * 20)
  else readOuter(matrices, tables, at, slot * 20)
  markChanged(tables, slot >> 8, Table.MATRIX)
  tables.stamps[slot] = placement.now

  const above = tables.positions3D[at + 3] | 0
  const volume = scales3D[at] * scales3D[at + 1] * scales3D[at + 2]
  const most3D = Math.max(Math.abs(scales3D[at]), Math.abs(scales3D[at + 1]), Math.abs(scales3D[at + 2]))
  matrixKinds[slot] = (matrixKinds[above] | own) ^ (volume < 0 ? Kind.MIRRORED : 0)
  // In a 4D map, a 3D part leaves w at its own length.
  const inW = matrixKinds[above] & Kind.IS_4D ? maxScales[above] : own ? 1 : 0
  maxScales[slot] = Math.max(most3D * maxScales[above], inW) * (own ? maxScale4D(tables.scales4D, at) : 1)
}

/** Brings a parent's matrix up to date. It climbs to the first ancestor that is, and works down, so no order is kept. */
export const checkMatrix = perWorld((world: World) => {
  const placement = placementOf(world)
  const { tables, slotOf, matrixOf, checkedAt } = placement
  const { parent, capacity } = storeOf(world)
  const chain = new Int32Array(capacity)
  return (lowest: number): void => {
    const { now } = placement
    const { stamps } = tables
    let depth = 0
    for (let eid = lowest; eid !== 0 && checkedAt[eid] !== now; eid = parent[eid]) chain[depth++] = eid
    while (depth > 0) {
      const eid = chain[--depth]
      checkedAt[eid] = now
      if (stamps[slotOf[eid]] === now || (parent[eid] !== 0 && stamps[matrixOf[parent[eid]]] === now))
        writeMatrix(placement, eid)
    }
  }
})

/** Checks the matrices of a page's parents, and notes whether those have moved it. */
export const followParents = entityLoop((arrays, world) => {
  const placement = placementOf(world)
  const check = checkMatrix(world)
  return function followAll(page: Page): void {
    const { parent, matrixOf, checkedAt } = arrays
    const start = page.index << 8
    const { now, tables } = placement
    const { entities, stamps } = tables
    const known = page.parent !== MIXED
    let first = -1
    let shared = true
    let moved = false
    for (let i = start, end = start + page.count; i < end && !(known && first >= 0); i++) {
      const eid = entities[i] & 0xffffff
      if (eid === 0) continue
      const above = parent[eid] & 0xffffff
      if (first < 0) first = above
      if (above !== first) shared = false
      if (above === 0) continue
      if (checkedAt[above] !== now) check(above)
      if (stamps[matrixOf[above]] === now) moved = true
    }
    if (shared) page.parent = Math.max(first, 0)
    if (moved || (shared && !known)) noteChange(page, known ? 0 : Change.BOUNDS)
  }
})
