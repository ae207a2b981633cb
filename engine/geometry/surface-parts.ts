// A shape's faces or cells as signed simplices. Over a concave or star part they overlap, and their signs add up to its
// winding number. A fill has lost that, so counting crossings of it cannot tell inside from outside.
import { type Piece, piecesOf } from './cell-pieces.js'
import { fanStartOf } from './face-methods.js'
import { FLATNESS, fitFlat, vertexAt } from './flat.js'
import { listAt } from './index-lists.js'
import type { Shape } from './shape.js'

export interface SignedSimplex {
  /** Their order is its sign. Simplices that share a vertex share the array. */
  corners: number[][]
  /** The face or cell that it is part of. */
  owner: number
}

/** A face, or one solid of a cell. */
export interface Part {
  simplices: SignedSimplex[]
  /** The vertices of each of its sides or faces, in the order that it runs through them. */
  rim: number[][]
  oriented: boolean
}

export function pointsOf({ positions, counts }: Shape): number[][] {
  return Array.from({ length: counts.vertices }, (_, vertex) => vertexAt(positions, vertex))
}

/** The centroid of corners that are not flat, since the fill fans out from there. */
function hubOf(shape: Shape, corners: number[][], dimension: number): number[] | null {
  const flat = corners.length > dimension + 1 && fitFlat(corners, dimension)
  return flat && flat.error > FLATNESS * shape.radius ? flat.centre : null
}

/** A `sign` of -1 reverses it. */
export function partOfFace(shape: Shape, points: number[][], face: number, sign = 1): Part {
  const cycle = listAt(shape.faces, face).slice()
  if (sign < 0) cycle.reverse()
  const rim = Array.from(cycle, (vertex, i) => [vertex, cycle[(i + 1) % cycle.length]])
  const corners = rim.map(([vertex]) => points[vertex])
  const hub = hubOf(shape, corners, 2)
  const start = fanStartOf(cycle, 0, cycle.length)
  const triangles = hub
    ? rim.map(([from, to]) => [hub, points[from], points[to]])
    : corners.slice(2).map((_, i) => [0, i + 1, i + 2].map((step) => corners[(start + step) % corners.length]))
  return { simplices: triangles.map((triangle) => ({ corners: triangle, owner: face })), rim, oriented: true }
}

export function facesOfPiece(shape: Shape, points: number[][], { parts }: Piece): Part[] {
  return Array.from(parts, ([face, sign]) => partOfFace(shape, points, face, sign))
}

export function partsOfCell(shape: Shape, points: number[][], cell: number): Part[] {
  return piecesOf(shape, cell).map((piece) => {
    const faces = facesOfPiece(shape, points, piece)
    const rim = faces.map((face) => face.rim.map(([vertex]) => vertex))
    const corners = [...new Set(rim.flat())].sort((a, b) => a - b).map((vertex) => points[vertex])
    const apex = hubOf(shape, corners, 3) ?? corners[0]
    const bases = faces.flatMap((face) => face.simplices).filter((base) => !base.corners.includes(apex))
    return {
      simplices: bases.map((base) => ({ corners: [apex, ...base.corners], owner: cell })),
      rim,
      oriented: piece.oriented,
    }
  })
}
