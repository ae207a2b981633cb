// What one pixel sees. In a section it is a ray. In a projection it is a whole plane of the world, which a face meets
// in one point.
import type { World } from '../../components/core.js'
import type { Eye } from '../../engine/eye.js'
import { vertexAt } from '../../engine/geometry/flat.js'
import * as affine4 from '../../engine/math/affine4.js'
import { tryInvertAffine } from '../../engine/math/invert.js'
import type { Numbers } from '../../engine/math/types.js'
import * as vec4 from '../../engine/math/vec4.js'
import type { Point4 } from '../coordinates.js'

/** One pixel of one eye. */
export interface PixelRay {
  /** Clip space, but with x and y as CSS pixels from that pixel, times clip w. */
  offsetFromWorld: Float64Array
  cameraFromWorld: Float64Array
  /** Its ray in the camera's w = 0: from the near plane, by a unit vector. */
  origin: number[]
  direction: number[]
}

function rayOf(offsetFromWorld: Float64Array, cameraFromWorld: Float64Array): PixelRay | null {
  const [origin, further] = [-1, 0].map((depth) => {
    // Four linear equations: on the pixel in x and y, at this depth, and in the camera's w = 0.
    const equations = offsetFromWorld.map((value, i) =>
      i % 4 === 2 ? value - depth * offsetFromWorld[i + 1] : i % 4 === 3 ? cameraFromWorld[i] : value,
    )
    return tryInvertAffine(equations, equations) ? vertexAt(equations, 4) : null
  })
  return (
    origin &&
    further && {
      offsetFromWorld,
      cameraFromWorld,
      origin,
      direction: vec4.normalize(further, vec4.subtract(further, further, origin)),
    }
  )
}

/** Null if the pixel is outside the eye's part of the canvas. */
export function rayThrough(
  world: World,
  cameraFromWorld: Float64Array,
  { clipFromWorld, rect }: Eye,
  pixel: number[],
): PixelRay | null {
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
  return rayOf(offsetFromWorld, cameraFromWorld)
}

/** The same pixel's ray once its camera has moved, or null if the new pose gives no picture. */
export function movedTo(ray: PixelRay, worldFromCamera: Float64Array): PixelRay | null {
  const cameraFromWorld = affine4.create()
  if (!tryInvertAffine(cameraFromWorld, worldFromCamera)) return null
  const offset = affine4.multiply(
    affine4.create(),
    ray.offsetFromWorld,
    affine4.invert(affine4.create(), ray.cameraFromWorld),
  )
  return rayOf(affine4.multiply(offset, offset, cameraFromWorld), cameraFromWorld)
}

/** The same eye's ray to the very place where a point is drawn. */
export function aimedAt(ray: PixelRay, point: Numbers): PixelRay | null {
  const offset = offsetOf(ray, point)
  const shifted = ray.offsetFromWorld.map((value, i, m) =>
    i % 4 < 2 ? value - (offset[i % 4] / offset[3]) * m[i | 3] : value,
  )
  return rayOf(shifted, ray.cameraFromWorld)
}

function offsetOf(ray: PixelRay, point: Numbers): number[] {
  return affine4.transformPoint([0, 0, 0, 0], ray.offsetFromWorld, point)
}

/** From -1 to 1, or Infinity if it is clipped. */
export function depthOf(ray: PixelRay, point: Numbers): number {
  const [, , z, w] = offsetOf(ray, point)
  return w > 0 && Math.abs(z) <= w ? z / w : Infinity
}

/** The point of a triangle that is on the pixel, or of an edge or a vertex that is within `reach` of it. */
export function pointUnder(ray: PixelRay, corners: Point4[], reach: number): Point4 | null {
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

/** A sphere is ruled out if all of it is to one side of the pixel, with room for the widest point. */
export function mayCover({ offsetFromWorld: m }: PixelRay, sphere: Float64Array): boolean {
  return [0, 1, 2, 3].every((side) => {
    const plane = [0, 4, 8, 12, 16].map((at) => 64 * m[at + 3] + m[at + (side >> 1)] * (side & 1 ? -1 : 1))
    return vec4.dot(plane, sphere) + plane[4] >= -sphere[4] * vec4.length(plane)
  })
}
