import { type Check, color, fields, orNull, point } from '../check.js'
import type { Numbers } from '../math/types.js'
import { checkRowCount, inRunsOf, type OrPacked, rowsOf } from './create-shape.js'
import { buildShape, checkShape, type Shape } from './shape.js'

/** Rows as in `createShape`, one for each vertex. What is left out stays as it is, and null takes it away. */
export interface ShapeChanges {
  positions?: readonly Numbers[]
  colors?: readonly Numbers[] | null
  normals?: readonly Numbers[] | null
}

/** Changes a shape's vertices in place, for every entity and world that uses it. Its faces and cells stay. */
export function updateShape(shape: Shape, changes: OrPacked<ShapeChanges>): void {
  const { vertices } = checkShape(shape, 'shape').counts
  const perVertex =
    (check: Check<number[]>): Check<number[][]> =>
    (value, path) =>
      checkRowCount(rowsOf(check, inRunsOf(4))(value, path), path, vertices)
  const { positions, colors, normals } = fields(changes, 'changes', {
    positions: perVertex(point),
    colors: orNull(perVertex(color)),
    normals: orNull(perVertex(point)),
  })
  const flat = (rows: number[][] | null): Float32Array | null => rows && new Float32Array(rows.flat())
  const updated = buildShape({
    ...shape,
    ...(positions && { positions: new Float64Array(positions.flat()) }),
    ...(colors !== undefined && { colors: flat(colors) }),
    ...(normals !== undefined && { normals: flat(normals), cornerNormals: null }),
  })
  Object.assign(shape, updated, { version: shape.version + 1 })
}
