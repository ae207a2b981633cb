import * as assert from 'uvu/assert'
import { cell, near } from '../support/near.js'

/** Each vertex's xyz and normal. */
export function verticesOf({ counts, positions, normals }) {
  return Array.from({ length: counts.vertices }, (_, i) => ({
    at: cell(positions, i, 4).slice(0, 3),
    normal: normals && cell(normals, i, 4),
  }))
}

/** Each face as a list of corners. */
export function facesOf(shape) {
  const { starts, items } = shape.faces
  const vertices = verticesOf(shape)
  return Array.from({ length: shape.counts.faces }, (_, face) =>
    Array.from(items.subarray(starts[face], starts[face + 1]), (vertex, i) => ({
      ...vertices[vertex],
      vertex,
      uv: shape.cornerUvs && cell(shape.cornerUvs, starts[face] + i, 2),
    })),
  )
}

const sidesOf = (face) => face.map((corner, i) => [corner, face[(i + 1) % face.length]])

export const euler = ({ counts }) => counts.vertices - counts.edges + counts.faces

/** Positive only if the faces are counter-clockwise from outside. */
export function volume(shape) {
  let sum = 0
  for (const face of facesOf(shape)) {
    const [x, y, z] = face[0].at
    for (const [{ at: a }, { at: b }] of sidesOf(face)) {
      sum += x * (a[1] * b[2] - a[2] * b[1]) + y * (a[2] * b[0] - a[0] * b[2]) + z * (a[0] * b[1] - a[1] * b[0])
    }
  }
  return sum / 6
}

/** Asserts that no two vertices coincide, and that each edge is walked once each way. */
export function isWeldedAndClosed(shape) {
  const places = new Set(verticesOf(shape).map(({ at }) => at.map((n) => Math.round(n * 1e9)).join()))
  assert.is(places.size, shape.counts.vertices)
  const sides = facesOf(shape).flatMap(sidesOf)
  const walked = new Set(sides.map(([a, b]) => `${a.vertex} ${b.vertex}`))
  assert.is(walked.size, sides.length)
  assert.is(walked.size, shape.counts.edges * 2)
  assert.ok(shape.is3D)
}

/** Asserts that no face mirrors the image, as one that ran back across the seam would, and how much of it they cover. */
export function coversImage(shape, expected) {
  const areas = facesOf(shape).map((face) =>
    sidesOf(face).reduce((sum, [{ uv: a }, { uv: b }]) => sum + (a[0] * b[1] - a[1] * b[0]) / 2, 0),
  )
  assert.ok(areas.every((area) => area > 0))
  assert.ok(shape.cornerUvs.every((n) => n >= 0 && n <= 1))
  near(
    areas.reduce((sum, area) => sum + area),
    expected,
  )
}
