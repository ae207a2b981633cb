// The nearest way out of solids that overlap, where the nearest surface may be buried in another solid. Facets are
// split along the ones that cross them, the nearest first, until a piece is wholly buried or wholly exposed.
import { centroid } from '../../engine/geometry/flat.js'
import { boxesMeet, boxRound } from '../../engine/math/box-tree.js'
import { nearestOn, normalToward } from '../../engine/math/simplex.js'
import type { Numbers } from '../../engine/math/types.js'
import * as vec4 from '../../engine/math/vec4.js'
import type { Point4 } from '../coordinates.js'
import { eachCrossing, type Facet, type Interior } from './interior.js'

/** Past this many pieces, as deep in a large star, a way out that may not be the nearest has to do. */
const MOST_PIECES = 20_000

export interface Exit {
  point: Point4
  distance: number
  owner: number
  /** A unit vector that leads outside from `point`. */
  outward: number[]
}

/** A simplex within a facet, with its nearest point. */
interface Piece {
  corners: Point4[]
  facet: Facet
  point: Point4
  distance: number
}

export function leadsOut({ contains, margin }: Interior, point: Numbers, direction: Numbers): boolean {
  return !contains(vec4.addScaled([0, 0, 0, 0], point, direction, margin))
}

function exitAlong(interior: Interior, origin: Numbers, outward: number[]): Exit | undefined {
  const exits: Exit[] = []
  for (const tree of interior.trees) {
    eachCrossing(tree, origin, outward, ({ owner }, distance) => {
      const point = vec4.addScaled<Point4>([0, 0, 0, 0], origin, outward, distance)
      if (distance > 0) exits.push({ point, distance, owner, outward })
    })
  }
  return exits.sort((a, b) => a.distance - b.distance).find(({ point }) => leadsOut(interior, point, outward))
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

/** The piece's two halves on either side of a facet that may cross it, if there is one. */
function halvesOf({ trees, margin }: Interior, piece: Piece): Point4[][] | null {
  const box = boxRound([piece], 0)
  const spans = (heights: number[], past: number): boolean =>
    Math.max(...heights) > past && Math.min(...heights) < -past
  const crosses = (other: Facet): boolean =>
    spans(heightsOver(other, piece.corners), margin) &&
    spans(heightsOver(piece.facet, other.corners), -margin) &&
    boxesMeet(box, boxRound([other], margin))
  for (const tree of trees) {
    const other = tree.find((each) => boxesMeet(each, box), crosses)
    if (!other) continue
    const heights = heightsOver(other, piece.corners)
    const ends = [Math.max(...heights), Math.min(...heights)]
    const [top, bottom] = ends.map((height) => heights.indexOf(height))
    const cut = vec4.lerp<Point4>(
      [0, 0, 0, 0],
      piece.corners[top],
      piece.corners[bottom],
      ends[0] / (ends[0] - ends[1]),
    )
    return [piece.corners.with(top, cut), piece.corners.with(bottom, cut)]
  }
  return null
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
  const first = exitAlong(interior, from, guess)
  const nearer = (facet: Facet, corners: Point4[]): Piece[] => {
    const piece = { corners, facet, point: [0, 0, 0, 0] as Point4, distance: first?.distance ?? Infinity }
    return nearestOn(corners, from, piece) ? [piece] : []
  }
  const pieces = interior.facets
    .flatMap((facet) => nearer(facet, facet.corners))
    .sort((a, b) => b.distance - a.distance)
  for (let piece = pieces.pop(), count = 0; piece; piece = pieces.pop()) {
    const { corners, facet, point, distance } = piece
    if (++count > MOST_PIECES) {
      const last = exitAlong(interior, from, vec4.normalize([0, 0, 0, 0], vec4.subtract([0, 0, 0, 0], point, from)))
      return last && last.distance < (first?.distance ?? Infinity) ? last : first
    }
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
