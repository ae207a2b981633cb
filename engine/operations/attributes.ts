// Reading a shape's optional parts, with the value that stands for "none" where it has none.
import { vertexAt } from '../geometry/flat.js'
import { listAt } from '../geometry/index-lists.js'
import type { Shape } from '../geometry/shape.js'

/** A vertex as one face sees it. */
export interface Corner {
  vertex: number
  normal: number[]
  uv: number[]
}

/** A zero normal is shaded flat. */
export function normalAt({ normals }: Shape, vertex: number): number[] {
  return normals ? vertexAt(normals, vertex) : [0, 0, 0, 0]
}

export function cornersOf(shape: Shape, face: number): Corner[] {
  const { faces, cornerNormals, cornerUvs } = shape
  return Array.from(listAt(faces, face), (vertex, i) => {
    const corner = faces.starts[face] + i
    return {
      vertex,
      normal: cornerNormals ? vertexAt(cornerNormals, corner) : normalAt(shape, vertex),
      uv: cornerUvs ? [cornerUvs[corner * 2], cornerUvs[corner * 2 + 1]] : [0, 0],
    }
  })
}
