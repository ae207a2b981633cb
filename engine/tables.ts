// Entities' own colours and transforms, and parents' matrices, as the GPU reads them. Each is indexed by slot.

/** Slots in a page, which is a row of the GPU's texture. */
export const PAGE_SIZE = 256

/** The tables that go to the GPU. The first eight have four floats for each slot, and lie side by side in a row. */
export const TABLE_NAMES = [
  'colors',
  'positions3D',
  'rotations3D',
  'scales3D',
  'positions4D',
  'lefts',
  'rights',
  'scales4D',
  'matrices',
] as const

/** The same, as bits of a set. */
export const Table = {
  COLOR: 1,
  POSITION_3D: 2,
  ROTATION_3D: 4,
  SCALE_3D: 8,
  POSITION_4D: 16,
  LEFT: 32,
  RIGHT: 64,
  SCALE_4D: 128,
  MATRIX: 256,
} as const

export interface Tables {
  colors: Float32Array
  /** The same bytes. Comparing two floats as one double halves the work. */
  colorPairs: Float64Array
  /** xyz, and the slot of the parent's matrix. */
  positions3D: Float32Array
  rotations3D: Float32Array
  /** xyz, and `mesh.wPerspective`. */
  scales3D: Float32Array
  positions4D: Float32Array
  /** A rotor's two halves. */
  lefts: Float32Array
  rights: Float32Array
  scales4D: Float32Array
  /** An affine4 for each slot in a page of matrices, which holds nothing else. Slot 0 has the identity. */
  matrices: Float32Array
  /** Of each matrix: its `Kind`, and the most that it lengthens a vector (one with no w, unless it is IS_4D). */
  matrixKinds: Uint8Array
  maxScales: Float32Array
  /** Whose each slot is, or 0. */
  entities: Int32Array
  /** The number of the pass that last changed each slot. */
  stamps: Int32Array
  /** For each page, how many of its slots are drawn from. */
  lengths: number[]
  /** For each table of each page: the `version` at its last change, or 0 if it has nothing to draw from. */
  versions: number[]
  version: number
}

/** The next value of a counter. It wraps while it is still a small integer, which needs no room on the heap. */
export function next(counter: number): number {
  return (counter + 1) & 0xfffffff
}

export function markChanged(tables: Tables, page: number, bits: number): void {
  if (bits === 0 || tables.lengths[page] === 0) return
  const { versions } = tables
  const version = next(tables.version) || 1
  tables.version = version
  for (let rest = bits; rest; rest &= rest - 1)
    versions[page * TABLE_NAMES.length + 31 - Math.clz32(rest & -rest)] = version
}

function allocate(slots: number): Tables {
  const floats = (size = 4): Float32Array => new Float32Array(slots * size)
  const colors = floats()
  return {
    colors,
    colorPairs: new Float64Array(colors.buffer),
    positions3D: floats(),
    rotations3D: floats(),
    scales3D: floats(),
    positions4D: floats(),
    lefts: floats(),
    rights: floats(),
    scales4D: floats(),
    matrices: floats(20),
    matrixKinds: new Uint8Array(slots),
    maxScales: floats(1),
    entities: new Int32Array(slots),
    stamps: new Int32Array(slots),
    lengths: [],
    versions: [],
    version: 0,
  }
}

/** Adds a page whose slots all hold the transform that moves nothing, and returns its index. It may replace the arrays. */
export function addPage(tables: Tables): number {
  const page = tables.lengths.push(0) - 1
  const first = page * PAGE_SIZE
  if (first === tables.stamps.length) {
    for (const [name, grown] of Object.entries(allocate(first * 2))) {
      if (!grown.buffer) continue
      grown.set(tables[name as keyof Tables])
      Object.assign(tables, { [name]: grown })
    }
  }
  const { rotations3D, scales3D, lefts, rights, scales4D } = tables
  for (let at = first * 4; at < (first + PAGE_SIZE) * 4; at += 4) {
    rotations3D[at + 3] = lefts[at + 3] = rights[at + 3] = scales4D[at + 3] = 1
    for (let i = at; i < at + 3; i++) scales3D[i] = scales4D[i] = 1
  }
  for (const _ of TABLE_NAMES) tables.versions.push(0)
  return page
}

/** Most worlds never outgrow this, and V8 compiles arrays that are never replaced into the loops. */
export function createTables(capacity: number): Tables {
  const tables = allocate(Math.min(Math.ceil((capacity * 1.25) / PAGE_SIZE) + 8, 4096) * PAGE_SIZE)
  tables.lengths[addPage(tables)] = tables.maxScales[0] = 1
  for (let i = 0; i < 20; i += 5) tables.matrices[i] = 1
  markChanged(tables, 0, Table.MATRIX)
  return tables
}
