// What a view can see, as tests for bounding spheres in its eyes' clip space.
import type { World } from '../../components/core.js'
import type { Numbers } from '../../engine/math/types.js'
import type { View } from '../../engine/view.js'
import type { Bounds } from './batch.js'

/** A sphere that only touches the section must not be lost to rounding. */
export const ROUNDING = 1.0001

/** One eye's six hyperplanes. Opposite ones share a row, so four products test them all. */
export interface EyePlanes {
  /** `clipFromWorld`, widened by the frustum's margin. */
  clip: Float64Array
  /** How far a unit of radius reaches in clip space: past the sides, the top and bottom, near, and far. */
  reach: Float64Array
}

export interface Frustum {
  planes: EyePlanes[]
  eyes: number
  /** The camera's w = 0 as a unit hyperplane; how far off it the present batch shows, which a `DrawRule` may limit; the camera's unit of w. */
  slab: Float64Array
  /** The near plane may cut into something of the present batch, and show its inside. */
  clipped: boolean
  layers: number
  /** The widest edge or point, in CSS pixels. Half of it may reach into the picture from outside. */
  margin: number
}

export function createFrustum(): Frustum {
  return {
    planes: [0, 1].map(() => ({ clip: new Float64Array(20), reach: new Float64Array(4) })),
    eyes: 0,
    slab: new Float64Array(7),
    clipped: false,
    layers: 0,
    margin: 0,
  }
}

function measureReach({ clip, reach }: EyePlanes): void {
  for (let row = 0; row < 3; row++) {
    let low = 0
    let high = 0
    for (let at = 0; at < 16; at += 4) {
      low += (clip[at + 3] + clip[at + row]) ** 2
      high += (clip[at + 3] - clip[at + row]) ** 2
    }
    // Opposite sides differ only for an eye that is off axis, and the longer reach errs toward drawing.
    reach[row] = Math.sqrt(row < 2 ? Math.max(low, high) : low)
    // Above 0 even for a far plane at infinity, since a radius may be infinite too.
    reach[3] = Math.sqrt(high) + 1e-300
  }
}

export function aimFrustum(frustum: Frustum, world: World, view: View): void {
  frustum.eyes = view.eyes.length
  frustum.layers = world.components.Camera.layers[view.camera]
  const { slab } = frustum
  let squared = 0
  for (let i = 0; i < 4; i++) squared += view.cameraFromWorld[i * 4 + 3] ** 2
  slab[6] = 1 / Math.sqrt(squared)
  for (let i = 0; i < 5; i++) slab[i] = view.cameraFromWorld[i * 4 + 3] * slab[6]
  for (let i = 0; i < view.eyes.length; i++) {
    const { rect, clipFromWorld } = view.eyes[i]
    const { clip } = frustum.planes[i]
    clip.set(clipFromWorld)
    for (let at = 0; at < 20; at += 4) {
      clip[at] /= 1 + frustum.margin / (rect[2] * world.frame.width)
      clip[at + 1] /= 1 + frustum.margin / (rect[3] * world.frame.height)
    }
    measureReach(frustum.planes[i])
  }
}

const centre = new Float64Array(4)

/** Whether any eye sees the sphere (xyzw and radius) that starts at `at`. It also sets `clipped`. */
export function seesSphere(frustum: Frustum, spheres: Numbers, at: number): boolean {
  const { slab } = frustum
  const radius = spheres[at + 4]
  let height = slab[4]
  for (let i = 0; i < 4; i++) height += slab[i] * spheres[at + i]
  if (Math.abs(height) > radius * ROUNDING + slab[5]) return false
  for (let eye = 0; eye < frustum.eyes; eye++) {
    const { clip, reach } = frustum.planes[eye]
    for (let row = 0; row < 4; row++) {
      centre[row] = clip[16 + row]
      for (let i = 0; i < 4; i++) centre[row] += clip[i * 4 + row] * spheres[at + i]
    }
    let inside = true
    for (let side = 0; inside && side < 4; side++) {
      const past = side < 2 ? Math.abs(centre[side]) : side < 3 ? -centre[2] : centre[2]
      inside = past - centre[3] <= radius * reach[side]
    }
    if (!inside) continue
    if (centre[3] + centre[2] < radius * reach[2]) frustum.clipped = true
    return true
  }
  return false
}

/**
 * Whether the first eye sees a shape at every place from `low` to `high`, and the near plane cuts it at none. After xyzw,
 * those hold the least and the most that it is stretched. It is written so that NaN fails.
 */
export function seesThroughout(
  { planes, slab }: Frustum,
  low: Float64Array,
  high: Float64Array,
  bounds: Bounds,
): boolean {
  const { clip, reach } = planes[0]
  const least = low[4] * bounds.radius
  const most = Math.max(high[4], bounds.is3D ? 0 : 1) * bounds.radius
  // Two sides for each of x, y and z, and two for the slab.
  for (let side = 0; side < 8; side++) {
    const row = side >> 1
    const sign = side & 1 ? 1 : -1
    let past = 0
    for (let i = 0; i < 5; i++) {
      const factor = row < 3 ? sign * clip[i * 4 + row] - clip[i * 4 + 3] : sign * slab[i]
      past += i < 4 ? Math.max(factor * low[i], factor * high[i]) : factor
    }
    if (!(past <= (row === 3 ? least + slab[5] : side === 4 ? -most * reach[2] : 0))) return false
  }
  return true
}
