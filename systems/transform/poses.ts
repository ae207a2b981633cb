// Copies entities' own transforms into the tables, as float32, and notes what has changed. Each loop takes a part of a
// page, and returns the bits of the tables that it has written.
import type { World } from '../../components/core.js'
import { Has } from '../../ecs/store.js'
import { perWorld } from '../../ecs/world.js'
import { bitOf, markChanged, PAGE_FLOATS, Table } from '../../engine/tables.js'
import { entityLoop } from './entity-loop.js'
import { Change, noteChange, type Page } from './pages.js'
import { placementOf } from './placement.js'

/** Two more bits: some rotation cannot be used, and some `mesh.wPerspective` is not 0. */
const Found = { SPOILT: 256, PROJECTIVE: 512 } as const

/** Whether a shader could divide by this squared length of a rotation. */
export const isUsable = (norm: number): boolean => norm > 1e-30 && norm < 1e30

const take3D = entityLoop((arrays, world) => {
  const placement = placementOf(world)
  const { POSITION_3D: POSITION, ROTATION_3D: ROTATION, SCALE_3D: SCALE } = Table
  const [MOVED, TURNED, SCALED] = [POSITION, ROTATION, SCALE].map(bitOf)
  const { SPOILT, PROJECTIVE } = Found
  return function takeAll3D({ index, entities }: Page, first: number, end: number): number {
    const { position3D: position, rotation3D: rotation, scale3D: scale, wPerspective } = arrays
    const { now, tables } = placement
    const { data, stamps } = tables
    const start = (index & 0xffff) << 8
    let written = 0
    for (let i = first; i < end; i++) {
      const eid = entities[i] & 0xffffff
      const at = start * 32 + (i & 255) * 4
      let changes = 0
      const pz = Math.fround(position[eid * 3 + 2])
      const py = Math.fround(position[eid * 3 + 1])
      const px = Math.fround(position[eid * 3])
      if (data[at + POSITION + 2] !== pz || data[at + POSITION + 1] !== py || data[at + POSITION] !== px) {
        data[at + POSITION + 2] = pz
        data[at + POSITION + 1] = py
        data[at + POSITION] = px
        changes = MOVED
      }
      const sz = Math.fround(scale[eid * 3 + 2])
      const sy = Math.fround(scale[eid * 3 + 1])
      const sx = Math.fround(scale[eid * 3])
      if (data[at + SCALE + 2] !== sz || data[at + SCALE + 1] !== sy || data[at + SCALE] !== sx) {
        data[at + SCALE + 2] = sz
        data[at + SCALE + 1] = sy
        data[at + SCALE] = sx
        changes |= SCALED
      }
      const w = rotation[eid * 4 + 3]
      const z = rotation[eid * 4 + 2]
      const y = rotation[eid * 4 + 1]
      const x = rotation[eid * 4]
      const to = at + ROTATION
      if (
        data[to + 3] !== Math.fround(w) ||
        data[to + 2] !== Math.fround(z) ||
        data[to + 1] !== Math.fround(y) ||
        data[to] !== Math.fround(x)
      ) {
        data[to + 3] = w
        data[to + 2] = z
        data[to + 1] = y
        data[to] = x
        changes |= TURNED
      }
      if (changes !== 0) stamps[start + (i & 255)] = now
      written |= changes
      if (!isUsable(x * x + y * y + z * z + w * w)) written |= SPOILT
      if (wPerspective[eid] !== 0) written |= PROJECTIVE
    }
    return written
  }
})

/** Copies four numbers, and returns 1 if that changed them. */
function copy(data: Float32Array, to: number, column: Float64Array, from: number): number {
  const w = Math.fround(column[from + 3])
  const z = Math.fround(column[from + 2])
  const y = Math.fround(column[from + 1])
  const x = Math.fround(column[from])
  if (data[to + 3] === w && data[to + 2] === z && data[to + 1] === y && data[to] === x) return 0
  data[to + 3] = w
  data[to + 2] = z
  data[to + 1] = y
  data[to] = x
  return 1
}

export function normAt(numbers: Float32Array | Float64Array, at: number): number {
  return numbers[at + 3] ** 2 + numbers[at + 2] ** 2 + numbers[at + 1] ** 2 + numbers[at] ** 2
}

const take4D = entityLoop((arrays, world) => {
  const placement = placementOf(world)
  const { POSITION_4D: POSITION, LEFT, RIGHT, SCALE_4D: SCALE } = Table
  const [MOVED, TURNED_LEFT, TURNED_RIGHT, SCALED] = [POSITION, LEFT, RIGHT, SCALE].map(bitOf)
  const { SPOILT, PROJECTIVE } = Found
  return function takeAll4D({ index, entities }: Page, first: number, end: number): number {
    const { position4D: position, rotation4D: rotation, scale4D: scale, wPerspective } = arrays
    const { now, tables } = placement
    const { data, stamps } = tables
    const start = (index & 0xffff) << 8
    let written = 0
    for (let i = first; i < end; i++) {
      const eid = entities[i] & 0xffffff
      const at = start * 32 + (i & 255) * 4
      const changes =
        (copy(data, at + POSITION, position, eid * 4) * MOVED) |
        (copy(data, at + LEFT, rotation, eid * 8) * TURNED_LEFT) |
        (copy(data, at + RIGHT, rotation, eid * 8 + 4) * TURNED_RIGHT) |
        (copy(data, at + SCALE, scale, eid * 4) * SCALED)
      if (changes !== 0) stamps[start + (i & 255)] = now
      written |= changes
      if (!isUsable(normAt(data, at + LEFT) * normAt(data, at + RIGHT))) written |= SPOILT
      if (wPerspective[eid] !== 0) written |= PROJECTIVE
    }
    return written
  }
})

const takeWPerspective = entityLoop((arrays, world) => {
  const placement = placementOf(world)
  const K = Table.SCALE_3D + 3
  const { PROJECTIVE } = Found
  return function takeAllWPerspective({ index, entities }: Page, first: number, end: number): number {
    const { wPerspective } = arrays
    const { data, stamps } = placement.tables
    const start = index * PAGE_FLOATS + K
    let written = 0
    for (let i = first; i < end; i++) {
      const k = Math.fround(wPerspective[entities[i]])
      const before = data[start + i * 4]
      if (k !== 0) written |= PROJECTIVE
      if (before === k) continue
      if (before === 0 || k === 0) placement.unbatched.add(entities[i])
      data[start + i * 4] = k
      stamps[(index << 8) + i] = placement.now
      written |= bitOf(K)
    }
    return written
  }
})

const BOTH = Has.Transform3D | Has.Transform4D
const POSITIONS = bitOf(Table.POSITION_3D) | bitOf(Table.POSITION_4D)
const TURNS_4D = bitOf(Table.LEFT) | bitOf(Table.RIGHT)
const TURNS = TURNS_4D | bitOf(Table.ROTATION_3D)

/** Reads the slots from `first` to `end` of a page from the columns. */
export const takePoses = perWorld((world: World) => {
  const [takeAll3D, takeAll4D, takeAllK] = [take3D(world), take4D(world), takeWPerspective(world)]
  const { tables } = world.frame
  return (page: Page, first: number, end: number): void => {
    const { key, found: before } = page
    let written = key & Has.Transform3D ? takeAll3D(page, first, end) : 0
    if (key & Has.Transform4D) written |= takeAll4D(page, first, end)
    const lacksTransform = !(key & BOTH)
    if (key & Has.Mesh && ((written | before) & Found.PROJECTIVE || lacksTransform))
      written |= takeAllK(page, first, end)
    markChanged(tables, page.index, written & 255)
    // A Transform3D swings the position of a Transform4D round.
    const moved = written & 255 & ~(key & Has.Transform4D ? TURNS_4D : TURNS)
    const found = written | before
    const inOneTransform = (key & BOTH) !== BOTH && !(found & Found.PROJECTIVE)
    if (found & Found.SPOILT) noteChange(page, Change.BOUNDS)
    else if (moved) noteChange(page, inOneTransform && !(moved & ~POSITIONS) ? Change.POSITIONS : Change.BOUNDS)
    page.found = (written & ~255) | (key & Has.Static || end - first < page.count ? before : 0)
  }
})

export const mayBeSpoilt = (page: Page): boolean => (page.found & Found.SPOILT) !== 0
