// What is drawn at a pixel. In a section a pixel is a ray. In a projection it is a whole plane of the world, which a
// face meets in one point.
import type { World } from '../../components/core.js'
import { vectorOf } from '../../engine/check.js'
import type { Eye } from '../../engine/eye.js'
import { centroid, vertexAt } from '../../engine/geometry/flat.js'
import { listAt } from '../../engine/geometry/index-lists.js'
import * as affine4 from '../../engine/math/affine4.js'
import { tryInvertAffine } from '../../engine/math/invert.js'
import { normalToward } from '../../engine/math/simplex.js'
import type { Numbers } from '../../engine/math/types.js'
import * as vec4 from '../../engine/math/vec4.js'
import type { View } from '../../engine/view.js'
import { drawsEdges, drawsPoints } from '../../systems/model-view/draws.js'
import { checkSide, type Point4, placedPoint, viewOf } from '../coordinates.js'
import { eachSimplex, type Hit, hasSolidCells, meshesWhere, meshOf } from './placed-mesh.js'
import { castAt } from './raycast.js'

/** CSS pixels by which a thin edge or a point may be missed. */
const REACH = 3

/** One pixel of one eye. */
interface PixelRay {
  /** Clip space, but with x and y as CSS pixels from that pixel, times clip w. */
  offsetFromWorld: Float64Array
  /** Its ray in the camera's w = 0: from the near plane, by a unit vector. */
  origin: number[]
  direction: number[]
}

function rayThrough(world: World, view: View, { clipFromWorld, rect }: Eye, pixel: number[]): PixelRay | null {
  const offsetFromWorld = clipFromWorld.slice()
  for (let axis = 0; axis < 2; axis++) {
    const size = axis ? world.frame.height : world.frame.width
    const halfSize = (rect[axis + 2] * size) / 2
    const fromCentre = pixel[axis] - rect[axis] * size - halfSize
    if (Math.abs(fromCentre) > halfSize) return null
    for (let at = 0; at < 20; at += 4) {
      offsetFromWorld[at + axis] =
        clipFromWorld[at + axis] * halfSize * (axis ? -1 : 1) - fromCentre * clipFromWorld[at + 3]
    }
  }
  const [origin, further] = [-1, 0].map((depth) => {
    // Four linear equations: on the pixel in x and y, at this depth, and in the camera's w = 0.
    const equations = offsetFromWorld.map((value, i) =>
      i % 4 === 2 ? value - depth * offsetFromWorld[i + 1] : i % 4 === 3 ? view.cameraFromWorld[i] : value,
    )
    return tryInvertAffine(equations, equations) ? vertexAt(equations, 4) : null
  })
  return (
    origin &&
    further && { offsetFromWorld, origin, direction: vec4.normalize(further, vec4.subtract(further, further, origin)) }
  )
}

function offsetOf(ray: PixelRay, point: Numbers): number[] {
  return affine4.transformPoint([0, 0, 0, 0], ray.offsetFromWorld, point)
}

/** From -1 to 1, or Infinity if it is clipped. */
function depthOf(ray: PixelRay, point: Numbers): number {
  const [, , z, w] = offsetOf(ray, point)
  return w > 0 && Math.abs(z) <= w ? z / w : Infinity
}

/** The point of a triangle that is on the pixel, or of an edge or a vertex that is within `reach` of it. */
function pointUnder(ray: PixelRay, corners: Point4[], reach: number): Point4 | null {
  const [a, b = a, c] = corners.map((corner) => offsetOf(ray, corner))
  const area = (p: number[], q: number[]): number => p[0] * q[1] - p[1] * q[0]
  let shares: number[]
  if (c) shares = [area(b, c), area(c, a), area(a, b)]
  else {
    // On screen the edge runs this way, even if one end is behind the eye.
    const run = [b[0] * a[3] - a[0] * b[3], b[1] * a[3] - a[1] * b[3]]
    const [atA, atB] = [a, b].map((end) => end[0] * run[0] + end[1] * run[1])
    const t = Math.min(Math.max(atA / (atA - atB) || 0, 0), 1)
    shares = [1 - t, t]
  }
  const total = shares.reduce((sum, share) => sum + share)
  if (!shares.every((share) => share / total >= -1e-9)) return null
  const point = corners.reduce<Point4>(
    (sum, corner, i) => vec4.addScaled(sum, sum, corner, shares[i] / total),
    [0, 0, 0, 0],
  )
  const [x, y, , w] = offsetOf(ray, point)
  return c || Math.hypot(x, y) <= reach * w ? point : null
}

/** Of the cells at a face, the one that lies most behind it: the one that the line of sight enters. */
function cellBehind(world: World, { entity, face, point, normal }: Hit): number | null {
  const { cells, faces, positions, counts } = meshOf(world, entity).shape
  const toWorld = placedPoint(world, entity)
  let best: number | null = null
  let lowest = Infinity
  for (let cell = 0; cell < counts.cells; cell++) {
    const itsFaces = listAt(cells, cell)
    if (!itsFaces.includes(face as number)) continue
    const middle = toWorld(
      centroid(
        [...itsFaces].flatMap((each) => Array.from(listAt(faces, each), (vertex) => vertexAt(positions, vertex))),
      ),
    )
    const height = vec4.dot(normal, vec4.subtract(middle, middle, point))
    if (height < lowest) [best, lowest] = [cell, height]
  }
  return best
}

function isCut(world: World, eid: number, view: View): boolean {
  return view.section && hasSolidCells(world, eid)
}

function meetsSection({ cameraFromWorld: m }: View, sphere: Float64Array): boolean {
  const normal = [m[3], m[7], m[11], m[15]]
  return Math.abs(vec4.dot(normal, sphere) + m[19]) <= sphere[4] * vec4.length(normal) * 1.0001
}

/** Where an edge or a triangle crosses the camera's w = 0: a point, a segment, or nothing. */
function cutOf({ cameraFromWorld }: View, corners: Point4[]): Point4[] {
  const heights = corners.map((corner) => affine4.transformPoint([0, 0, 0, 0], cameraFromWorld, corner)[3])
  return corners.flatMap((above, i) =>
    corners.flatMap((below, j) => {
      if (!(heights[i] > 0 && heights[j] <= 0)) return []
      const run = vec4.subtract<Point4>([0, 0, 0, 0], below, above)
      return [vec4.addScaled(run, above, run, heights[i] / (heights[i] - heights[j]))]
    }),
  )
}

function hitsOn(world: World, eid: number, view: View, ray: PixelRay): Hit[] {
  const drawn = meshOf(world, eid)
  const { material } = drawn
  const faces = material.faces && drawn.shape.counts.faces > 0
  const shown = material.opacity > 0
  const parts = [drawsPoints(drawn) && (faces || shown), drawsEdges(drawn) && (faces || shown), faces && shown]
  // Edges lie on their faces, so only the fullest part that is drawn needs a search.
  const part = parts.lastIndexOf(true)
  if (part < 0) return []
  const cut = isCut(world, eid, view)
  if (cut && part === 2) return [castAt(world, eid, ray.origin, ray.direction, Infinity) ?? []].flat()

  const dimension = cut ? part + 1 : part
  const reach = Math.max(REACH, (part ? material.edgeWidth : material.pointSize) / 2)
  const backward = vec4.scale([0, 0, 0, 0], ray.direction, -1)
  const hits: Hit[] = []
  eachSimplex(world, eid, dimension, (whole, owner) => {
    const corners = cut ? cutOf(view, whole) : whole
    const point = corners.length > 0 && pointUnder(ray, corners, reach)
    if (!point) return
    const normal = normalToward(corners, backward) as Point4
    hits.push({ entity: eid, point, normal, distance: 0, cell: null, face: dimension === 2 ? owner : null })
  })
  return hits
}

/** A sphere is ruled out if all of it is to one side of the pixel, with room for the widest point. */
function mayCover({ offsetFromWorld: m }: PixelRay, sphere: Float64Array): boolean {
  return [0, 1, 2, 3].every((side) => {
    const plane = [0, 4, 8, 12, 16].map((at) => 64 * m[at + 3] + m[at + (side >> 1)] * (side & 1 ? -1 : 1))
    return vec4.dot(plane, sphere) + plane[4] >= -sphere[4] * vec4.length(plane)
  })
}

/**
 * The nearest thing that a camera drew at [x, y], in CSS pixels from the canvas's top left, as of the last step; or
 * null. In split stereo the pixel decides the eye. Where the eyes share pixels, `eye` picks one; by default it looks
 * from between them.
 */
export function pick(world: World, camera: number, pixel: Numbers, eye?: 'left' | 'right'): Hit | null {
  const view = viewOf(world, camera)
  const at = vectorOf(2)(pixel, 'pixel')
  const side = checkSide(eye, 'eye')
  const eyes = !view ? [] : side ? [view[side]] : view.merge ? [view.centre] : view.eyes
  const ray = view && eyes.map((each) => rayThrough(world, view, each, at)).find(Boolean)
  if (!ray) return null

  const hits = meshesWhere(
    world,
    world.components.Camera.layers[camera],
    (sphere, eid) => mayCover(ray, sphere) && (!isCut(world, eid, view) || meetsSection(view, sphere)),
  )
    .flatMap((eid) => hitsOn(world, eid, view, ray))
    .filter((hit) => depthOf(ray, hit.point) < Infinity)
  if (hits.length === 0) return null

  const hit = hits.reduce((nearest, each) => (depthOf(ray, each.point) < depthOf(ray, nearest.point) ? each : nearest))
  hit.distance = vec4.distance(hit.point, vertexAt(affine4.invert(affine4.create(), view.cameraFromWorld), 4))
  if (hit.face !== null) hit.cell = cellBehind(world, hit)
  return hit
}
