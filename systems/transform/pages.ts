// Hands out the slots of the tables. Entities with the same components share pages, whatever their ids, so a loop over a
// page has nothing to decide, and what stays still is never uploaded with what moves.
import { Has } from '../../ecs/store.js'
import { addPage, markChanged, next, PAGE_SIZE, TABLE_NAMES, Table, type Tables } from '../../engine/tables.js'

/** The bits of `Has` that decide an entity's pool. */
export const POOL_BITS = Has.Transform3D | Has.Transform4D | Has.Mesh | Has.Static

/** The key of the pool that holds parents' matrices. */
export const MATRICES = 32

export interface Page {
  /** Its row in the tables. */
  index: number
  /** Of its pool. */
  key: number
  /** The slots in use, with any holes among them. */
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
  /** Each pass over the entities has a number of its own. */
  now: number
  /** By entity. 0 is none. */
  slotOf: Int32Array
  /** Slots that the last frame may still draw. */
  released: number[]
}

function createPage(index: number, key: number): Page {
  return { index, key, count: 0, moves: 0, changes: 0, parent: 0, found: 0 }
}

export function createPages(tables: Tables, ids: number): Pages {
  return { tables, all: [createPage(0, 0)], moving: [], pools: [], now: 0, slotOf: new Int32Array(ids), released: [] }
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
  if (page.key & (Has.Mesh | MATRICES)) tables.lengths[page.index] = count
}

function occupy({ all, tables }: Pages, slot: number, eid: number): number {
  const page = all[slot >> 8]
  tables.entities[slot] = eid
  noteChange(page, Change.MEMBERS)
  markChanged(tables, page.index, page.key === MATRICES ? Table.MATRIX : Table.MATRIX - 1)
  return slot
}

/** By several pages at a time, since pages that lie together are uploaded together. */
function growPool({ tables, all, moving }: Pages, pool: Pool, key: number): void {
  for (let more = Math.min(pool.pages.length >> 2, 15); more >= 0; more--) {
    const added = createPage(addPage(tables), key)
    for (const list of isMoving(key) ? [all, pool.pages, moving] : [all, pool.pages]) list.push(added)
  }
}

export function takeSlot(pages: Pages, key: number, eid: number): number {
  pages.pools[key] ??= { pages: [], size: 0, holes: [] }
  const pool = pages.pools[key]
  const hole = pool.holes.pop()
  if (hole) return occupy(pages, hole, eid)
  if (pool.size === pool.pages.length * PAGE_SIZE) growPool(pages, pool, key)
  const page = pool.pages[pool.size++ >> 8]
  setCount(pages, page, page.count + 1)
  return occupy(pages, page.index * PAGE_SIZE + page.count - 1, eid)
}

export function releaseSlot(pages: Pages, slot: number): void {
  if (slot === 0) return
  pages.tables.entities[slot] = 0
  noteChange(pages.all[slot >> 8], Change.MEMBERS)
  pages.released.push(slot)
}

/** Shortens the pool until the hole is past its end, or has been given its last entity. */
function closeHole(pages: Pages, pool: Pool, hole: number): void {
  const page = pages.all[hole >> 8]
  const { tables } = pages
  const { entities, stamps } = tables
  while ((hole & 255) < page.count && entities[hole] === 0) {
    const last = pool.pages[--pool.size >> 8]
    const { parent } = last
    setCount(pages, last, last.count - 1)
    noteChange(last, Change.MEMBERS)
    const from = last.index * PAGE_SIZE + last.count
    const eid = entities[from]
    if (eid === 0) continue
    entities[from] = 0
    for (let i = 0; i < 8; i++) tables[TABLE_NAMES[i]].copyWithin(hole * 4, from * 4, from * 4 + 4)
    stamps[hole] = pages.now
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
