// The nearest way out of solids that overlap, where the nearest surface may be buried in another solid. Facets are
// split along the ones that cross them, the nearest first, until a piece is wholly buried or wholly exposed.
import { centroid } from '../../engine/geometry/flat.js'
import { boxesMeet, boxRound } from '../../engine/math/box-tree.js'
import { nearestOn, normalToward } from '../../engine/math/simplex.js'
import type { Numbers } from '../../engine/math/types.js'
import * as vec4 from '../../engine/math/vec4.js'
import type { Point4 } from '../coordinates.js'
import { type Exit, exitAlong, exitByRays } from './exit-by-rays.js'
import { type Facet, type Interior, leadsOut } from './interior.js'

/** Tests of a facet. Past this many, as deep in a star or among finely curved solids, rays have to do. */
const MOST_WORK = 100_000

/** A simplex within a facet, with its nearest point. */
interface Piece {
  corners: Point4[]
  facet: Facet
  point: Point4
  distance: number
}

const normals = new WeakMap<Facet, number[]>()

function normalOf(facet: Facet): number[] {
  if (!normals.has(facet)) normals.set(facet, normalToward(facet.corners, facet.askew))
  return normals.get(facet) as number[]
}

function heightsOver(facet: Facet, points: Point4[]): number[] {
  const normal = normalOf(facet)
  const level = vec4.dot(normal, facet.corners[0])
  return points.map((point) => vec4.dot(normal, point) - level)
}

function spans(heights: number[], past: number): boolean {
  return heights.some((height) => height > past) && heights.some((height) => height < -past)
}

/** The piece's two halves on either side of a facet that may cross it, if there is one. */
function halvesOf({ findIn, margin }: Interior, piece: Piece): Point4[][] | null {
  const { corners, facet } = piece
  const box = boxRound([piece], margin)
  const other = findIn(
    box,
    (each) =>
      spans(heightsOver(each, corners), margin) &&
      spans(heightsOver(facet, each.corners), -margin) &&
      boxesMeet(box, boxRound([each], 0)),
  )
  if (!other) return null
  const heights = heightsOver(other, corners)
  const [high, low] = [Math.max(...heights), Math.min(...heights)]
  const ends = [heights.indexOf(high), heights.indexOf(low)]
  const cut = vec4.lerp<Point4>([0, 0, 0, 0], corners[ends[0]], corners[ends[1]], high / (high - low))
  return ends.map((end) => corners.with(end, cut))
}

/** The list has the nearest piece last. */
function insert(pieces: Piece[], piece: Piece): void {
  let [low, high] = [0, pieces.length]
  while (low < high) {
    const middle = (low + high) >> 1
    if (pieces[middle].distance < piece.distance) high = middle
    else low = middle + 1
  }
  pieces.splice(low, 0, piece)
}

/** From a point inside. `guess` is a unit vector to try first. */
export function nearestExit(interior: Interior, from: Numbers, guess: number[]): Exit | undefined {
  const first = exitAlong(interior, from, guess, Infinity)
  const nearer = (facet: Facet, corners: Point4[]): Piece[] => {
    const piece = { corners, facet, point: [0, 0, 0, 0] as Point4, distance: first?.distance ?? Infinity }
    return nearestOn(corners, from, piece) ? [piece] : []
  }
  const pieces = interior.facets
    .flatMap((facet) => nearer(facet, facet.corners))
    .sort((a, b) => b.distance - a.distance)
  const lastWork = interior.work() + MOST_WORK
  for (let piece = pieces.pop(); piece; piece = pieces.pop()) {
    const { corners, facet, point, distance } = piece
    if (interior.work() > lastWork) return exitByRays(interior, from, first)
    const halves = halvesOf(interior, piece)
    if (halves) {
      for (const half of halves.flatMap((each) => nearer(facet, each))) insert(pieces, half)
      continue
    }
    const sides = [1, -1].map((sign) => vec4.scale([0, 0, 0, 0], normalOf(facet), sign))
    const outward = sides.find((side) => leadsOut(interior, centroid(corners), side))
    if (outward) return { point, distance, owner: facet.owner, outward }
  }
  return first
}
