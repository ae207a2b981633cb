import { simplicesOf } from '../../engine/geometry/fill.js'
import { listAt } from '../../engine/geometry/index-lists.js'

function determinant(m) {
  if (m.length === 1) return m[0][0]
  const minor = (column) => m.slice(1).map((row) => row.filter((_, i) => i !== column))
  return m[0].reduce((sum, value, i) => sum + (i % 2 ? -1 : 1) * value * determinant(minor(i)), 0)
}

/** The length, area or volume of a simplex in any space, by its Gram determinant. */
export function content([first, ...others]) {
  const sides = others.map((point) => point.map((value, i) => value - first[i]))
  const gram = sides.map((a) => sides.map((b) => a.reduce((sum, value, i) => sum + value * b[i], 0)))
  return Math.sqrt(Math.max(0, determinant(gram))) / [1, 1, 2, 6][sides.length]
}

/** The total area (dimension 2) or volume (3) of a shape's fill, from its `first` simplex on. */
export function filled(shape, dimension, first = 0) {
  const { vertices, indices, arity } = simplicesOf(shape, dimension)
  let sum = 0
  for (let i = first * arity; i < indices.length; i += arity) {
    sum += content(
      [...indices.subarray(i, i + arity)].map((vertex) => [...vertices.subarray(vertex * 16, vertex * 16 + 4)]),
    )
  }
  return sum
}

export function cornersOfFaces(shape) {
  return Array.from({ length: shape.counts.faces }, (_, face) =>
    [...listAt(shape.faces, face)].map((vertex) => [...shape.positions.subarray(vertex * 4, vertex * 4 + 4)]),
  )
}

/** The volume inside a 3D shape whose faces are wound outward. */
export function signedVolume(shape) {
  return cornersOfFaces(shape)
    .flatMap(([a, ...rest]) => rest.slice(1).map((c, i) => determinant([a, rest[i], c].map((p) => p.slice(0, 3))) / 6))
    .reduce((sum, part) => sum + part, 0)
}
