// What the queries should find, by testing every simplex in the world with the normal equations.
import { toScreen, toWorld } from 'glome'
import { simplicesOf } from '../../engine/geometry/fill.js'
import { VERTEX_SIZE } from '../../engine/geometry/simplices.js'

export const minus = (a, b) => a.map((x, i) => x - b[i])
const dot = (a, b) => a.reduce((sum, x, i) => sum + x * b[i], 0)

/** The weights of `columns` that come nearest to `target`, and how near. Null if the columns are not independent. */
export function leastSquares(columns, target) {
  const rows = columns.map((a) => [...columns.map((b) => dot(a, b)), dot(a, target)])
  for (const [i, row] of rows.entries()) {
    if (!(row[i] > 1e-10 * dot(columns[i], columns[i]))) return null
    for (const other of rows.filter((each) => each !== row)) {
      const factor = other[i] / row[i]
      for (let j = 0; j < row.length; j++) other[j] -= factor * row[j]
    }
  }
  const weights = rows.map((row, i) => row.at(-1) / row[i])
  const rest = target.map((x, axis) => columns.reduce((left, column, i) => left - column[axis] * weights[i], x))
  return { weights, gap: Math.hypot(...rest) }
}

const isWithin = (weights) => weights.every((x) => x >= 0) && weights.reduce((sum, x) => sum + x, 0) <= 1

/** The corners in the world of each simplex of an entity's shape. */
export function simplicesIn(world, eid, dimension) {
  const { vertices, indices, owners, arity } = simplicesOf(world.components.Mesh.shape[eid], dimension)
  const points = Array.from({ length: vertices.length / VERTEX_SIZE }, (_, i) =>
    toWorld(world, eid, vertices.subarray(i * VERTEX_SIZE, i * VERTEX_SIZE + 4)),
  )
  return Array.from(owners, (_, i) => Array.from(indices.subarray(i * arity, (i + 1) * arity), (at) => points[at]))
}

/** The distances at which a ray with a unit direction crosses them, from near to far. */
export function crossings(simplices, origin, direction) {
  const backward = direction.map((x) => -x)
  return simplices
    .flatMap(([first, ...rest]) => {
      const found = leastSquares([backward, ...rest.map((corner) => minus(corner, first))], minus(origin, first))
      return found && found.gap < 1e-5 && found.weights[0] >= 0 && isWithin(found.weights.slice(1))
        ? found.weights[0]
        : []
    })
    .sort((a, b) => a - b)
}

/** To the nearest of them. Each face of each, down to its corners, is tried. */
export function distanceTo(simplices, point) {
  let best = Infinity
  for (const corners of simplices) {
    const width = Math.max(...corners.map((corner) => Math.hypot(...minus(corner, corners[0]))))
    if (Math.hypot(...minus(point, corners[0])) - width > best) continue
    for (let set = 1; set < 1 << corners.length; set++) {
      const [first, ...rest] = corners.filter((_, i) => set & (1 << i))
      const found = leastSquares(
        rest.map((corner) => minus(corner, first)),
        minus(point, first),
      )
      if (found && isWithin(found.weights)) best = Math.min(best, found.gap)
    }
  }
  return best
}

/** Gives the depth of the nearest triangle that a camera shows at a pixel, or Infinity. All must be in front of it. */
export function depthFinder(world, camera, triangles) {
  const drawn = triangles.map((corners) => corners.map((corner) => toScreen(world, camera, corner)))
  return (pixel) =>
    drawn.reduce((best, [first, ...rest]) => {
      const sides = rest.map((corner) => minus(corner, first))
      const found = leastSquares(
        sides.map((side) => side.slice(0, 2)),
        minus(pixel, first),
      )
      if (!found || !isWithin(found.weights)) return best
      return Math.min(best, first[2] + sides[0][2] * found.weights[0] + sides[1][2] * found.weights[1])
    }, Infinity)
}
