// How each face is to be filled, given where its vertices are.
import { FLATNESS, fitted, fitVertices } from './flat.js'
import type { Shape } from './shape.js'

/** The methods of filling a face or a solid: as a fan or cones from one point, or by splitting it into convex parts. */
export const FROM_CORNER = 1
export const FROM_CENTROID = 2
export const BY_SPLITTING = 3

/**
 * The place in a cycle of its lowest-numbered vertex, where its fan starts. Cells are filled from their lowest vertex
 * too, so neighbours split a shared face alike and sections have no cracks, even where it is not quite flat.
 */
export function fanStartOf(items: ArrayLike<number>, first: number, count: number): number {
  let lowest = 0
  for (let i = 1; i < count; i++) if (items[first + i] < items[first + lowest]) lowest = i
  return lowest
}

/** Whether the polygon just fitted turns one way only, and once round. A star turns one way too, but more than once. */
function isConvex(count: number): boolean {
  const { points } = fitted
  const shortest = 1e-18 * (points[0] * points[0] + points[1] * points[1])
  let lastX = 0
  let lastY = 0
  let turns = 0
  let reversals = 0
  // It goes on to the first side again, for the turn onto it.
  for (let i = 0, end = count, from = count * 8 - 8, to = 0; i < end; i++) {
    const x = points[to] - points[from]
    const y = points[to + 1] - points[from + 1]
    from = to
    to = to + 8 < count * 8 ? to + 8 : 0
    if (x * x + y * y <= shortest) continue
    if (end === count) end += i + 1
    else {
      const cross = lastX * y - lastY * x
      const dot = lastX * x + lastY * y
      if (Math.abs(cross) > 1e-6 * Math.abs(dot)) turns |= cross > 0 ? 1 : 2
      else if (dot < 0) return false
      if (y > 0 !== lastY > 0) reversals++
    }
    lastX = x
    lastY = y
  }
  return turns < 3 && reversals === 2
}

/** `errors` is given how far the face is from flat. */
export function methodOfFace({ positions, faces, radius }: Shape, face: number, errors?: Float64Array): number {
  const count = faces.starts[face + 1] - faces.starts[face]
  if (count === 3) return FROM_CORNER
  const error = fitVertices(positions, faces, face, 2)
  if (errors) errors[face] = error
  if (error > FLATNESS * radius) return FROM_CENTROID
  return isConvex(count) ? FROM_CORNER : BY_SPLITTING
}

export function faceMethodsOf(shape: Shape): Int32Array {
  shape.faceMethods ??= new Int32Array(shape.counts.faces).map((_, face) => methodOfFace(shape, face))
  return shape.faceMethods
}
