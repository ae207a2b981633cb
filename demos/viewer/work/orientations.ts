// The turns that show a shape vertex-, edge-, face- or cell-first.
import { rotor, type Shape, vec4 } from 'glome'
import { centreOf, countOf, liesIn3D, pointOf, verticesOf } from './parts.js'

const [X, Y, Z, W] = [0, 1, 2, 3].map((axis) => [0, 1, 2, 3].map((i) => Number(i === axis)))
const MOST_KINDS = 8
/** A mesh has as many kinds as parts, and a uniform polytope shows all of its own early on. */
const MOST_SEARCHED = 50_000
/** In radii. Files round their coordinates, so anything shorter is no direction. */
const NEGLIGIBLE = 2e-3
/** Mostly from above, which shows two faces of a tetrahedron whichever way it points, and three of a cube. */
const OBLIQUE = [0, 0.6, 0.3, 0, 0, 0]

/** What is left of a vector at right angles to these orthonormal axes. */
function across(axes: number[][], vector: number[]): number[] {
  return axes.reduce((left, axis) => vec4.addScaled(left, left, axis, -vec4.dot(left, axis)), [...vector])
}

/** Adds orthonormal axes, from each of these directions in turn that gives a new one, until there are `count`. */
function extend(axes: number[][], directions: number[][], count: number): number[][] {
  for (const direction of directions) {
    const rest = across(axes, direction)
    if (axes.length < count && vec4.length(rest) > NEGLIGIBLE) axes.push(vec4.normalize(rest, rest))
  }
  return axes
}

/** The way that a part faces: at right angles to it, and away from the middle of the shape. */
function normalOf(shape: Shape, rank: number, vertices: number[]): number[] {
  const centre = centreOf(shape, vertices)
  const from = (point: number[]): number[] => vec4.subtract([0, 0, 0, 0], centre, point)
  const spokes = vertices.map((vertex) => from(pointOf(shape, vertex))).map((spoke) => vec4.normalize(spoke, spoke))
  const along = extend([], spokes, rank)
  // The centre of the ball round a shape may lie in the part itself, as in a low pyramid's base.
  const mean = centreOf(shape, [...Array(shape.counts.vertices).keys()])
  return extend(along, [centre, from(mean), X, Y, Z, W], along.length + 1).at(-1) as number[]
}

/** One part of each other rank, all touching one another: first those within this part, and then those round it. */
function flagThrough(shape: Shape, rank: number, index: number): number[][] {
  const flag = [verticesOf(shape, rank, index)]
  const holds = (outer: number[], inner: number[]): boolean => inner.every((vertex) => outer.includes(vertex))
  for (const step of [-1, 1]) {
    let last = flag[0]
    for (let next = rank + step; next >= 0 && next <= 3; next += step) {
      for (let i = 0; i < countOf(shape, next); i++) {
        const part = verticesOf(shape, next, i)
        if (!(step < 0 ? holds(last, part) : holds(part, last))) continue
        flag.push(part)
        last = part
        break
      }
    }
  }
  return flag
}

/**
 * A bivector that turns the part to face the 4D eye or, in a 3D shape, at the camera. Its neighbours settle the other
 * axes, so that the picture stands upright and shows its symmetry.
 */
export function turnToFace(shape: Shape, rank: number, index: number): number[] {
  const [part, ...neighbours] = flagThrough(shape, rank, index)
  const centres = neighbours.map((each) => centreOf(shape, each))
  const [w, z, y] = extend(liesIn3D(shape) ? [W] : [], [normalOf(shape, rank, part), ...centres, W, Z, Y, X], 3)
  const x = vec4.cross([0, 0, 0, 0], y, z, w)
  vec4.scale(x, x, vec4.cross([0, 0, 0, 0], Y, Z, W)[0])
  const matrix = [0, 1, 2, 3].flatMap((column) => [x, y, z, w].map((row) => row[column]))
  return rotor.log([0, 0, 0, 0, 0, 0], rotor.fromMatrix(rotor.create(), matrix))
}

/** A turn for each kind of part of this rank. Parts are of a kind if they have the same size and distance. */
export function turnsToFace(shape: Shape, rank: number): number[][] {
  const kinds: { index: number; size: number; distance: number }[] = []
  for (let index = 0; index < Math.min(countOf(shape, rank), MOST_SEARCHED) && kinds.length < MOST_KINDS; index++) {
    const vertices = verticesOf(shape, rank, index)
    const distance = vec4.length(centreOf(shape, vertices))
    const known = kinds.some((kind) => kind.size === vertices.length && Math.abs(kind.distance - distance) < NEGLIGIBLE)
    if (!known) kinds.push({ index, size: vertices.length, distance })
  }
  // A part through the shape's own centre is seldom the one that is meant, so it comes last.
  kinds.sort((a, b) => Number(a.distance < NEGLIGIBLE) - Number(b.distance < NEGLIGIBLE))
  return kinds.map(({ index }) => turnToFace(shape, rank, index))
}

/** The same turn in w, seen from off its axis of symmetry, along which a solid looks like a polygon. */
export function obliquely(turn: number[]): number[] {
  const [tilt, straight] = [OBLIQUE, turn].map((angles) => rotor.exp(rotor.create(), angles))
  return rotor.log([0, 0, 0, 0, 0, 0], rotor.multiply(tilt, tilt, straight))
}
