// The mesh that parametric surfaces share: the unit square of (u, v), cut into quads and welded where it meets itself.
import { type Check, integerIn } from '../check.js'
import { buildShape, type Shape } from '../geometry/shape.js'

/** Three is the fewest that enclose anything. The most makes half a million faces: more is surely a slip. */
export const segmentCount: Check<number> = integerIn(3, 1024)

export interface SurfacePoint {
  /** xyz or xyzw. */
  position: readonly number[]
  /** xyz or xyzw, of length 1. Without it, shading is flat. */
  normal?: readonly number[]
}

export interface Grid {
  name: string
  /** Faces along u: 3 or more if it wraps. */
  columns: number
  /** Faces along v: 3 or more if it wraps, 2 or more between poles. */
  rows: number
  /** Whether u = 1 is u = 0 again. */
  uEnds: 'open' | 'wrap'
  /** The same for v. With `'poles'`, each end is one point, ringed by triangles. */
  vEnds: 'open' | 'wrap' | 'poles'
  /** u and v run from 0 to 1, and are also the uv. Seen from the front, u runs right and v runs up. */
  pointAt(u: number, v: number): SurfacePoint
}

/** Trusts its input. Faces are counter-clockwise from the front. */
export function gridShape({ name, columns, rows, uEnds, vEnds, pointAt }: Grid): Shape {
  const poles = vEnds === 'poles'
  const across = uEnds === 'wrap' ? columns : columns + 1
  const up = vEnds === 'wrap' ? rows : rows + 1
  const isPole = (row: number): boolean => poles && (row === 0 || row === rows)
  const vertexAt = (column: number, row: number): number => {
    if (!poles) return (row % up) * across + (column % across)
    return row === 0 ? 0 : 1 + (row - 1) * across + (row === rows ? 0 : column % across)
  }

  const vertices = vertexAt(across - 1, up - 1) + 1
  const positions = new Float64Array(vertices * 4)
  let normals: Float32Array | null = null
  for (let row = 0; row < up; row++) {
    for (let column = 0; column < (isPole(row) ? 1 : across); column++) {
      const { position, normal } = pointAt(column / columns, row / rows)
      positions.set(position, vertexAt(column, row) * 4)
      if (!normal) continue
      normals ??= new Float32Array(vertices * 4)
      normals.set(normal, vertexAt(column, row) * 4)
    }
  }

  const starts = new Uint32Array(columns * rows + 1)
  const items = new Uint32Array(columns * (rows * 4 - (poles ? 2 : 0)))
  const cornerUvs = new Float32Array(items.length * 2)
  let corners = 0
  const addCorner = (column: number, row: number): void => {
    cornerUvs[corners * 2] = column / columns
    cornerUvs[corners * 2 + 1] = row / rows
    items[corners++] = vertexAt(column, row)
  }
  const addSide = (from: number, to: number, row: number): void => {
    if (isPole(row)) {
      // A pole has every u. Taking the middle of the column keeps the image from twisting round it.
      addCorner((from + to) / 2, row)
    } else {
      addCorner(from, row)
      addCorner(to, row)
    }
  }
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      addSide(column, column + 1, row)
      addSide(column + 1, column, row + 1)
      starts[row * columns + column + 1] = corners
    }
  }
  return buildShape({ name, positions, normals, faces: { starts, items }, cornerUvs })
}
