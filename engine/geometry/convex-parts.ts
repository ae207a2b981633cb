// Cuts any solid, however it crosses itself, into convex parts that cover just its inside.
// Points are xyz0. Space is split along the solid's faces until no face is left in a region, which is then wholly
// inside or wholly outside.
import { GlomeError } from '../errors.js'
import { cross, dot, length, lerp, normalize, subtract } from '../math/vec4.js'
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
const W = [0, 0, 0, 1]

export function minus(a: Point, b: Point): Point {
  return subtract([0, 0, 0, 0], a, b)
}

/** The ordinary cross product. */
export function cross3(a: Point, b: Point): Point {
  return cross([0, 0, 0, 0], b, a, W)
}

/** The parts above and below the plane. One that lies in the plane has neither. */
function splitPolygon(corners: Polygon, { normal, offset }: Plane, epsilon: number, cut?: Point[]): (Polygon | null)[] {
  const heights = corners.map((corner) => dot(normal, corner) - offset)
  const sides = heights.map((height) => (height > epsilon ? 1 : height < -epsilon ? -1 : 0))
  const parts: Polygon[] = [[], []]
  corners.forEach((corner, i) => {
    const next = (i + 1) % corners.length
    if (sides[i] >= 0) parts[0].push(corner)
    if (sides[i] <= 0) parts[1].push(corner)
    if (sides[i] === 0) cut?.push(corner)
    if (sides[i] * sides[next] >= 0) return
    // Always from above to below, so that the two faces at an edge get the very same point.
    const [high, low] = sides[i] > 0 ? [i, next] : [next, i]
    const crossing = lerp([0, 0, 0, 0], corners[high], corners[low], heights[high] / (heights[high] - heights[low]))
    for (const list of [...parts, cut]) list?.push(crossing)
  })
  return [sides.includes(1) ? parts[0] : null, sides.includes(-1) ? parts[1] : null]
}

export function distinct(points: Point[]): Point[] {
  return points.filter((p, i) => points.findIndex((q) => p[0] === q[0] && p[1] === q[1] && p[2] === q[2]) === i)
}

function splitRegion(region: Region, plane: Plane, epsilon: number): Region[] {
  const cut: Point[] = []
  const parts = region.map((face) => splitPolygon(face, plane, epsilon, cut))
  const halves = [0, 1].map((side) => parts.map((pair) => pair[side]).filter((face) => face !== null))
  if (!halves[0].length || !halves[1].length) return halves.map((half) => (half.length ? region : half))
  const cap = distinct(cut)
  const middle = centroid(cap)
  const u = minus(cap[0], middle)
  const v = cross3(plane.normal, u)
  const angles = new Map(cap.map((p) => [p, Math.atan2(dot(minus(p, middle), v), dot(minus(p, middle), u))]))
  cap.sort((a, b) => (angles.get(a) as number) - (angles.get(b) as number))
  return halves.map((half) => [...half, cap])
}

function splitFragments(fragments: Fragment[], plane: Plane, epsilon: number): Fragment[][] {
  const sides: Fragment[][] = [[], []]
  for (const fragment of fragments) {
    if (fragment.plane === plane) continue
    splitPolygon(fragment.corners, plane, epsilon).forEach((corners, side) => {
      if (corners) sides[side].push({ corners, plane: fragment.plane })
    })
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
    if (within.length === 0) full = isInside(centroid(region.flat()))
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
