// Keeps the matrices of the entities that have children. No other entity has one.
import type { World } from '../../components/core.js'
import { Has, storeOf } from '../../ecs/store.js'
import { perWorld } from '../../ecs/world.js'
import { readOuter } from '../../engine/table-maps.js'
import { bitOf, markChanged, matrixStartOf, startOf, Table } from '../../engine/tables.js'
import { entityLoop } from './entity-loop.js'
import { Change, MIXED, noteChange, type Page } from './pages.js'
import { Kind, type Placement, placementOf, readPlacement } from './placement.js'

/** In a matrix's slot of the sixth table lie its `Kind`, and the most that it lengthens a vector: one with no w, unless it is IS_4D. */
export const MATRIX_KIND = Table.LEFT
export const MATRIX_MAX_SCALE = Table.LEFT + 3

const matrix = new Float64Array(20)

export function maxScale4D(data: Float32Array, at: number): number {
  const s = at + Table.SCALE_4D
  return Math.max(Math.abs(data[s]), Math.abs(data[s + 1]), Math.abs(data[s + 2]), Math.abs(data[s + 3]))
}

export function writeMatrix(placement: Placement, eid: number): void {
  const { tables, slotOf, matrixOf, all } = placement
  const { data } = tables
  const to = startOf(matrixOf[eid])
  const at = startOf(slotOf[eid])
  const own = all[slotOf[eid] >> 8].key & Has.Transform4D ? Kind.IS_4D : 0
  const start = matrixStartOf(matrixOf[eid])
  if (own) data.set(readPlacement(matrix, placement, eid), start)
  else readOuter(data, data, at, start)
  markChanged(tables, matrixOf[eid] >> 8, bitOf(start) | bitOf(start + 19))
  tables.stamps[matrixOf[eid]] = placement.now

  const above = startOf(data[at + Table.POSITION_3D + 3])
  const s = at + Table.SCALE_3D
  const volume = data[s] * data[s + 1] * data[s + 2]
  const most3D = Math.max(Math.abs(data[s]), Math.abs(data[s + 1]), Math.abs(data[s + 2]))
  const outerKind = data[above + MATRIX_KIND]
  const outer = data[above + MATRIX_MAX_SCALE]
  data[to + MATRIX_KIND] = (outerKind | own) ^ (volume < 0 ? Kind.MIRRORED : 0)
  // In a 4D map, a 3D part leaves w at its own length.
  const inW = outerKind & Kind.IS_4D ? outer : own ? 1 : 0
  data[to + MATRIX_MAX_SCALE] = Math.max(most3D * outer, inW) * (own ? maxScale4D(data, at) : 1)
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
    const { entities, count } = page
    const { now, tables } = placement
    const { stamps } = tables
    const first = parent[entities[0]]
    const known = page.parent !== MIXED
    let shared = true
    let moved = false
    for (let i = 0, end = known ? 1 : count; i < end; i++) {
      const above = parent[entities[i] & 0xffffff] & 0xffffff
      if (above !== first) shared = false
      if (above === 0) continue
      if (checkedAt[above] !== now) check(above)
      if (stamps[matrixOf[above]] === now) moved = true
    }
    if (shared) page.parent = first
    if (moved || (shared && !known)) noteChange(page, known ? 0 : Change.BOUNDS)
  }
})
