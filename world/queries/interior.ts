// What a mesh encloses in the world: all that is inside any of its closed surfaces.
import { shellsOf } from '../../engine/geometry/shells.js'
import { type Box, BoxTree, boxesMeet, lineMeetsBox } from '../../engine/math/box-tree.js'
import { lineHit } from '../../engine/math/simplex.js'
import type { Numbers } from '../../engine/math/types.js'
import * as vec4 from '../../engine/math/vec4.js'
import type { Point4 } from '../coordinates.js'
import { grazeAt, type PlacedMesh } from './placed-mesh.js'

/** A direction that no symmetry is likely to line up with. */
export const ASKEW = [0.5772, 0.3679, 0.6617, 0.2346]

/** A triangle or a tetrahedron of a closed surface. */
export interface Facet {
  corners: Point4[]
  owner: number
  /** A unit vector that crosses it, and stays in the space that its surface encloses a part of. */
  askew: number[]
}

export interface Interior {
  facets: Facet[]
  /** A step that surely leaves a surface, whose corners may have been rounded to float32. */
  margin: number
  /** How many facets its searches have come upon so far. */
  work(): number
  /** The facets that may be in a box. */
  facetsIn(box: Box): Facet[]
  /** Where a line meets the facets, ahead and behind. */
  crossingsOf(origin: Numbers, direction: Numbers): Crossing[]
  contains(point: Numbers): boolean
}

interface Crossing {
  facet: Facet
  along: number
}

export function leadsOut({ contains, margin }: Interior, point: Numbers, direction: Numbers): boolean {
  return !contains(vec4.addScaled([0, 0, 0, 0], point, direction, margin))
}

/** Positive or negative by the side from which `askew` crosses the facet. */
function facing({ corners: [first, ...rest], askew }: Facet): number {
  const [a, b, c = ASKEW] = rest.map((corner) => vec4.subtract([0, 0, 0, 0], corner, first))
  return vec4.dot(vec4.cross([0, 0, 0, 0], a, b, askew), c)
}

export function interiorOf({ shape, toWorld }: PlacedMesh, dimension: number): Interior {
  const origin = toWorld([0, 0, 0, 0])
  const placed = new Map<number[], Point4>()
  let reach = 0
  const place = (local: number[]): Point4 => {
    let point = placed.get(local)
    if (!point) {
      point = toWorld(local)
      placed.set(local, point)
      reach = Math.max(reach, vec4.distance(point, origin))
    }
    return point
  }
  const shells = shellsOf(shape, dimension)
  const facets = shells.map(({ simplices }) => {
    // Made of the shell's own sides, so that it lies in a 3D shell's space however that has been turned.
    const askew = [0, 0, 0, 0]
    const own = simplices.map(({ corners, owner }) => ({ corners: corners.map(place), owner, askew }))
    let count = 0
    for (const { corners } of own) {
      for (let i = 1; i < corners.length; i++) {
        const weight = Math.sin((++count) ** 2)
        vec4.addScaled(askew, vec4.addScaled(askew, askew, corners[i], weight), corners[0], -weight)
      }
    }
    vec4.normalize(askew, askew)
    return own
  })
  const margin = 1e-6 * reach
  // A point may be off a 3D shell's space by as much as a ray may.
  const slack = dimension === 2 ? 2 * grazeAt(origin, [reach, 0, 0, 0]) : margin
  const trees = facets.map((own) => new BoxTree(own, slack))
  const hasCavity = shells.some((shell) => shell.isCavity)
  let work = 0

  function search(tree: BoxTree<Facet>, enters: (box: Box) => boolean): Facet[] {
    const found = tree.search(enters)
    work += found.length
    return found
  }

  function crossingsIn(tree: BoxTree<Facet>, origin: Numbers, direction: Numbers): Crossing[] {
    return search(tree, (box) => lineMeetsBox(box, origin, direction))
      .map((facet) => ({ facet, along: lineHit(facet.corners, origin, direction, grazeAt(origin, facet.corners[0])) }))
      .filter(({ along }) => along)
  }

  function encloses(shell: number, point: number[]): boolean {
    if (!boxesMeet(trees[shell].box, [...point, ...point])) return false
    const windings = [0, 0]
    for (const { facet, along } of crossingsIn(trees[shell], point, facets[shell][0].askew)) {
      windings[Number(along > 0)] += Math.sign(facing(facet))
    }
    // Both ways, since a line through the seam of two facets counts both.
    return windings.every((winding) => (shells[shell].oriented ? winding : winding % 2))
  }

  function contains(point: Numbers): boolean {
    // Nudged, so that a point between two solids that touch is in one of them.
    const nudged = vec4.addScaled([0, 0, 0, 0], point, ASKEW, 0.1 * margin)
    if (!hasCavity) return shells.some((_, i) => encloses(i, nudged))
    return shells.reduce((sum, { isCavity }, i) => (encloses(i, nudged) ? sum + (isCavity ? -1 : 1) : sum), 0) !== 0
  }

  return {
    facets: facets.flat(),
    margin,
    work: () => work,
    facetsIn: (box) => trees.flatMap((tree) => search(tree, (each) => boxesMeet(each, box))),
    crossingsOf: (origin, direction) => trees.flatMap((tree) => crossingsIn(tree, origin, direction)),
    contains,
  }
}
