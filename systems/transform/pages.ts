// Hands out the slots of the tables. Entities with the same components share pages, whatever their ids, so a loop over a
// page has nothing to decide, and what stays still is never uploaded with what moves.
import { Has } from '../../ecs/store.js'
import {
  addPage,
  markChanged,
  next,
  PAGE_SIZE,
  startOf,
  TABLE_COUNT,
  TABLE_FLOATS,
  type Tables,
} from '../../engine/tables.js'

/** The bits of `Has` that decide an entity's pool. */
export const POOL_BITS = Has.Transform3D | Has.Transform4D | Has.Mesh | Has.Static

/** The key of the pool that holds parents' matrices. */
export const MATRICES = 32

export interface Page {
  /** Its row in the tables. */
  index: number
  /** Of its pool. */
  key: number
  /** By slot, up to `count`. 0 is a hole. */
  entities: Int32Array
  count: number
  /** It moves on whenever the members change, or their bounds in the world. A turn about a member's own origin is neither. */
  moves: number
  /** Bits of `Change`, since the model-view system last looked. Moving with a parent that all members share sets none. */
  changes: number
  /** The parent that they all share; 0 if no member has one; or MIXED, which may also mean that nobody has looked. */
  parent: number
  /** What `takePoses` last found in it. */
  found: number
}

export const MIXED = -1

/** Each takes in those before it. POSITIONS means that the members' bounds have only moved along with those. */
export const Change = { POSITIONS: 1, BOUNDS: 2, MEMBERS: 4 } as const

interface Pool {
  pages: Page[]
  /** The slots up to the last in use. */
  size: number
  holes: number[]
}

export interface Pages {
  tables: Tables
  /** By index. Page 0 has no entities. */
  all: Page[]
  /** Those that each step reads. */
  moving: Page[]
  pools: Pool[]
  /** By entity. 0 is none. */
  slotOf: Int32Array
  /** Slots that the last frame may still draw. */
  released: number[]
}

function createPage(index: number, key: number): Page {
  return {
    index,
    key,
    entities: new Int32Array(PAGE_SIZE),
    count: 0,
    moves: 0,
    changes: 0,
    parent: 0,
    found: 0,
  }
}

export function createPages(tables: Tables, ids: number): Pages {
  return { tables, all: [createPage(0, 0)], moving: [], pools: [], slotOf: new Int32Array(ids), released: [] }
}

export function noteChange(page: Page, changes: number): void {
  page.moves = next(page.moves)
  page.changes |= changes
}

function isMoving(key: number): boolean {
  return !(key & (Has.Static | MATRICES))
}

function setCount({ tables }: Pages, page: Page, count: number): void {
  page.count = count
  if (count === 0) page.parent = 0
  if (page.key & Has.Mesh) tables.lengths[page.index] = count
  if (page.key === MATRICES) tables.lengths[page.index] = Math.min(count * 5, PAGE_SIZE)
}

function occupy({ all, tables }: Pages, slot: number, eid: number): number {
  const page = all[slot >> 8]
  page.entities[slot & 255] = eid
  noteChange(page, Change.MEMBERS)
  markChanged(tables, page.index, 255)
  return slot
}

export function takeSlot(pages: Pages, key: number, eid: number): number {
  pages.pools[key] ??= { pages: [], size: 0, holes: [] }
  const pool = pages.pools[key]
  const hole = pool.holes.pop()
  if (hole) return occupy(pages, hole, eid)
  // Several at a time, since pages that lie together are uploaded together.
  for (
    let more = pool.size === pool.pages.length * PAGE_SIZE ? 1 + Math.min(pool.pages.length >> 2, 15) : 0;
    more > 0;
    more--
  ) {
    const added = createPage(addPage(pages.tables), key)
    for (const list of [pages.all, pool.pages]) list.push(added)
    if (isMoving(key)) pages.moving.push(added)
  }
  const page = pool.pages[pool.size++ >> 8]
  setCount(pages, page, page.count + 1)
  return occupy(pages, page.index * PAGE_SIZE + page.count - 1, eid)
}

export function releaseSlot(pages: Pages, slot: number): void {
  if (slot === 0) return
  const page = pages.all[slot >> 8]
  page.entities[slot & 255] = 0
  noteChange(page, Change.MEMBERS)
  pages.released.push(slot)
}

/** Shortens the pool until the hole is past its end, or has been given its last entity. */
function closeHole(pages: Pages, pool: Pool, hole: number): void {
  const page = pages.all[hole >> 8]
  const { data, stamps } = pages.tables
  while ((hole & 255) < page.count && page.entities[hole & 255] === 0) {
    const last = pool.pages[--pool.size >> 8]
    const { parent } = last
    setCount(pages, last, last.count - 1)
    noteChange(last, Change.MEMBERS)
    const eid = last.entities[last.count]
    if (eid === 0) continue
    last.entities[last.count] = 0
    const from = startOf(pages.slotOf[eid])
    const to = startOf(hole)
    for (let table = 0; table < TABLE_COUNT * TABLE_FLOATS; table += TABLE_FLOATS) {
      for (let i = table; i < table + 4; i++) data[to + i] = data[from + i]
    }
    stamps[hole] = stamps[pages.slotOf[eid]]
    pages.slotOf[eid] = occupy(pages, hole, eid)
    if (page.parent !== parent) page.parent = MIXED
    page.found |= last.found
  }
}

/** Moving entities close ranks, so that a step costs what there is and not what there was. Other slots stay put. */
export function recycleSlots(pages: Pages): void {
  for (let slot = pages.released.pop(); slot; slot = pages.released.pop()) {
    const { key } = pages.all[slot >> 8]
    if (isMoving(key)) closeHole(pages, pages.pools[key], slot)
    else pages.pools[key].holes.push(slot)
  }
}
