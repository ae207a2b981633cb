// Copies entities' own transforms into the tables, as float32, and notes what has changed. Each loop takes a part of a
// page, and returns the bits of the tables that it has written.
import type { World } from '../../components/core.js'
import { Has } from '../../ecs/store.js'
import { perWorld } from '../../ecs/world.js'
import { bitOf, markChanged, PAGE_FLOATS, Table } from '../../engine/tables.js'
import { entityLoop } from './entity-loop.js'
import { noteMove, type Page } from './pages.js'
import { placementOf } from './placement.js'

/** One more bit: some rotation cannot be used. */
const SPOILT = 256

/** Whether a shader could divide by this squared length of a rotation. */
export const isUsable = (norm: number): boolean => norm > 1e-30 && norm < 1e30

const { fround } = Math

const take3D = entityLoop((arrays, world) => {
  const placement = placementOf(world)
  const { POSITION_3D: POSITION, ROTATION_3D: ROTATION, SCALE_3D: SCALE } = Table
  const [MOVED, TURNED, SCALED] = [POSITION, ROTATION, SCALE].map(bitOf)
  return function takeAll3D({ index, entities }: Page, first: number, end: number): number {
    const { position3D: position, rotation3D: rotation, scale3D: scale, changedAt } = arrays
    const { now, tables } = placement
    const { data } = tables
    let written = 0
    for (let i = first; i < end; i++) {
      const eid = entities[i] & 0xffffff
      const at = (index * PAGE_FLOATS + i * 4) & 0x3fffffff
      const pz = fround(position[eid * 3 + 2])
      const py = fround(position[eid * 3 + 1])
      const px = fround(position[eid * 3])
      if (data[at + POSITION + 2] !== pz || data[at + POSITION + 1] !== py || data[at + POSITION] !== px) {
        data[at + POSITION + 2] = pz
        data[at + POSITION + 1] = py
        data[at + POSITION] = px
        changedAt[eid] = now
        written |= MOVED
      }
      const sz = fround(scale[eid * 3 + 2])
      const sy = fround(scale[eid * 3 + 1])
      const sx = fround(scale[eid * 3])
      if (data[at + SCALE + 2] !== sz || data[at + SCALE + 1] !== sy || data[at + SCALE] !== sx) {
        data[at + SCALE + 2] = sz
        data[at + SCALE + 1] = sy
        data[at + SCALE] = sx
        changedAt[eid] = now
        written |= SCALED
      }
      const w = rotation[eid * 4 + 3]
      const z = rotation[eid * 4 + 2]
      const y = rotation[eid * 4 + 1]
      const x = rotation[eid * 4]
      if (!isUsable(x * x + y * y + z * z + w * w)) written |= SPOILT
      const to = at + ROTATION
      if (
        data[to + 3] !== fround(w) ||
        data[to + 2] !== fround(z) ||
        data[to + 1] !== fround(y) ||
        data[to] !== fround(x)
      ) {
        data[to + 3] = w
        data[to + 2] = z
        data[to + 1] = y
        data[to] = x
        changedAt[eid] = now
        written |= TURNED
      }
    }
    return written
  }
})

/** Copies four numbers, and returns 1 if that changed them. */
function copy(data: Float32Array, to: number, column: Float64Array, from: number): number {
  const w = fround(column[from + 3])
  const z = fround(column[from + 2])
  const y = fround(column[from + 1])
  const x = fround(column[from])
  if (data[to + 3] === w && data[to + 2] === z && data[to + 1] === y && data[to] === x) return 0
  data[to + 3] = w
  data[to + 2] = z
  data[to + 1] = y
  data[to] = x
  return 1
}

const take4D = entityLoop((arrays, world) => {
  const placement = placementOf(world)
  const { POSITION_4D: POSITION, LEFT, RIGHT, SCALE_4D: SCALE } = Table
  const [MOVED, TURNED_LEFT, TURNED_RIGHT, SCALED] = [POSITION, LEFT, RIGHT, SCALE].map(bitOf)
  return function takeAll4D({ index, entities }: Page, first: number, end: number): number {
    const { position4D: position, rotation4D: rotation, scale4D: scale, changedAt } = arrays
    const { now, tables } = placement
    const { data } = tables
    let written = 0
    for (let i = first; i < end; i++) {
      const eid = entities[i] & 0xffffff
      const at = (index * PAGE_FLOATS + i * 4) & 0x3fffffff
      const bits =
        (copy(data, at + POSITION, position, eid * 4) * MOVED) |
        (copy(data, at + LEFT, rotation, eid * 8) * TURNED_LEFT) |
        (copy(data, at + RIGHT, rotation, eid * 8 + 4) * TURNED_RIGHT) |
        (copy(data, at + SCALE, scale, eid * 4) * SCALED)
      if (bits !== 0) changedAt[eid] = now
      let left = 0
      let right = 0
      for (let j = eid * 8; j < eid * 8 + 4; j++) {
        left += rotation[j] * rotation[j]
        right += rotation[j + 4] * rotation[j + 4]
      }
      written |= isUsable(left * right) ? bits : bits | SPOILT
    }
    return written
  }
})

const takeWPerspective = entityLoop((arrays, world) => {
  const placement = placementOf(world)
  const K = Table.SCALE_3D + 3
  return function takeAllWPerspective({ index, entities }: Page, first: number, end: number): number {
    const { wPerspective, changedAt } = arrays
    const { data } = placement.tables
    let written = 0
    for (let i = first; i < end; i++) {
      const eid = entities[i] & 0xffffff
      const at = (index * PAGE_FLOATS + i * 4 + K) & 0x3fffffff
      const k = fround(wPerspective[eid])
      if (data[at] === k) continue
      if (data[at] === 0 || k === 0) placement.unbatched.add(eid)
      data[at] = k
      changedAt[eid] = placement.now
      written = bitOf(K)
    }
    return written
  }
})

const TURNS_4D = bitOf(Table.LEFT) | bitOf(Table.RIGHT)
const TURNS = TURNS_4D | bitOf(Table.ROTATION_3D)

/** Reads the slots from `first` to `end` of a page from the columns. */
export const takePoses = perWorld((world: World) => {
  const loops = [take3D(world), take4D(world), takeWPerspective(world)]
  return (page: Page, first: number, end: number): void => {
    const { key } = page
    let written = key & Has.Transform3D ? loops[0](page, first, end) : 0
    if (key & Has.Transform4D) written |= loops[1](page, first, end)
    if (key & Has.Mesh) written |= loops[2](page, first, end)
    markChanged(world.frame.tables, page.index, written & ~SPOILT)
    // A Transform3D swings the position of a Transform4D round.
    if (written & ~(key & Has.Transform4D ? TURNS_4D : TURNS) || page.spoilt) noteMove(page)
    page.spoilt = (written & SPOILT) !== 0 || (page.spoilt && end - first < page.count)
  }
})
