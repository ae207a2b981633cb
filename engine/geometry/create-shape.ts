import { type Check, color, describe, fields, invalid, isList, point, text, vectorOf } from '../check.js'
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

export function rowsOf(check: Check<number[]>): Check<number[][]> {
  return (value, path) => {
    if (!Array.isArray(value)) throw invalid(path, 'an array of rows of numbers', value)
    return Array.from(value, (row, i) => check(row, `${path}[${i}]`))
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

function attribute(rows: number[][] | undefined, path: string, count: number): Float32Array | null {
  return rows ? new Float32Array(checkRowCount(rows, path, count).flat()) : null
}

/** A shape from rows of numbers, which are checked and copied. */
export function createShape(init: ShapeInit): Shape {
  const given = fields(init, 'shape', {
    name: text,
    positions: rowsOf(point),
    colors: rowsOf(color),
    normals: rowsOf(point),
    uvs: rowsOf(vectorOf(2)),
    edges: rowsOf(indexRow('two vertex indices', 2, 2)),
    faces: rowsOf(indexRow('three or more vertex indices', 3)),
    cells: rowsOf(indexRow('four or more face indices', 4)),
    faceColors: rowsOf(color),
    cellColors: rowsOf(color),
  })
  const { positions, edges = [], faces = [], cells = [] } = given
  if (!positions) throw invalid('shape.positions', 'an array of rows of numbers', positions)
  checkIndices(edges, 'shape.edges', positions.length, 'vertices')
  checkIndices(faces, 'shape.faces', positions.length, 'vertices')
  checkIndices(cells, 'shape.cells', faces.length, 'faces')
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
    cornerUvs: uvs && new Float32Array(cycles.items.length * 2).map((_, i) => uvs[cycles.items[i >> 1] * 2 + (i & 1)]),
  })
}
