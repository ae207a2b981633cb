// Cuts any solid, however it crosses itself, into convex parts that cover just its inside.
// Points are xyz0. Space is split along the solid's faces until no face is left in a region, which is then wholly
// inside or wholly outside.
import { GlomeError } from '../errors.js'
import { trianglesOver } from './solid-surface.js'

export type Point = number[]
type Polygon = Point[]
/** A convex solid, as its faces. */
type Region = Polygon[]

/** Its unit normal, then its distance from the origin. */
type Plane = number[]

/** Part of a face. */
export interface Fragment {
  corners: Polygon
  plane: Plane
}

/** For one cell. The worst of the uniform stars need far fewer. */
const MAX_SPLITS = 300_000
/** Allowed beyond those. A smooth surface needs about three. */
const SPLITS_PER_FRAGMENT = 20
/** With more fragments than this, halving the space first keeps the work near linear. */
const CROWDED = 24
/** With more corners of triangles than this beyond a region's own, it pays to drop those that are far away. */
const SPARE_CORNERS = 200

export function minus(a: Point, b: Point): Point {
  return [a[0] - b[0], a[1] - b[1], a[2] - b[2], a[3] - b[3]]
}

/** The ordinary cross product. */
export function cross3(a: Point, b: Point): Point {
  return [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0], 0]
}

export function dot3(a: Point, b: Point): number {
  return a[0] * b[0] + a[1] * b[1] + a[2] * b[2]
}

/** As `centroid`, which takes every kind of array and is several times slower for it. */
export function middleOf(points: Point[]): Point {
  let x = 0
  let y = 0
  let z = 0
  for (const point of points) {
    x += point[0]
    y += point[1]
    z += point[2]
  }
  return [x / points.length, y / points.length, z / points.length, 0]
}

export function planeThrough(point: Point, normal: Point): Plane {
  const size = Math.sqrt(dot3(normal, normal))
  return [normal[0] / size, normal[1] / size, normal[2] / size, dot3(normal, point) / size]
}

const ABOVE = 1
const BELOW = 2
const ACROSS = 3
/** Of the corners that `sidesOf` last saw. */
const heights: number[] = []

/** The sides of a plane that a polygon reaches, as bits. */
function sidesOf(corners: Polygon, plane: Plane, epsilon: number): number {
  let sides = 0
  for (let i = 0; i < corners.length; i++) {
    const height = dot3(plane, corners[i]) - plane[3]
    const side = height > epsilon ? ABOVE : height < -epsilon ? BELOW : 0
    heights[i] = side ? height : 0
    sides |= side
  }
  return sides
}

/** The parts above and below the plane of the polygon that `sidesOf` last saw. New corners also go to `cut`. */
function splitPolygon(corners: Polygon, cut?: Point[]): Polygon[] {
  const above: Polygon = []
  const below: Polygon = []
  for (let i = 0; i < corners.length; i++) {
    const next = i + 1 < corners.length ? i + 1 : 0
    const from = corners[i]
    const to = corners[next]
    const start = heights[i]
    const end = heights[next]
    if (start >= 0) above.push(from)
    if (start <= 0) below.push(from)
    if (start * end >= 0) continue
    // The same whichever way the side runs, so that the two faces at an edge get the very same point.
    const crossing = [
      (start * to[0] - end * from[0]) / (start - end),
      (start * to[1] - end * from[1]) / (start - end),
      (start * to[2] - end * from[2]) / (start - end),
      0,
    ]
    above.push(crossing)
    below.push(crossing)
    if (cut) addOnce(cut, crossing)
  }
  return [above, below]
}

function addOnce(points: Point[], point: Point): void {
  for (const other of points) if (other[0] === point[0] && other[1] === point[1] && other[2] === point[2]) return
  points.push(point)
}

/** Puts the corners of a convex polygon in order, in place. */
function sortRound(points: Point[], normal: Point): void {
  const middle = middleOf(points)
  const u = minus(points[0], middle)
  const v = cross3(normal, u)
  const angles = heights
  for (let i = 0; i < points.length; i++) {
    const point = points[i]
    const x = dot3(point, u) - dot3(middle, u)
    const y = dot3(point, v) - dot3(middle, v)
    // It rises with the true angle, which is all that sorting needs.
    const angle = (1 - x / (Math.abs(x) + Math.abs(y))) * (y < 0 ? -1 : 1)
    let at = i
    for (; at > 0 && angles[at - 1] > angle; at--) {
      angles[at] = angles[at - 1]
      points[at] = points[at - 1]
    }
    angles[at] = angle
    points[at] = point
  }
}

function splitRegion(region: Region, plane: Plane, epsilon: number): Region[] {
  const cap: Polygon = []
  const above: Region = []
  const below: Region = []
  for (const face of region) {
    const sides = sidesOf(face, plane, epsilon)
    for (let i = 0; i < face.length; i++) if (heights[i] === 0) addOnce(cap, face[i])
    if (sides === ACROSS) {
      const parts = splitPolygon(face, cap)
      above.push(parts[0])
      below.push(parts[1])
    } else if (sides) (sides === ABOVE ? above : below).push(face)
  }
  if (!above.length || !below.length) return [above.length ? region : above, below.length ? region : below]
  sortRound(cap, plane)
  above.push(cap)
  below.push(cap)
  return [above, below]
}

function splitFragments(fragments: Fragment[], plane: Plane, epsilon: number): Fragment[][] {
  const above: Fragment[] = []
  const below: Fragment[] = []
  for (const fragment of fragments) {
    const sides = fragment.plane === plane ? 0 : sidesOf(fragment.corners, plane, epsilon)
    if (sides === ACROSS) {
      const parts = splitPolygon(fragment.corners)
      above.push({ corners: parts[0], plane: fragment.plane })
      below.push({ corners: parts[1], plane: fragment.plane })
    } else if (sides) (sides === ABOVE ? above : below).push(fragment)
  }
  return [above, below]
}

/** Across the widest spread of the fragments, and a little askew so that it is no face's own plane. */
function halvingPlane(fragments: Fragment[]): Plane {
  const centres = fragments.map((fragment) => middleOf(fragment.corners))
  const middle = middleOf(centres)
  const spreads = [0, 1, 2].map((axis) => centres.reduce((sum, centre) => sum + (centre[axis] - middle[axis]) ** 2, 0))
  return planeThrough(middle, [0.0131, 0.0173, 0.0197, 0].with(spreads.indexOf(Math.max(...spreads)), 1))
}

/** The faces of the cube that reaches this far from the origin. */
function cube(reach: number): Region {
  return [0, 1, 2].flatMap((axis) =>
    [-reach, reach].map((side) =>
      [0, 1, 3, 2].map((bits) => {
        const corner = [0, 0, 0, 0]
        corner[axis] = side
        corner[(axis + 1) % 3] = bits & 1 ? reach : -reach
        corner[(axis + 2) % 3] = bits & 2 ? reach : -reach
        return corner
      }),
    ),
  )
}

/**
 * Gives each part to `add`. The `surfaces` have each solid's triangles, of which `isInside` and `add` are given only
 * those that are `nearby`: a line along z through the point or the part meets no others. Points within `epsilon` of a
 * plane count as in it.
 */
export function convexParts(
  fragments: Fragment[],
  surfaces: number[][],
  epsilon: number,
  isInside: (point: Point, nearby: number[][]) => boolean,
  add: (part: Region, nearby: number[][]) => void,
): void {
  let splitsLeft = MAX_SPLITS + SPLITS_PER_FRAGMENT * fragments.length

  /** Returns whether all of the region is inside. Such a region stays in one piece, which keeps the parts few. */
  function visit(region: Region, within: Fragment[], nearby: number[][]): boolean {
    if (region.length === 0) return true
    if (within.length === 0) return isInside(middleOf(region.map(middleOf)), nearby)
    if (--splitsLeft < 0) throw new GlomeError('too-large', 'A cell crosses itself too often to be filled.')
    let plane = within.length > CROWDED ? halvingPlane(within) : within[0].plane
    let sides = splitFragments(within, plane, epsilon)
    if (plane !== within[0].plane && sides.some((side) => side.length > within.length * 0.7)) {
      plane = within[0].plane
      sides = splitFragments(within, plane, epsilon)
    }
    if (nearby.some((corners) => corners.length > SPARE_CORNERS + 24 * within.length)) {
      nearby = nearby.map((corners) => trianglesOver(corners, region))
    }
    const halves = splitRegion(region, plane, epsilon)
    const isAboveFull = visit(halves[0], sides[0], nearby)
    const isBelowFull = visit(halves[1], sides[1], nearby)
    const part = halves[+isBelowFull]
    if (isAboveFull !== isBelowFull && part.length) add(part, nearby)
    return isAboveFull && isBelowFull
  }

  let reach = 0
  for (const { corners } of fragments) for (const corner of corners) reach = Math.max(reach, dot3(corner, corner))
  visit(cube(Math.sqrt(reach) * 1.1), fragments, surfaces)
}
