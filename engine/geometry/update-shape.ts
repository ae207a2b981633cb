import { type Check, color, fields, isList, orNull, point } from '../check.js'
import type { Numbers } from '../math/types.js'
import { checkRowCount, inRunsOf, type OrPacked, rowsOf } from './create-shape.js'
import { refit } from './refit.js'
import { buildShape, checkShape, type Shape } from './shape.js'

/** Rows as in `createShape`, one for each vertex. What is left out stays as it is, and null takes it away. */
export interface ShapeChanges {
  positions?: readonly Numbers[]
  colors?: readonly Numbers[] | null
  normals?: readonly Numbers[] | null
}

/** Copies rows of three or four numbers from `low` to `high`, or runs of four. False if they are anything else. */
function pack(out: Float64Array, value: unknown, low: number, high: number, fourth: number): boolean {
  if (!isList(value)) return false
  if (Array.isArray(value)) {
    if (value.length * 4 !== out.length) return false
    for (let i = 0; i < value.length; i++) {
      const row: unknown = value[i]
      if (!isList(row) || row.length < 3 || row.length > 4) return false
      out[i * 4 + 3] = fourth
      for (let k = 0; k < row.length; k++) {
        const number = row[k]
        if (typeof number !== 'number') return false
        out[i * 4 + k] = number
      }
    }
  } else if (value.length === out.length && typeof value[0] === 'number') out.set(value as Numbers)
  else return false
  for (let i = 0; i < out.length; i++) if (!(out[i] >= low && out[i] <= high)) return false
  return true
}

/** A check for a row at each vertex. It may run every frame, so `check` sees the rows only to say what is wrong. */
function perVertex(
  count: number,
  check: Check<number[]>,
  low: number,
  high: number,
  fourth: number,
): Check<Float64Array> {
  return (value, path) => {
    const out = new Float64Array(count * 4)
    if (!pack(out, value, low, high, fourth))
      out.set(checkRowCount(rowsOf(check, inRunsOf(4))(value, path), path, count).flat())
    return out
  }
}

/** Changes a shape's vertices in place, for every entity and world that uses it. Its faces and cells stay. */
export function updateShape(shape: Shape, changes: OrPacked<ShapeChanges>): void {
  const { vertices } = checkShape(shape, 'shape').counts
  const vectors = perVertex(vertices, point, -Number.MAX_VALUE, Number.MAX_VALUE, 0)
  const { positions, colors, normals } = fields(changes, 'changes', {
    positions: vectors,
    colors: orNull(perVertex(vertices, color, 0, 1, 1)),
    normals: orNull(vectors),
  })
  const updated = buildShape({
    ...shape,
    ...(positions && { positions }),
    ...(colors !== undefined && { colors: colors && new Float32Array(colors) }),
    ...(normals !== undefined && { normals: normals && new Float32Array(normals), cornerNormals: null }),
  })
  refit(shape, updated)
  Object.assign(shape, updated, { version: shape.version + 1 })
}
