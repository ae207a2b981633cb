// Keeps the matrices of the entities that have children. No other entity has one.
import type { World } from '../../components/core.js'
import { Has, storeOf } from '../../ecs/store.js'
import { perWorld } from '../../ecs/world.js'
import { markChanged, startOf, TABLE_FLOATS, Table } from '../../engine/tables.js'
import { entityLoop } from './entity-loop.js'
import { noteMove, type Page } from './pages.js'
import { Kind, type Placement, placementOf, readPlacement } from './placement.js'

/** Beside a matrix lie its `Kind`, and the most that it lengthens a vector: one with no w, unless it is IS_4D. */
export const MATRIX_KIND = Table.LEFT
export const MATRIX_MAX_SCALE = Table.LEFT + 3

const matrix = new Float64Array(20)

export function writeMatrix(placement: Placement, eid: number): void {
  const { tables, slotOf, matrixOf, all } = placement
  const { data } = tables
  const to = startOf(matrixOf[eid])
  readPlacement(matrix, placement, eid)
  let written = 0
  for (let i = 0; i < 20; i++) {
    const at = to + (i >> 2) * TABLE_FLOATS + (i & 3)
    if (data[at] !== Math.fround(matrix[i])) written |= 1 << (i >> 2)
    data[at] = matrix[i]
  }
  markChanged(tables, matrixOf[eid] >> 8, written)

  const at = startOf(slotOf[eid])
  const above = startOf(data[at + Table.POSITION_3D + 3])
  let most3D = 0
  let most4D = 0
  let volume = 1
  for (let i = at; i < at + 4; i++) {
    most4D = Math.max(most4D, Math.abs(data[i + Table.SCALE_4D]))
    if (i === at + 3) break
    most3D = Math.max(most3D, Math.abs(data[i + Table.SCALE_3D]))
    volume *= data[i + Table.SCALE_3D]
  }
  const outerKind = data[above + MATRIX_KIND]
  const outer = data[above + MATRIX_MAX_SCALE]
  const own = all[slotOf[eid] >> 8].key & Has.Transform4D ? Kind.IS_4D : 0
  data[to + MATRIX_KIND] = (outerKind | own) ^ (volume < 0 ? Kind.MIRRORED : 0)
  // In a 4D map, a 3D part leaves w at its own length.
  const inW = outerKind & Kind.IS_4D ? outer : own ? 1 : 0
  data[to + MATRIX_MAX_SCALE] = Math.max(most3D * outer, inW) * most4D
}

/** Brings a parent's matrix up to date. It climbs to the first ancestor that is, and works down, so no order is kept. */
export const checkMatrix = perWorld((world: World) => {
  const placement = placementOf(world)
  const { changedAt, checkedAt } = placement
  const { parent, capacity } = storeOf(world)
  const chain = new Int32Array(capacity)
  return (lowest: number): void => {
    const { now } = placement
    let depth = 0
    for (let eid = lowest; eid !== 0 && checkedAt[eid] !== now; eid = parent[eid]) chain[depth++] = eid
    while (depth > 0) {
      const eid = chain[--depth]
      checkedAt[eid] = now
      if (changedAt[eid] !== now && (parent[eid] === 0 || changedAt[parent[eid]] !== now)) continue
      changedAt[eid] = now
      writeMatrix(placement, eid)
    }
  }
})

/** Checks the matrices of a page's parents, and notes the members that those have moved. */
export const followParents = entityLoop((arrays, world) => {
  const placement = placementOf(world)
  const check = checkMatrix(world)
  return function followAll(page: Page): void {
    const { parent, changedAt, checkedAt } = arrays
    const { entities, count } = page
    const { now } = placement
    let parented = false
    let moved = false
    for (let i = 0; i < count; i++) {
      const eid = entities[i] & 0xffffff
      const above = parent[eid] & 0xffffff
      if (above === 0) continue
      parented = true
      if (checkedAt[above] !== now) check(above)
      if (changedAt[above] !== now) continue
      changedAt[eid] = now
      moved = true
    }
    page.parented = parented
    if (moved) noteMove(page)
  }
})
