// The nearest way out of solids that overlap, where the nearest surface may be buried in another solid. Facets are
// split along the ones that cross them, the nearest first, until a piece is wholly buried or wholly exposed.
import { centroid } from '../../engine/geometry/flat.js'
import { boxesMeet, boxRound } from '../../engine/math/box-tree.js'
import { type ConvexPiece, nearestIn, pieceOf, splitPiece } from '../../engine/math/convex-piece.js'
import { normalToward } from '../../engine/math/simplex.js'
import type { Numbers } from '../../engine/math/types.js'
import * as vec4 from '../../engine/math/vec4.js'
import type { Point4 } from '../coordinates.js'
import { type Exit, exitAlong, exitByRays } from './exit-by-rays.js'
import { type Facet, type Interior, leadsOut } from './interior.js'

/** Tests of a facet. Past this many, as deep in a star or among finely curved solids, rays have to do. */
const MOST_WORK = 300_000

/** A piece of a facet, with its nearest point. */
interface Candidate {
  piece: ConvexPiece
  facet: Facet
  /** The facets that may cross the piece that it was split from. */
  cutters?: Facet[]
  point: number[]
  distance: number
}

const normals = new WeakMap<Facet, number[]>()

function normalOf(facet: Facet): number[] {
  if (!normals.has(facet)) normals.set(facet, normalToward(facet.corners, facet.askew))
  return normals.get(facet) as number[]
}

/** Those within `margin` of its hyperplane are 0. */
function heightsOver(facet: Facet, points: number[][], margin: number): number[] {
  const normal = normalOf(facet)
  const level = vec4.dot(normal, facet.corners[0])
  return points
    .map((point) => vec4.dot(normal, point) - level)
    .map((height) => (Math.abs(height) > margin ? height : 0))
}

/** A facet that ends on the piece counts, since the piece may be buried on one side of it. */
function cuttersOf({ facetsIn, margin }: Interior, { piece, facet, cutters }: Candidate): Facet[] {
  const box = boxRound([piece], margin)
  const touches = (other: Facet): boolean => {
    const heights = heightsOver(facet, other.corners, margin)
    return Math.min(...heights) <= 0 && Math.max(...heights) >= 0
  }
  return (cutters ?? facetsIn(box).filter(touches)).filter((other) => {
    const heights = heightsOver(other, piece.corners, margin)
    return Math.min(...heights) < 0 && Math.max(...heights) > 0 && boxesMeet(box, boxRound([other], 0))
  })
}

/** The list has the nearest last. */
function insert(candidates: Candidate[], candidate: Candidate): void {
  let [low, high] = [0, candidates.length]
  while (low < high) {
    const middle = (low + high) >> 1
    if (candidates[middle].distance < candidate.distance) high = middle
    else low = middle + 1
  }
  candidates.splice(low, 0, candidate)
}

/** From a point inside. `guess` is a unit vector to try first. */
export function nearestExit(interior: Interior, from: Numbers, guess: number[]): Exit | undefined {
  const first = exitAlong(interior, from, guess, Infinity)
  const candidates: Candidate[] = []
  const offer = (facet: Facet, piece: ConvexPiece, cutters?: Facet[]): void => {
    const nearest = nearestIn(piece, from)
    if (nearest.distance < (first?.distance ?? Infinity)) insert(candidates, { piece, facet, cutters, ...nearest })
  }
  for (const facet of interior.facets) offer(facet, pieceOf(facet.corners))

  let lastWork = interior.work() + MOST_WORK
  for (let next = candidates.pop(); next; next = candidates.pop()) {
    if (interior.work() > lastWork) return exitByRays(interior, from, first)
    const { piece, facet, point, distance } = next
    const cutters = cuttersOf(interior, next)
    lastWork -= cutters.length
    if (cutters.length > 0) {
      const heights = heightsOver(cutters[0], piece.corners, interior.margin)
      for (const half of splitPiece(piece, heights)) offer(facet, half, cutters)
    } else {
      const sides = [1, -1].map((sign) => vec4.scale([0, 0, 0, 0], normalOf(facet), sign))
      const outward = sides.find((side) => leadsOut(interior, centroid(piece.corners), side))
      if (outward) return { point: point as Point4, distance, owner: facet.owner, outward }
    }
  }
  return first
}
