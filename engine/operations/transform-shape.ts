import { fields, invalid, isList, point, vectorOf } from '../check.js'
import { vertexAt } from '../geometry/flat.js'
import { checkShape, type Shape } from '../geometry/shape.js'
import * as affine4 from '../math/affine4.js'
import { tryInvert4x4 } from '../math/invert.js'
import { rotationOf, scaleOf } from '../math/transform-checks.js'
import type { Angles, Numbers } from '../math/types.js'
import { cross, dot, normalize } from '../math/vec4.js'
import { copyShape } from './copy-shape.js'

/** Scale, then rotation, then position. */
export interface TransformParts {
  /** xyz or xyzw. Default [0, 0, 0, 0]. */
  position?: Numbers
  /** A rotor, or radians that apply in the order xy, yz, xz, yw, xw, zw. */
  rotation?: Numbers | Angles
  /** xyzw, or one number for all. Default 1. */
  scale?: Numbers | number
}

function affineOf(value: unknown): Float64Array {
  const out = affine4.create()
  if (isList(value)) {
    const matrix = vectorOf(16, 20)(value, 'transformShape.matrix')
    return matrix.length === 16 ? affine4.fromMat4(out, matrix) : new Float64Array(matrix)
  }
  const parts = fields(value, 'transformShape', { position: point, rotation: rotationOf(8), scale: scaleOf(4) })
  const { position = [0, 0, 0, 0], rotation = [0, 0, 0, 1, 0, 0, 0, 1], scale = [1, 1, 1, 1] } = parts
  return affine4.compose(out, position, rotation, scale)
}

/** By the inverse transpose, which keeps them outward under a mirror. A flattened shape has none. */
function moveNormals(normals: Float32Array | null, matrix: Numbers): Float32Array | null {
  const inverse = new Float64Array(16)
  if (!normals || !tryInvert4x4(inverse, matrix)) return null
  const columns = [0, 1, 2, 3].map((column) => vertexAt(inverse, column))
  const moved = new Float32Array(normals.length)
  for (let i = 0; i < normals.length / 4; i++) {
    const normal = vertexAt(normals, i)
    const turned = columns.map((column) => dot(column, normal))
    moved.set(normalize(turned, turned), i * 4)
  }
  return moved
}

/** Reverses each face, in place. */
function rewind({ faces, cornerNormals, cornerUvs }: Shape): void {
  for (const values of [faces.items, cornerNormals, cornerUvs]) {
    if (!values) continue
    const size = values.length / faces.items.length
    for (let face = 1; face < faces.starts.length; face++) {
      const row = values.subarray(faces.starts[face - 1] * size, faces.starts[face] * size).reverse()
      for (let at = 0; at < row.length; at += size) row.subarray(at, at + size).reverse()
    }
  }
}

/**
 * The shape moved by a `Mat4` (which leaves w alone), by the 20 numbers of an `affine4`, or by parts. Under a mirror,
 * normals stay outward, and the faces of a 3D shape stay wound as they were when seen from outside.
 */
export function transformShape(shape: Shape, matrixOrParts: Numbers | TransformParts): Shape {
  checkShape(shape, 'transformShape.shape')
  const matrix = affineOf(matrixOrParts)
  const positions = new Float64Array(shape.positions.length)
  for (let vertex = 0; vertex < shape.counts.vertices; vertex++) {
    const position = vertexAt(shape.positions, vertex)
    positions.set(affine4.transformPoint(position, matrix, position), vertex * 4)
  }
  const normals = moveNormals(shape.normals, matrix)
  const moved = copyShape(shape, { positions, normals, cornerNormals: moveNormals(shape.cornerNormals, matrix) })
  if (!Number.isFinite(moved.radius)) throw invalid("transformShape: the result's radius", 'finite', moved.radius)
  const volume = cross([0, 0, 0, 0], vertexAt(matrix, 0), vertexAt(matrix, 1), vertexAt(matrix, 2))[3]
  if (shape.is3D && moved.is3D && volume < 0) rewind(moved)
  return moved
}
