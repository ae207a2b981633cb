// A way out of a mesh's interior that is quick to find, though there may be a nearer one.
import { centroid } from '../../engine/geometry/flat.js'
import type { Numbers } from '../../engine/math/types.js'
import * as vec4 from '../../engine/math/vec4.js'
import type { Point4 } from '../coordinates.js'
import { type Interior, leadsOut } from './interior.js'

export interface Exit {
  point: Point4
  distance: number
  owner: number
  /** A unit vector that leads outside from `point`. */
  outward: number[]
}

const RAYS_ALL_ROUND = 24
const RAYS_NEAR_THE_BEST = 104
/** Tests of a facet. In a star, where every ray meets most boxes, this ends the search first. */
const MOST_WORK = 300_000
const GOLDEN = (Math.sqrt(5) - 1) / 2

/** A place where a ray passes from inside to outside, within a distance. */
export function exitAlong(interior: Interior, from: Numbers, outward: number[], within: number): Exit | undefined {
  const exits = interior
    .crossingsOf(from, outward)
    .filter(({ along }) => along > 0 && along < within)
    .sort((a, b) => a.along - b.along)
    .map(({ facet: { owner }, along: distance }) => ({
      point: vec4.addScaled<Point4>([0, 0, 0, 0], from, outward, distance),
      distance,
      owner,
      outward,
    }))
  const isOut = (i: number): boolean => leadsOut(interior, exits[i].point, outward)
  // A ray through a star crosses hundreds of facets, so they are bisected.
  let [inside, outside] = [-1, exits.length - 1]
  if (outside < 0 || !isOut(outside)) return undefined
  while (outside - inside > 1) {
    const middle = (inside + outside) >> 1
    if (isOut(middle)) outside = middle
    else inside = middle
  }
  return exits[outside]
}

/** Betters `first` with rays all round, and then with rays ever nearer to the best so far. */
export function exitByRays(interior: Interior, from: Numbers, first: Exit | undefined): Exit | undefined {
  const { facets } = interior
  const lastWork = interior.work() + MOST_WORK
  let best = first
  for (let i = 0; i < RAYS_ALL_ROUND + RAYS_NEAR_THE_BEST && interior.work() < lastWork; i++) {
    // Aimed at facets, so that they stay in a 3D shape's space.
    const ray = centroid(facets[Math.floor(((i * GOLDEN) % 1) * facets.length)].corners)
    vec4.normalize(ray, vec4.subtract(ray, ray, from))
    if (best && i >= RAYS_ALL_ROUND) {
      const spread = 0.02 ** ((i - RAYS_ALL_ROUND) / RAYS_NEAR_THE_BEST)
      vec4.normalize(ray, vec4.addScaled(ray, best.outward, ray, i & 1 ? spread : -spread))
    }
    best = exitAlong(interior, from, ray, best?.distance ?? Infinity) ?? best
  }
  return best
}
