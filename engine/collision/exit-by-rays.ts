// A way out of a shape's interior that is quick to find, though there may be a nearer one.
import { centroid, copy, directionOf, normalize } from '../math/float64.js'
import { grown } from './grown.js'
import type { Interior } from './interior.js'

export class Exit {
  readonly point = new Float64Array(4)
  /** Infinity until one is found. */
  distance = Infinity
  /** The face or cell that it is on. */
  owner = 0
  /** A unit vector that leads outside from `point`. */
  readonly outward = new Float64Array(4)
}

const RAYS_ALL_ROUND = 24
const RAYS_NEAR_THE_BEST = 104
/** Tests of a facet. In a star, where every ray meets most boxes, this ends the search first. */
const MOST_WORK = 300_000
const GOLDEN = (Math.sqrt(5) - 1) / 2

/** Where the ray crosses facets, from near to far. */
let distances = new Float64Array(64)
let facets = new Int32Array(64)
const point = new Float64Array(4)
const ray = new Float64Array(4)

/** Returns how many there are. */
function listCrossings({ cast, map, tree }: Interior): number {
  let count = 0
  cast.start(map, tree)
  for (let facet = cast.next(map, tree); facet >= 0; facet = cast.next(map, tree)) {
    const { distance } = cast.simplex
    if (!(distance > 0 && distance < cast.limit)) continue
    distances = grown(distances, count + 1)
    facets = grown(facets, count + 1)
    let at = count++
    for (; at > 0 && distances[at - 1] > distance; at--) {
      distances[at] = distances[at - 1]
      facets[at] = facets[at - 1]
    }
    distances[at] = distance
    facets[at] = facet
  }
  return count
}

function moveTo(out: Float64Array, crossing: number, from: Float64Array, direction: Float64Array): void {
  for (let i = 0; i < 4; i++) out[i] = from[i] + direction[i] * distances[crossing]
}

/** Betters `best` with a place where a ray passes from inside to outside, if there is a nearer one. */
export function exitAlong(best: Exit, interior: Interior, from: Float64Array, outward: Float64Array): void {
  const { cast } = interior
  copy(cast.origin, from)
  copy(cast.direction, outward)
  cast.limit = best.distance
  const count = listCrossings(interior)
  // A ray through a star crosses hundreds of facets, so they are bisected, once the last is known to lead out.
  let inside = -1
  let outside = count
  for (let middle = count - 1; outside - inside > 1; middle = (inside + outside) >> 1) {
    moveTo(point, middle, from, outward)
    if (interior.leadsOut(point, outward)) outside = middle
    else inside = middle
  }
  if (outside === count) return
  moveTo(best.point, outside, from, outward)
  copy(best.outward, outward)
  best.distance = distances[outside]
  best.owner = interior.tree.owners[facets[outside]]
}

/** Betters `best` with rays all round, and then with rays ever nearer to the best so far. */
export function exitByRays(best: Exit, interior: Interior, from: Float64Array): void {
  const { cast, map, tree } = interior
  const lastWork = cast.tests + MOST_WORK
  for (let i = 0; i < RAYS_ALL_ROUND + RAYS_NEAR_THE_BEST && cast.tests < lastWork; i++) {
    // Aimed at facets, so that they stay in a 3D shape's space.
    map.load(cast.simplex, tree, Math.floor(((i * GOLDEN) % 1) * tree.bvh.count))
    centroid(ray, cast.simplex.corners, 0, tree.arity)
    directionOf(ray, from, ray)
    if (best.distance < Infinity && i >= RAYS_ALL_ROUND) {
      const spread = 0.02 ** ((i - RAYS_ALL_ROUND) / RAYS_NEAR_THE_BEST)
      for (let axis = 0; axis < 4; axis++) ray[axis] = best.outward[axis] + ray[axis] * (i & 1 ? spread : -spread)
      normalize(ray)
    }
    exitAlong(best, interior, from, ray)
  }
}
