// The separate solids in a shape's cells, and how each is to be filled, given where its vertices are.
import { cross } from '../math/vec4.js'
import { piecesOf } from './cell-pieces.js'
import { BY_SPLITTING, FROM_CENTROID, FROM_CORNER } from './face-methods.js'
import { FLATNESS, fitted } from './flat.js'
import { indexLists, listAt } from './index-lists.js'
import type { Shape } from './shape.js'
import type { Solids } from './simplices.js'
import { conesAgree, coordinates, flatten, triangles, triangulate, windingAt } from './solid-surface.js'

export const TWO_SIDED = 2

const normal = new Float64Array(4)
const axes = [0, 4, 8].map((at) => fitted.axes.subarray(at, at + 4))

/** The dot product of a solid's normal with a point. */
function heightOf(normals: Float64Array, solid: number, points: ArrayLike<number>, point: number): number {
  let sum = 0
  for (let i = 0; i < 4; i++) sum += normals[solid * 4 + i] * points[point * 4 + i]
  return sum
}

/** Cones will do if they fill the solid just once. Those from a corner are fewer than those from the centroid. */
function methodOf(shape: Shape, solids: Solids, solid: number): number {
  const count = triangulate(shape, solids, solid)
  // Cones that all agree can still go round more than once, as a star's do.
  if (Math.abs(windingAt(triangles, count, 0, 0, 0)) !== 1 || !conesAgree) return BY_SPLITTING
  const apex = solids.vertices.items[solids.vertices.starts[solid]] * 3
  windingAt(triangles, count, coordinates[apex], coordinates[apex + 1], coordinates[apex + 2])
  return conesAgree ? FROM_CORNER : FROM_CENTROID
}

/** Of each solid of the cell in hand: its hyperplane's distance from the origin, or NaN if no other may join it. */
const offsets: number[] = []

/** Writes the methods and normals of a cell's solids. `errors` is given how far each is from flat. */
export function measureCell(shape: Shape, solids: Solids, cell: number, errors?: Float64Array): void {
  const { firsts, methods, normals, sidedness } = solids
  const tolerance = FLATNESS * shape.radius
  const first = firsts[cell]
  for (let solid = first; solid < firsts[cell + 1]; solid++) {
    const error = flatten(shape, solids.vertices, solid)
    if (errors) errors[solid] = error
    cross(normal, axes[0], axes[1], axes[2])
    let height = 0
    for (let i = 0; i < 4; i++) height += normal[i] * (fitted.centre[i] - shape.centre[i])
    for (let i = 0; i < 4; i++) normals[solid * 4 + i] = height < 0 ? -normal[i] : normal[i]
    offsets[solid - first] = Number.NaN
    if (!heightOf(normals, solid, normal, 0)) continue
    // Only a solid that is closed and flat has an inside in its hyperplane.
    methods[solid] = FROM_CENTROID
    if (error > tolerance || !sidedness[solid]) continue
    let other = first
    const isInOther = (vertex: number): boolean =>
      Math.abs(heightOf(normals, other, shape.positions, vertex) - offsets[other - first]) <= tolerance
    while (other < solid && !listAt(solids.vertices, solid).every(isInOther)) other++
    if (other < solid) {
      methods[other] = BY_SPLITTING
      methods[solid] = BY_SPLITTING + solid - other
    } else {
      offsets[solid - first] = heightOf(normals, solid, fitted.centre, 0)
      methods[solid] = sidedness[solid] === TWO_SIDED ? methodOf(shape, solids, solid) : BY_SPLITTING
    }
  }
}

export function solidsOf(shape: Shape): Solids {
  const { starts, items } = shape.faces
  const firsts = new Uint32Array(shape.counts.cells + 1)
  const faces: number[][] = []
  const vertices: number[][] = []
  const sidedness: number[] = []
  for (let cell = 0; cell < shape.counts.cells; cell++) {
    for (const { parts, closed, oriented } of piecesOf(shape, cell)) {
      const own = new Set<number>()
      const signed: number[] = []
      parts.forEach((sign, face) => {
        signed.push(face * 2 + (sign < 0 ? 1 : 0))
        for (let i = starts[face]; i < starts[face + 1]; i++) own.add(items[i])
      })
      faces.push(signed)
      vertices.push([...own].sort((a, b) => a - b))
      sidedness.push(oriented ? TWO_SIDED : +closed)
    }
    firsts[cell + 1] = faces.length
  }
  const solids = {
    firsts,
    faces: indexLists(faces),
    vertices: indexLists(vertices),
    sidedness: new Uint8Array(sidedness),
    methods: new Int32Array(faces.length),
    normals: new Float64Array(faces.length * 4),
  }
  for (let cell = 0; cell < shape.counts.cells; cell++) measureCell(shape, solids, cell)
  return solids
}
