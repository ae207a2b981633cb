// Copies entities' own transforms into the tables, as float32, and notes what has changed. Each loop takes a part of a
// page, and returns the bits of the tables that it has written.
import type { World } from '../../components/core.js'
import { Has } from '../../ecs/store.js'
import { perWorld } from '../../ecs/world.js'
import { markChanged, Table } from '../../engine/tables.js'
import { entityLoop } from './entity-loop.js'
import { Change, noteChange, type Page } from './pages.js'
import { placementOf } from './placement.js'

/** Two more bits: some rotation cannot be used, and some `mesh.wPerspective` is not 0. */
const Found = { SPOILT: 256, PROJECTIVE: 512 } as const

/** Whether a shader could divide by this squared length of a rotation. */
export const isUsable = (norm: number): boolean => norm > 1e-30 && norm < 1e30

const take3D = entityLoop((arrays, world) => {
  const placement = placementOf(world)
  const { tables } = placement
  const { POSITION_3D: MOVED, ROTATION_3D: TURNED, SCALE_3D: SCALED } = Table
  const { SPOILT, PROJECTIVE } = Found
  return function takeAll3D({ index }: Page, first: number, end: number): number {
    const { position3D: position, rotation3D: rotation, scale3D: scale, wPerspective } = arrays
    const { now } = placement
    const { positions3D, rotations3D, scales3D, entities, stamps } = tables
    const start = (index & 0x1ffff) << 8
    let written = 0
    for (let i = first; i < end; i++) {
      const slot = start + (i & 255)
      const eid = entities[slot] & 0xffffff
      if (eid === 0) continue
      const at = slot * 4
      let changes = 0
      const pz = Math.fround(position[eid * 3 + 2])
      const py = Math.fround(position[eid * 3 + 1])
      const px = Math.fround(position[eid * 3])
      if (positions3D[at + 2] !== pz || positions3D[at + 1] !== py || positions3D[at] !== px) {
        positions3D[at + 2] = pz
        positions3D[at + 1] = py
        positions3D[at] = px
        changes = MOVED
      }
      const sz = Math.fround(scale[eid * 3 + 2])
      const sy = Math.fround(scale[eid * 3 + 1])
      const sx = Math.fround(scale[eid * 3])
      if (scales3D[at + 2] !== sz || scales3D[at + 1] !== sy || scales3D[at] !== sx) {
        scales3D[at + 2] = sz
        scales3D[at + 1] = sy
        scales3D[at] = sx
        changes |= SCALED
      }
      const w = rotation[eid * 4 + 3]
      const z = rotation[eid * 4 + 2]
      const y = rotation[eid * 4 + 1]
      const x = rotation[eid * 4]
      if (
        rotations3D[at + 3] !== Math.fround(w) ||
        rotations3D[at + 2] !== Math.fround(z) ||
        rotations3D[at + 1] !== Math.fround(y) ||
        rotations3D[at] !== Math.fround(x)
      ) {
        rotations3D[at + 3] = w
        rotations3D[at + 2] = z
        rotations3D[at + 1] = y
        rotations3D[at] = x
        changes |= TURNED
      }
      if (changes !== 0) stamps[slot] = now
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

export function normAt(numbers: Float32Array, at: number): number {
  return numbers[at + 3] ** 2 + numbers[at + 2] ** 2 + numbers[at + 1] ** 2 + numbers[at] ** 2
}

const take4D = entityLoop((arrays, world) => {
  const placement = placementOf(world)
  const { tables } = placement
  const { POSITION_4D: MOVED, LEFT, RIGHT, SCALE_4D: SCALED } = Table
  const { SPOILT, PROJECTIVE } = Found
  return function takeAll4D({ index }: Page, first: number, end: number): number {
    const { position4D: position, rotation4D: rotation, scale4D: scale, wPerspective } = arrays
    const { now } = placement
    const { positions4D, lefts, rights, scales4D, entities, stamps } = tables
    const start = (index & 0x1ffff) << 8
    let written = 0
    for (let i = first; i < end; i++) {
      const slot = start + (i & 255)
      const eid = entities[slot] & 0xffffff
      if (eid === 0) continue
      const at = slot * 4
      const changes =
        (copy(positions4D, at, position, eid * 4) * MOVED) |
        (copy(lefts, at, rotation, eid * 8) * LEFT) |
        (copy(rights, at, rotation, eid * 8 + 4) * RIGHT) |
        (copy(scales4D, at, scale, eid * 4) * SCALED)
      if (changes !== 0) stamps[slot] = now
      written |= changes
      if (!isUsable(normAt(lefts, at) * normAt(rights, at))) written |= SPOILT
      if (wPerspective[eid] !== 0) written |= PROJECTIVE
    }
    return written
  }
})

const takeWPerspective = entityLoop((arrays, world) => {
  const placement = placementOf(world)
  const { tables } = placement
  const { PROJECTIVE } = Found
  return function takeAllWPerspective({ index }: Page, first: number, end: number): number {
    const { wPerspective } = arrays
    const { scales3D, entities, stamps } = tables
    let written = 0
    for (let slot = (index << 8) + first; slot < (index << 8) + end; slot++) {
      const before = scales3D[slot * 4 + 3]
      const k = Math.fround(wPerspective[entities[slot]])
      if (k !== 0) written |= PROJECTIVE
      if (before === k || entities[slot] === 0) continue
      if (before === 0 || k === 0) placement.unbatched.add(entities[slot])
      scales3D[slot * 4 + 3] = k
      stamps[slot] = placement.now
      written |= Table.SCALE_3D
    }
    return written
  }
})

const BOTH = Has.Transform3D | Has.Transform4D
const POSITIONS = Table.POSITION_3D | Table.POSITION_4D
const TURNS_4D = Table.LEFT | Table.RIGHT
const TURNS = TURNS_4D | Table.ROTATION_3D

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
