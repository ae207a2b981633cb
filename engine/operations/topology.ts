// How a shape's vertices, faces and cells hang together.
import { GlomeError } from '../errors.js'
import { centroid, vertexAt } from '../geometry/flat.js'
import { type IndexLists, listAt, listCount } from '../geometry/index-lists.js'
import type { Shape } from '../geometry/shape.js'

export function rowsIn(lists: IndexLists): number[][] {
  return Array.from({ length: listCount(lists) }, (_, row) => Array.from(listAt(lists, row)))
}

export function edgePairs({ edges }: Shape): number[][] {
  return Array.from({ length: edges.length / 2 }, (_, i) => [edges[i * 2], edges[i * 2 + 1]])
}

/** Each item of a cycle with the next. */
export function sidesOf<T>(cycle: readonly T[]): T[][] {
  return cycle.map((item, i) => [item, cycle[(i + 1) % cycle.length]])
}

/** The distinct vertices of some faces. */
export function verticesOf(shape: Shape, faces: readonly number[]): number[] {
  return [...new Set(faces.flatMap((face) => Array.from(listAt(shape.faces, face))))]
}

export function centreOf(shape: Shape, vertices: readonly number[]): number[] {
  return centroid(vertices.map((vertex) => vertexAt(shape.positions, vertex)))
}

/** Each cell's faces or, in a shape with no cells, each face alone. */
export function cellsOrFaces(shape: Shape, path: string): number[][] {
  if (!shape.counts.faces) throw new GlomeError('invalid-value', `${path} has no cells or faces to work on.`)
  return shape.counts.cells ? rowsIn(shape.cells) : Array.from({ length: shape.counts.faces }, (_, face) => [face])
}

/** For each key, the rows that hold it. */
export function rowsByKey(rows: readonly number[][]): Map<number, number[]> {
  const holders = new Map<number, number[]>()
  rows.forEach((keys, row) => {
    for (const key of keys) {
      if (!holders.has(key)) holders.set(key, [])
      holders.get(key)?.push(row)
    }
  })
  return holders
}
