import * as assert from 'uvu/assert'
import { cell } from '../support/near.js'

export const rows = ({ starts, items }) => Array.from(starts.slice(1), (end, i) => [...items.subarray(starts[i], end)])
export const chunks = (values, size) => Array.from({ length: values.length / size }, (_, i) => cell(values, i, size))
export const pointsOf = (shape) => chunks(shape.positions, 4)
export const countsOf = ({ counts }) => [counts.vertices, counts.edges, counts.faces, counts.cells]
export const dot = (a, b) => a.reduce((sum, n, i) => sum + n * b[i], 0)
export const minus = (a, b) => a.map((n, i) => n - b[i])
export const mean = (points) => points[0].map((_, i) => points.reduce((sum, p) => sum + p[i], 0) / points.length)
export const placeOf = (point) => point.map((n) => Math.round(n * 1e7 + 0.123)).join()

export function edgeLengths(shape) {
  const points = pointsOf(shape)
  return chunks(shape.edges, 2).map(([a, b]) => Math.hypot(...minus(points[a], points[b])))
}

/** Each cell as a list of faces, and each face as a list of points. */
export function cellsOf(shape) {
  const points = pointsOf(shape)
  const faces = rows(shape.faces).map((cycle) => cycle.map((vertex) => points[vertex]))
  return rows(shape.cells).map((own) => own.map((face) => faces[face]))
}

function eachTwice(keys) {
  const uses = new Map()
  for (const key of keys) uses.set(key, (uses.get(key) ?? 0) + 1)
  assert.equal([...new Set(uses.values())], [2])
}

/** Asserts that each cell has each of its sides in two faces, and that two cells meet wherever a face is. */
export function closesUp(shape) {
  const faces = rows(shape.faces)
  const sides = (cycle) => cycle.map((vertex, i) => [vertex, cycle.at(i - 1)].sort().join())
  eachTwice(rows(shape.cells).flatMap((own, i) => own.flatMap((f) => sides(faces[f]).map((side) => `${i} ${side}`))))
  eachTwice(cellsOf(shape).flatMap((own) => own.map((face) => placeOf(mean(face)))))
}

function determinant([top, ...rest]) {
  if (!rest.length) return top[0]
  return top.reduce((sum, n, i) => sum + (-1) ** i * n * determinant(rest.map((row) => row.toSpliced(i, 1))), 0)
}

/** Of a convex 4D solid round the origin: the sum of the simplices from the origin to each side of each face. */
export function hypervolume(shape) {
  let sum = 0
  for (const faces of cellsOf(shape)) {
    const hub = faces[0][0]
    for (const face of faces) {
      for (let i = 2; i < face.length; i++) sum += Math.abs(determinant([hub, face[0], face[i - 1], face[i]]))
    }
  }
  return sum / 24
}

/** The point and normal at each vertex of one cell. */
export function cornersOfCell(shape, index) {
  const faces = rows(shape.faces)
  const vertices = new Set(rows(shape.cells)[index].flatMap((face) => faces[face]))
  return Array.from(vertices, (i) => ({ at: cell(shape.positions, i, 4), normal: cell(shape.normals, i, 4) }))
}
