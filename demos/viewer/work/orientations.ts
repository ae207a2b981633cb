// The turns that show a shape vertex-, edge-, face- or cell-first.
import { rotor, type Shape, vec4 } from 'glome'
import { centreOf, countOf, liesIn3D, verticesOf } from './parts.js'

const [X, Y, Z, W] = [0, 1, 2, 3].map((axis) => [0, 1, 2, 3].map((i) => Number(i === axis)))
const MOST_KINDS = 8
/** A mesh has as many kinds as parts, and a uniform polytope shows all of its own early on. */
const MOST_SEARCHED = 50_000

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
 * A bivector that points the part at the 4D eye or, in a 3D shape, at the camera. Its neighbours settle the other
 * axes, so that the picture stands upright and shows its symmetry.
 */
export function turnToFace(shape: Shape, rank: number, index: number): number[] {
  const centres = flagThrough(shape, rank, index).map((part) => centreOf(shape, part))
  const axes: number[][] = []
  for (const direction of [...(liesIn3D(shape) ? [W] : []), ...centres, W, Z, Y, X]) {
    const rest = axes.reduce((left, axis) => vec4.addScaled(left, left, axis, -vec4.dot(left, axis)), [...direction])
    if (axes.length < 3 && vec4.length(rest) > 2e-3) axes.push(vec4.normalize(rest, rest))
  }
  const [w, z, y] = axes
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
    const known = kinds.some((kind) => kind.size === vertices.length && Math.abs(kind.distance - distance) < 2e-3)
    if (!known) kinds.push({ index, size: vertices.length, distance })
  }
  // A part that is centred on the shape's own centre points nowhere, so it comes last.
  kinds.sort((a, b) => Number(a.distance < 2e-3) - Number(b.distance < 2e-3))
  return kinds.map(({ index }) => turnToFace(shape, rank, index))
}
