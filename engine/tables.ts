// Entities' own colours and transforms, as the GPU reads them: four floats in each of eight tables, at the entity's slot.
// The data is the image of one texture. Each row is a page of slots, and holds the tables side by side.

/** Slots in a page. */
export const PAGE_SIZE = 256

/** Where each table starts in a page, in floats. */
export const Table = {
  COLOR: 0,
  /** xyz, and the slot of the parent's matrix. */
  POSITION_3D: 1024,
  ROTATION_3D: 2048,
  /** xyz, and `mesh.wPerspective`. */
  SCALE_3D: 3072,
  POSITION_4D: 4096,
  /** A rotor's two halves. */
  LEFT: 5120,
  RIGHT: 6144,
  SCALE_4D: 7168,
} as const

export const TABLE_FLOATS = 1024
export const TABLE_COUNT = 8
export const PAGE_FLOATS = 8192

/** A parent's matrix has a slot too, in a page of matrices. Those lie end to end, over the first five tables. */
export const MATRIX_TABLES = 0b11111

export interface Tables {
  data: Float32Array
  /** The same bytes. Comparing two floats as one double halves the work. */
  pairs: Float64Array
  /** For each slot, the number of the pass that last changed it. */
  stamps: Int32Array
  /** For each page, how many texels of a table are drawn from. */
  lengths: number[]
  /** For each table of each page, the `version` at its last change. The renderer uploads those that differ. */
  versions: number[]
  /** It changes with any page that is drawn from. */
  version: number
}

/** Where a slot's floats start, in the first table. */
export function startOf(slot: number): number {
  return ((slot & ~255) << 5) | ((slot & 255) << 2)
}

/** Where the affine4 in a slot starts. Slot 0 holds the identity. */
export function matrixStartOf(slot: number): number {
  return ((slot & ~255) << 5) + (slot & 255) * 20
}

/** The bit that stands for the table that a float is in, in a set of tables. */
export function bitOf(at: number): number {
  return 1 << ((at >> 10) & 7)
}

/** The next value of a counter. It wraps while it is still a small integer, which needs no room on the heap. */
export function next(counter: number): number {
  return (counter + 1) & 0xfffffff
}

export function markChanged(tables: Tables, page: number, bits: number): void {
  if (bits === 0 || tables.lengths[page] === 0) return
  const { versions } = tables
  const version = next(tables.version)
  tables.version = version
  for (let i = page * TABLE_COUNT, rest = bits; rest; i++, rest >>= 1) if (rest & 1) versions[i] = version
}

/** Adds a page whose slots all hold the transform that moves nothing, and returns its index. It may replace `data`. */
export function addPage(tables: Tables): number {
  const page = tables.lengths.push(0) - 1
  const start = page * PAGE_FLOATS
  if (start === tables.data.length) {
    const grown = new Float32Array(Math.max(start * 2, PAGE_FLOATS * 4))
    grown.set(tables.data)
    tables.data = grown
    tables.pairs = new Float64Array(grown.buffer)
    const stamps = new Int32Array((grown.length / PAGE_FLOATS) * PAGE_SIZE)
    stamps.set(tables.stamps)
    tables.stamps = stamps
  }
  const { data } = tables
  const { ROTATION_3D, SCALE_3D, LEFT, RIGHT, SCALE_4D } = Table
  for (let at = start; at < start + TABLE_FLOATS; at += 4) {
    data[at + ROTATION_3D + 3] = data[at + LEFT + 3] = data[at + RIGHT + 3] = data[at + SCALE_4D + 3] = 1
    for (let i = at; i < at + 3; i++) data[i + SCALE_3D] = data[i + SCALE_4D] = 1
  }
  for (let i = 0; i < TABLE_COUNT; i++) tables.versions.push(0)
  return page
}

export function createTables(): Tables {
  const tables: Tables = {
    data: new Float32Array(0),
    pairs: new Float64Array(0),
    stamps: new Int32Array(0),
    lengths: [],
    versions: [],
    version: 0,
  }
  tables.lengths[addPage(tables)] = 5
  for (let i = 0; i < 20; i++) tables.data[i] = Number(i % 5 === 0)
  return tables
}
