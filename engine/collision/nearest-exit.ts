// The nearest way out of solids that overlap, where the nearest surface may be buried in another solid. Facets are
// split along the ones that cross them, the nearest first, until a piece is wholly buried or wholly exposed.
import { centroid, copy, negate } from '../math/float64.js'
import { ConvexPieces } from './convex-pieces.js'
import { type Exit, exitAlong, exitByRays } from './exit-by-rays.js'
import { grown } from './grown.js'
import { Heap } from './heap.js'
import type { Interior } from './interior.js'
import { NearestSimplex } from './nearest-simplex.js'
import { boxRound, PlacedFacets } from './placed-facets.js'
import { RegionFilter } from './region-filter.js'
import { Region, SLAB_SIZE } from './region-search.js'

/** Tests of a facet. Past this many, as deep in a star or among finely curved solids, rays have to do. */
const MOST_WORK = 600_000

const pieces = new ConvexPieces()
const facets = new PlacedFacets()
const queue = new Heap()
const near = new NearestSimplex()
const filter = new RegionFilter()

/**
 * Three numbers for each piece: its facet, and where the list starts and ends, in `cutters`, of the facets that may
 * cross the piece that it was split from. A whole facet has -1 there.
 */
let origins = new Int32Array(192)
/** Records of facets. */
let cutters = new Int32Array(256)
let cutterCount = 0

const box = new Float64Array(8)
const region = new Region()
const middle = new Float64Array(4)
const side = new Float64Array(4)

function offer(best: Exit, piece: number, facet: number, firstCutter: number): void {
  origins = grown(origins, piece * 3 + 3)
  origins[piece * 3] = facet
  origins[piece * 3 + 1] = firstCutter
  origins[piece * 3 + 2] = cutterCount
  pieces.findNearest(piece, near.target)
  if (pieces.distances[piece] < best.distance) queue.push(piece, pieces.distances)
}

function addIfItCuts(piece: number, record: number): void {
  if (!facets.meetsBox(record, box)) return
  const { corners, starts } = pieces
  if (!facets.parts(record, corners, starts[piece] * 4, starts[piece + 1] * 4)) return
  cutters = grown(cutters, cutterCount + 1)
  cutters[cutterCount++] = record
}

/** Adds those that cross a piece to `cutters`. One that ends on it counts, since it may be buried on one side of that. */
function listCutters(interior: Interior, piece: number): void {
  const { map, tree, margin } = interior
  boxRound(box, 0, pieces.corners, pieces.starts[piece] * 4, pieces.starts[piece + 1] * 4)
  for (let i = 0; i < 8; i++) box[i] += i < 4 ? -margin : margin
  const first = origins[piece * 3 + 1]
  if (first >= 0) {
    for (let i = first, end = origins[piece * 3 + 2]; i < end; i++) addIfItCuts(piece, cutters[i])
    return
  }
  const own = facets.recordOf(interior, origins[piece * 3])
  // The piece's box, and its facet's hyperplane.
  const { slabs } = region
  for (let axis = 0; axis < 4; axis++) {
    slabs[axis * SLAB_SIZE + axis] = 1
    slabs[axis * SLAB_SIZE + 4] = -box[axis]
    slabs[axis * SLAB_SIZE + 5] = box[axis + 4] - box[axis]
    slabs[4 * SLAB_SIZE + axis] = facets.records[own + axis]
  }
  slabs[4 * SLAB_SIZE + 4] = margin - facets.records[own + 4]
  slabs[4 * SLAB_SIZE + 5] = 2 * margin
  region.count = 5
  filter.start(map, tree, region)
  for (let facet = filter.next(tree); facet >= 0; facet = filter.next(tree)) {
    addIfItCuts(piece, facets.recordOf(interior, facet))
  }
}

/** Makes it the `best` if one side of a piece that nothing crosses is outside. */
function takeIfExposed(best: Exit, interior: Interior, piece: number): boolean {
  const facet = origins[piece * 3]
  const record = facets.recordOf(interior, facet)
  for (let i = 0; i < 4; i++) side[i] = facets.records[record + i]
  centroid(middle, pieces.corners, pieces.starts[piece], pieces.starts[piece + 1])
  if (!interior.leadsOut(middle, side)) {
    negate(side, side)
    if (!interior.leadsOut(middle, side)) return false
  }
  for (let i = 0; i < 4; i++) best.point[i] = pieces.nearest[piece * 4 + i]
  copy(best.outward, side)
  best.distance = pieces.distances[piece]
  best.owner = interior.tree.owners[facet]
  return true
}

/** From a point inside. `guess` is a unit vector to try first. False if it finds none. */
export function nearestExit(best: Exit, interior: Interior, from: Float64Array, guess: Float64Array): boolean {
  const { map, tree, cast } = interior
  best.distance = Infinity
  exitAlong(best, interior, from, guess)
  pieces.clear()
  facets.start(interior)
  queue.size = cutterCount = filter.tests = cast.tests = 0
  copy(near.target, from)
  near.limit = best.distance
  near.start(map, tree)
  for (let facet = near.next(map, tree); facet >= 0; facet = near.next(map, tree)) {
    offer(best, pieces.add(near.simplex), facet, -1)
  }

  while (queue.size > 0) {
    if (cast.tests + filter.tests + cutterCount > MOST_WORK) break
    const piece = queue.pop(pieces.distances)
    const first = cutterCount
    listCutters(interior, piece)
    if (cutterCount === first) {
      if (takeIfExposed(best, interior, piece)) return true
    } else if (pieces.split(piece, facets.records, cutters[first])) {
      for (let half = pieces.count - 2; half < pieces.count; half++) offer(best, half, origins[piece * 3], first)
    } else {
      queue.push(piece, pieces.distances)
      break
    }
  }
  if (queue.size > 0) exitByRays(best, interior, from)
  return best.distance < Infinity
}
