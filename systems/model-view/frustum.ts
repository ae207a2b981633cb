// What a view can see, as hyperplanes, and the tests of bounding spheres against them.
import type { World } from '../../components/core.js'
import type { View } from '../../engine/view.js'
import { SPHERE_SIZE, type Spheres } from './spheres.js'

/** A sphere that only touches the section must not be lost to rounding. */
const ROUNDING = 1.0001

/** Numbers in a hyperplane: its factors of xyzw, its offset, and how far a unit of radius reaches. Inside is positive. */
const PLANE_SIZE = 6
const SIDES = 6
const NEAR = 4

/** Bits in `frustum.marks`. A sphere is out of view when it is outside for both eyes; one eye counts as both. */
export const OUTSIDE = 3
/** The near plane may cut into it, and show its inside. */
export const CLIPPED = 4

export interface Frustum {
  /** Six for each eye. */
  planes: Float64Array
  eyes: number
  /** The camera's w = 0 as a unit hyperplane, and then the camera's unit of w. */
  section: Float64Array
  /** The least and the most that the batches being culled show off it. */
  slabs: Float64Array
  layers: number
  /** The widest edge or point, in CSS pixels. Half of it may reach into the picture from outside. */
  margin: number
  /** For each sphere that `cull` last saw: its bits, and by how much it misses the section. */
  marks: Uint8Array
  gaps: Float32Array
  /** Some gap may be wider than its batch's slab. Otherwise the gaps have not been written. */
  sliced: boolean
}

export function createFrustum(): Frustum {
  return {
    planes: new Float64Array(2 * SIDES * PLANE_SIZE),
    eyes: 0,
    section: new Float64Array(6),
    slabs: new Float64Array(2),
    layers: 0,
    margin: 0,
    marks: new Uint8Array(256),
    gaps: new Float32Array(256),
    sliced: false,
  }
}

export function aimFrustum(frustum: Frustum, world: World, view: View): void {
  const { planes, section, margin } = frustum
  frustum.eyes = view.eyes.length
  frustum.layers = world.components.Camera.layers[view.camera]
  let squared = 0
  for (let i = 0; i < 4; i++) squared += view.cameraFromWorld[i * 4 + 3] ** 2
  section[5] = 1 / Math.sqrt(squared)
  for (let i = 0; i < 5; i++) section[i] = view.cameraFromWorld[i * 4 + 3] * section[5]
  for (let plane = 0; plane < view.eyes.length * SIDES; plane++) {
    const { rect, clipFromWorld: clip } = view.eyes[plane < SIDES ? 0 : 1]
    const row = (plane % SIDES) >> 1
    const pixels = row === 0 ? rect[2] * world.frame.width : rect[3] * world.frame.height
    const factor = (plane & 1 ? -1 : 1) / (row < 2 ? 1 + margin / pixels : 1)
    const at = plane * PLANE_SIZE
    squared = 0
    for (let i = 0; i < 5; i++) planes[at + i] = clip[i * 4 + 3] + factor * clip[i * 4 + row]
    for (let i = 0; i < 4; i++) squared += planes[at + i] ** 2
    // Above 0 even for a far plane at infinity, since a radius may be infinite too.
    planes[at + 5] = Math.sqrt(squared) + 1e-300
  }
}

const range = new Float64Array(2)

/** Finds the least and the most that a hyperplane gives for the spheres' centres. */
function measureRange(planes: Float64Array, at: number, { low, high }: Spheres): void {
  let least = planes[at + 4]
  let most = least
  for (let i = 0; i < 4; i++) {
    const factor = planes[at + i]
    least += factor * (factor < 0 ? high[i] : low[i])
    most += factor * (factor < 0 ? low[i] : high[i])
  }
  range[0] = least
  range[1] = most
}

/** Marks the spheres that lie wholly beyond a hyperplane if `side` is 1, or partly if it is -1. NaN is marked too. */
function markBeyond(
  { planes, marks }: Frustum,
  at: number,
  side: number,
  bits: number,
  { data, count }: Spheres,
): void {
  const x = planes[at]
  const y = planes[at + 1]
  const z = planes[at + 2]
  const w = planes[at + 3]
  const offset = planes[at + 4]
  const reach = planes[at + 5] * side
  for (let i = 0; i < count; i++) {
    const from = (i & 255) * SPHERE_SIZE
    const height = w * data[from + 3] + z * data[from + 2] + (y * data[from + 1] + x * data[from]) + offset
    // With no branch on the outcome, which is as good as random.
    marks[i] |= bits & (+(height + reach * data[from + 4] >= 0) - 1)
  }
}

function measureGaps({ section, gaps }: Frustum, { data, count }: Spheres): void {
  for (let i = 0; i < count; i++) {
    const at = (i & 255) * SPHERE_SIZE
    const height =
      section[0] * data[at] + section[1] * data[at + 1] + section[2] * data[at + 2] + section[3] * data[at + 3]
    gaps[i] = Math.abs(height + section[4]) - data[at + 4] * ROUNDING
  }
}

/** Bits for the hyperplanes of one eye that pass among the spheres, or -1 if all lie beyond one. NaN passes among them. */
function crossings(planes: Float64Array, eye: number, spheres: Spheres): number {
  let bits = spheres.spoilt ? 1 : 0
  for (let side = 0; side < SIDES; side++) {
    const at = (eye * SIDES + side) * PLANE_SIZE
    measureRange(planes, at, spheres)
    const most = planes[at + 5] * spheres.high[4]
    if (range[1] + most < 0) return -1
    if (!(range[0] + planes[at + 5] * spheres.low[4] >= 0)) bits |= 1 << side
    if (side === NEAR && !(range[0] >= most)) bits |= 1 << SIDES
  }
  return bits
}

/**
 * Writes the marks and gaps of up to 256 spheres, or returns false if none can be seen. Only the hyperplanes that pass
 * among them are tested for each.
 */
export function cull(frustum: Frustum, spheres: Spheres): boolean {
  const { planes, slabs, eyes } = frustum
  measureRange(frustum.section, 0, spheres)
  if (Math.max(range[0], -range[1]) > spheres.high[4] * ROUNDING + slabs[1]) return false
  frustum.sliced = slabs[0] < Infinity && !(Math.max(-range[0], range[1]) <= spheres.low[4] + slabs[0])
  const first = crossings(planes, 0, spheres)
  // What the first eye sees whole needs no second look.
  const second = eyes > 1 && first !== 0 ? crossings(planes, 1, spheres) : -1
  if (first < 0 && second < 0) return false
  const eitherOut = first < 0 || second < 0
  frustum.marks.fill(0)
  for (let eye = 0; eye < 2; eye++) {
    const bits = eye === 0 ? first : second
    if (bits <= 0) continue
    const at = eye * SIDES * PLANE_SIZE
    for (let side = 0; side < SIDES; side++) {
      if (bits & (1 << side)) markBeyond(frustum, at + side * PLANE_SIZE, 1, eitherOut ? OUTSIDE : 1 << eye, spheres)
    }
    if (bits & (1 << SIDES)) markBeyond(frustum, at + NEAR * PLANE_SIZE, -1, CLIPPED, spheres)
  }
  if (frustum.sliced) measureGaps(frustum, spheres)
  return true
}
