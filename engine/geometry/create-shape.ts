import { type Check, color, describe, fields, invalid, isList, orNull, point, text, vectorOf } from '../check.js'
import { GlomeError } from '../errors.js'
import type { Numbers } from '../math/types.js'
import { indexLists } from './index-lists.js'
import { buildShape, type Shape } from './shape.js'

type Rows = readonly Numbers[]

export interface ShapeInit {
  name?: string
  /** xyz or xyzw for each vertex. */
  positions: Rows
  /** rgb or rgba, from 0 to 1, for each vertex. */
  colors?: Rows
  /** xyz or xyzw for each vertex. Without them, shading is flat. */
  normals?: Rows
  /** uv for each vertex; (0, 0) is an image's bottom left. */
  uvs?: Rows
  /** Vertex pairs. By default, the sides of the faces. */
  edges?: Rows
  /** Cycles of three or more vertices, wound either way. */
  faces?: Rows
  /** Lists of four or more faces, in any order. */
  cells?: Rows
  /** rgb or rgba for each face. */
  faceColors?: Rows
  /** rgb or rgba for each cell. */
  cellColors?: Rows
}

/** Each key also takes the packed form that a shape's field of that name has. */
export type OrPacked<Init> = { [Key in keyof Init]: Init[Key] | Shape[Key & keyof Shape] }

/** For each entry of `faces.items`, as in a `Shape`. */
interface CornerInit {
  cornerNormals?: Rows
  cornerUvs?: Rows
}

function isTyped(value: unknown): value is Float64Array {
  return isList(value) && !Array.isArray(value)
}

/** Turns the packed form of a shape's field into rows, and leaves any other value alone. */
type Unpack = (value: unknown, path: string) => unknown

export function inRunsOf(size: number): Unpack {
  return (value, path) => {
    if (!isTyped(value)) return value
    if (value.length % size) throw invalid(path, `rows, or a typed array with ${size} numbers for each row`, value)
    return Array.from({ length: value.length / size }, (_, i) => value.subarray(i * size, (i + 1) * size))
  }
}

/** No count tells flat xyz from flat xyzw here, so the Float32Array of xyz that other engines use must not pass. */
const unpackPositions: Unpack = (value, path) => {
  if (isTyped(value) && value[Symbol.toStringTag] !== 'Float64Array') {
    throw invalid(path, 'rows of xyz or xyzw, or a Float64Array of xyzw', value)
  }
  return inRunsOf(4)(value, path)
}

const unpackLists: Unpack = (value, path) => {
  const { starts, items } = (value ?? {}) as Record<string, unknown>
  if (!isTyped(starts) || !isTyped(items)) return value
  const rises = starts.every((start, i) => (i ? Number.isInteger(start) && start >= starts[i - 1] : start === 0))
  if (!rises || starts.at(-1) !== items.length) {
    throw invalid(`${path}.starts`, `whole numbers that rise from 0 to ${items.length}, the length of items`, starts)
  }
  return Array.from({ length: starts.length - 1 }, (_, i) => items.subarray(starts[i], starts[i + 1]))
}

export function rowsOf(check: Check<number[]>, unpack?: Unpack): Check<number[][]> {
  return (value, path) => {
    const rows = unpack ? unpack(value, path) : value
    if (!Array.isArray(rows)) throw invalid(path, 'an array of rows of numbers', value)
    return Array.from(rows, (row, i) => check(row, `${path}[${i}]`))
  }
}

function indexRow(expected: string, fewest: number, most = Infinity): Check<number[]> {
  return (value, path) => {
    if (!isList(value) || value.length < fewest || value.length > most) throw invalid(path, expected, value)
    return Array.from(value) as number[]
  }
}

function checkIndices(rows: number[][], path: string, count: number, things: string): void {
  rows.forEach((row, i) => {
    for (const index of row) {
      if (Number.isInteger(index) && index >= 0 && index < count) continue
      const cause = `uses index ${describe(index)}, but there are ${count} ${things}, counted from 0`
      throw new GlomeError('index-out-of-range', `${path}[${i}] ${cause}.`)
    }
  })
}

export function checkRowCount(rows: number[][], path: string, count: number): number[][] {
  if (rows.length !== count) throw invalid(path, `${count} rows`, rows.length)
  return rows
}

function attribute(rows: number[][] | null | undefined, path: string, count: number): Float32Array | null {
  return rows ? new Float32Array(checkRowCount(rows, path, count).flat()) : null
}

/** A shape from rows of numbers, or from another shape's arrays. They are checked and copied. */
export function createShape(init: OrPacked<ShapeInit & CornerInit>): Shape {
  const colors = orNull(rowsOf(color, inRunsOf(4)))
  const normals = orNull(rowsOf(point, inRunsOf(4)))
  const uvRows = rowsOf(vectorOf(2), inRunsOf(2))
  const given = fields(init, 'shape', {
    name: text,
    positions: rowsOf(point, unpackPositions),
    colors,
    normals,
    uvs: uvRows,
    edges: rowsOf(indexRow('two vertex indices', 2, 2), inRunsOf(2)),
    faces: rowsOf(indexRow('three or more vertex indices', 3), unpackLists),
    cells: rowsOf(indexRow('four or more face indices', 4), unpackLists),
    faceColors: colors,
    cellColors: colors,
    cornerNormals: normals,
    cornerUvs: orNull(uvRows),
  })
  const { positions, edges = [], faces = [], cells = [] } = given
  if (!positions) throw invalid('shape.positions', 'an array of rows of numbers', positions)
  checkIndices(edges, 'shape.edges', positions.length, 'vertices')
  checkIndices(faces, 'shape.faces', positions.length, 'vertices')
  checkIndices(cells, 'shape.cells', faces.length, 'faces')
  if (given.uvs && given.cornerUvs) throw new GlomeError('invalid-value', 'shape takes uvs or cornerUvs, not both.')
  const cycles = indexLists(faces)
  const uvs = attribute(given.uvs, 'shape.uvs', positions.length)
  return buildShape({
    name: given.name,
    positions: new Float64Array(positions.flat()),
    edges: edges.length ? new Uint32Array(edges.flat()) : undefined,
    faces: cycles,
    cells: indexLists(cells),
    colors: attribute(given.colors, 'shape.colors', positions.length),
    normals: attribute(given.normals, 'shape.normals', positions.length),
    faceColors: attribute(given.faceColors, 'shape.faceColors', faces.length),
    cellColors: attribute(given.cellColors, 'shape.cellColors', cells.length),
    cornerNormals: attribute(given.cornerNormals, 'shape.cornerNormals', cycles.items.length),
    cornerUvs: uvs
      ? new Float32Array(cycles.items.length * 2).map((_, i) => uvs[cycles.items[i >> 1] * 2 + (i & 1)])
      : attribute(given.cornerUvs, 'shape.cornerUvs', cycles.items.length),
  })
}
