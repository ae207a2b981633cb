// Cuts any solid, however it crosses itself, into convex parts that cover just its inside.
// Points are xyz0. Space is split along the solid's faces until no face is left in a region, which is then wholly
// inside or wholly outside.
import { GlomeError } from '../errors.js'
import { dot, length, normalize } from '../math/vec4.js'
import { centroid } from './flat.js'

type Point = number[]
export type Polygon = Point[]
/** A convex solid, as its faces. */
export type Region = Polygon[]

export interface Plane {
  normal: Point
  offset: number
}

/** Part of a face. */
export interface Fragment {
  corners: Polygon
  plane: Plane
}

/** For one cell. The worst of the uniform stars need far fewer. */
const MAX_SPLITS = 300_000
/** With more fragments than this, halving the space first keeps the work near linear. */
const CROWDED = 48

export function minus(a: Point, b: Point): Point {
  return [a[0] - b[0], a[1] - b[1], a[2] - b[2], a[3] - b[3]]
}

/** The ordinary cross product. */
export function cross3(a: Point, b: Point): Point {
  return [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0], 0]
}

function heightOver({ normal, offset }: Plane, point: Point, epsilon: number): number {
  const height = normal[0] * point[0] + normal[1] * point[1] + normal[2] * point[2] - offset
  return Math.abs(height) > epsilon ? height : 0
}

/** The parts above and below the plane. One that lies in the plane has neither. Its points in the plane go to `cut`. */
function splitPolygon(corners: Polygon, plane: Plane, epsilon: number, cut?: Point[]): (Polygon | null)[] {
  let highest = 0
  let lowest = 0
  for (const corner of corners) {
    const height = heightOver(plane, corner, epsilon)
    highest = Math.max(highest, height)
    lowest = Math.min(lowest, height)
    if (height === 0) cut?.push(corner)
  }
  if (highest === 0 || lowest === 0) return [highest ? corners : null, lowest ? corners : null]
  const above: Polygon = []
  const below: Polygon = []
  for (let i = 0; i < corners.length; i++) {
    const from = corners[i]
    const to = corners[(i + 1) % corners.length]
    const start = heightOver(plane, from, epsilon)
    const end = heightOver(plane, to, epsilon)
    if (start >= 0) above.push(from)
    if (start <= 0) below.push(from)
    if (start * end >= 0) continue
    // The same whichever way the side runs, so that the two faces at an edge get the very same point.
    const crossing = from.map((value, axis) => (start * to[axis] - end * value) / (start - end))
    above.push(crossing)
    below.push(crossing)
    cut?.push(crossing)
  }
  return [above, below]
}

export function distinct(points: Point[]): Point[] {
  return points.filter((p, i) => points.findIndex((q) => p[0] === q[0] && p[1] === q[1] && p[2] === q[2]) === i)
}

function splitRegion(region: Region, plane: Plane, epsilon: number): Region[] {
  const cut: Point[] = []
  const halves: Region[] = [[], []]
  for (const face of region) {
    const parts = splitPolygon(face, plane, epsilon, cut)
    if (parts[0]) halves[0].push(parts[0])
    if (parts[1]) halves[1].push(parts[1])
  }
  if (!halves[0].length || !halves[1].length) return halves.map((half) => (half.length ? region : half))
  const points = distinct(cut)
  const middle = centroid(points)
  const u = minus(points[0], middle)
  const v = cross3(plane.normal, u)
  const cap = points
    .map((point) => ({ point, angle: Math.atan2(dot(point, v) - dot(middle, v), dot(point, u) - dot(middle, u)) }))
    .sort((a, b) => a.angle - b.angle)
    .map(({ point }) => point)
  for (const half of halves) half.push(cap)
  return halves
}

function splitFragments(fragments: Fragment[], plane: Plane, epsilon: number): Fragment[][] {
  const sides: Fragment[][] = [[], []]
  for (const fragment of fragments) {
    if (fragment.plane === plane) continue
    const parts = splitPolygon(fragment.corners, plane, epsilon)
    for (let side = 0; side < 2; side++) {
      const corners = parts[side]
      if (corners) sides[side].push({ corners, plane: fragment.plane })
    }
  }
  return sides
}

/** Across the widest spread of the fragments, and a little askew so that it is no face's own plane. */
function halvingPlane(fragments: Fragment[]): Plane {
  const centres = fragments.map((fragment) => centroid(fragment.corners))
  const middle = centroid(centres)
  const spreads = [0, 1, 2].map((axis) => centres.reduce((sum, centre) => sum + (centre[axis] - middle[axis]) ** 2, 0))
  const normal = [0.0131, 0.0173, 0.0197, 0]
  normal[spreads.indexOf(Math.max(...spreads))] = 1
  normalize(normal, normal)
  return { normal, offset: dot(normal, middle) }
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

/** Points within `epsilon` of a plane count as in it. */
export function convexParts(fragments: Fragment[], isInside: (point: Point) => boolean, epsilon: number): Region[] {
  const parts: Region[] = []
  let splits = 0

  /** Returns whether all of the region is inside. Such a region stays in one piece, which keeps the parts few. */
  function visit(region: Region, within: Fragment[]): boolean {
    if (region.length === 0) return true
    const before = parts.length
    let full: boolean
    if (within.length === 0) full = isInside(centroid(region.map(centroid)))
    else {
      if (++splits > MAX_SPLITS) throw new GlomeError('too-large', 'A cell crosses itself too often to be filled.')
      let plane = within.length > CROWDED ? halvingPlane(within) : within[0].plane
      let sides = splitFragments(within, plane, epsilon)
      if (plane !== within[0].plane && sides.some((side) => side.length > within.length * 0.7)) {
        plane = within[0].plane
        sides = splitFragments(within, plane, epsilon)
      }
      full = !splitRegion(region, plane, epsilon)
        .map((half, side) => visit(half, sides[side]))
        .includes(false)
    }
    if (full) parts.splice(before, Infinity, region)
    return full
  }

  const reach = fragments.reduce((most, { corners }) => Math.max(most, ...corners.map((corner) => length(corner))), 0)
  visit(cube(reach * 1.1), fragments)
  return parts
}

/** Counts the triangles that a ray from a point passes through: by their winding, or else only odd or even. */
export function insideTest(triangles: Polygon[], oriented: boolean): (point: Point) => boolean {
  // The ray runs along z once space is sheared by numbers that no symmetry is likely to line up with.
  const shear = ([x, y, z]: Point): Point => [x - 0.2718281828 * z, y - 0.1414213562 * z, z]
  const sheared = new Float64Array(triangles.flat().flatMap(shear))
  return (point) => {
    const [x, y, z] = shear(point)
    let winding = 0
    for (let a = 0, b = 3, c = 6; a < sheared.length; a += 9, b += 9, c += 9) {
      const ab = (sheared[a] - x) * (sheared[b + 1] - y) - (sheared[a + 1] - y) * (sheared[b] - x)
      const bc = (sheared[b] - x) * (sheared[c + 1] - y) - (sheared[b + 1] - y) * (sheared[c] - x)
      const ca = (sheared[c] - x) * (sheared[a + 1] - y) - (sheared[c + 1] - y) * (sheared[a] - x)
      if (ab * bc <= 0 || ab * ca <= 0) continue
      const hit = (bc * sheared[a + 2] + ca * sheared[b + 2] + ab * sheared[c + 2]) / (ab + bc + ca)
      if (hit > z) winding += Math.sign(ab)
    }
    return oriented ? winding !== 0 : winding % 2 !== 0
  }
}
