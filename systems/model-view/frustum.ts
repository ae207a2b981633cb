// What a view can see, as hyperplanes, and the tests of bounding spheres against them.
import type { World } from '../../components/core.js'
import { next } from '../../engine/tables.js'
import type { View } from '../../engine/view.js'
import type { Spheres } from './spheres.js'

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
  view: View | null
  /** Counters. The first moves on with the view or its layers, and the second with anything that decides what is seen. */
  list: number
  aim: number
  /** In the world: the camera's w = 0, and then six for each eye. */
  inWorld: Float64Array
  /** The same in the frame of the spheres that are being culled, and the slot of that frame's matrix. */
  planes: Float64Array
  frame: number
  eyes: number
  /** The least and the most that the batches being culled show off w = 0, in the camera's units. */
  slabs: Float64Array
  layers: number
  /** The widest edge or point, in CSS pixels. Half of it may reach into the picture from outside. */
  margin: number
  /** For each sphere that `cull` last saw: its bits, and by how much it misses the section. */
  marks: Uint8Array
  gaps: Float32Array
  /** Otherwise all are in plain view, and the marks have not been written. */
  marked: boolean
  /** Some gap may be wider than its batch's slab. Otherwise the gaps have not been written. */
  sliced: boolean
}

export function createFrustum(): Frustum {
  return {
    view: null,
    list: 0,
    aim: 0,
    inWorld: new Float64Array(13 * PLANE_SIZE),
    planes: new Float64Array(13 * PLANE_SIZE),
    frame: 0,
    eyes: 0,
    slabs: new Float64Array(2),
    layers: 0,
    margin: 0,
    marks: new Uint8Array(256),
    gaps: new Float32Array(256),
    marked: false,
    sliced: false,
  }
}

export function aimFrustum(frustum: Frustum, world: World, view: View): void {
  const { inWorld, planes, margin } = frustum
  const layers = world.components.Camera.layers[view.camera]
  let same = frustum.view === view && frustum.layers === layers && frustum.eyes === view.eyes.length
  if (!same) frustum.list = next(frustum.list)
  frustum.view = view
  frustum.layers = layers
  frustum.eyes = view.eyes.length
  frustum.frame = -1
  planes.set(inWorld)
  for (let i = 0; i < 5; i++) inWorld[i] = view.cameraFromWorld[i * 4 + 3]
  for (let plane = 0; plane < view.eyes.length * SIDES; plane++) {
    const { rect, clipFromWorld: clip } = view.eyes[plane < SIDES ? 0 : 1]
    const row = (plane % SIDES) >> 1
    const pixels = row === 0 ? rect[2] * world.frame.width : rect[3] * world.frame.height
    const factor = (plane & 1 ? -1 : 1) / (row < 2 ? 1 + margin / pixels : 1)
    for (let i = 0; i < 5; i++) inWorld[(plane + 1) * PLANE_SIZE + i] = clip[i * 4 + 3] + factor * clip[i * 4 + row]
  }
  for (let i = 0; same && i < planes.length; i++) same = planes[i] === inWorld[i]
  if (!same) frustum.aim = next(frustum.aim)
}

/** Takes the hyperplanes into the frame of the matrix in slot `frame`. */
export function useFrame(frustum: Frustum, matrices: Float32Array, frame: number): void {
  if (frustum.frame === frame) return
  frustum.frame = frame
  const { inWorld, planes } = frustum
  for (let at = 0; at <= frustum.eyes * SIDES * PLANE_SIZE; at += PLANE_SIZE) {
    let squared = 0
    for (let column = 0; column < 5; column++) {
      let sum = column < 4 ? 0 : inWorld[at + 4]
      for (let i = 0; i < 4; i++) sum += inWorld[at + i] * matrices[frame * 20 + column * 4 + i]
      planes[at + column] = sum
      if (column < 4) squared += sum * sum
    }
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

/**
 * Marks the spheres that lie beyond either of two hyperplanes: wholly if `side` is 1, or partly if it is -1. NaN is marked
 * too. Two at a time halve the reading, and more would not fit the registers.
 */
function markBeyond(
  { planes, marks }: Frustum,
  a: number,
  b: number,
  side: number,
  bits: number,
  spheres: Spheres,
): void {
  const { data, count } = spheres
  const ax = planes[a]
  const ay = planes[a + 1]
  const az = planes[a + 2]
  const aw = planes[a + 3]
  const aLimit = -planes[a + 4]
  const aReach = planes[a + 5] * side
  const bx = planes[b]
  const by = planes[b + 1]
  const bz = planes[b + 2]
  const bw = planes[b + 3]
  const bLimit = -planes[b + 4]
  const bReach = planes[b + 5] * side
  for (let i = 0; i < count; i++) {
    const at = (i & 255) * 5
    const radius = data[at + 4]
    const w = data[at + 3]
    const z = data[at + 2]
    const y = data[at + 1]
    const x = data[at]
    // With no branch on the outcome, which is as good as random.
    const inside =
      +(ax * x + ay * y + (az * z + aw * w) + aReach * radius >= aLimit) &
      +(bx * x + by * y + (bz * z + bw * w) + bReach * radius >= bLimit)
    marks[i] |= bits & (inside - 1)
  }
}

function measureGaps({ planes, gaps }: Frustum, { data, count }: Spheres): void {
  const reach = planes[5] * ROUNDING
  for (let i = 0; i < count; i++) {
    const at = (i & 255) * 5
    const height = planes[3] * data[at + 3] + planes[2] * data[at + 2] + planes[1] * data[at + 1] + planes[0] * data[at]
    gaps[i] = Math.abs(height + planes[4]) - data[at + 4] * reach
  }
}

/** Bits for the hyperplanes of one eye that pass among the spheres, or -1 if all lie beyond one. NaN passes among them. */
function crossings(planes: Float64Array, eye: number, spheres: Spheres): number {
  let bits = spheres.spoilt ? 1 : 0
  for (let side = 0; side < SIDES; side++) {
    const at = (1 + eye * SIDES + side) * PLANE_SIZE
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
  measureRange(planes, 0, spheres)
  if (Math.max(range[0], -range[1]) > spheres.high[4] * planes[5] * ROUNDING + slabs[1]) return false
  frustum.sliced = slabs[0] < Infinity && !(Math.max(-range[0], range[1]) <= spheres.low[4] * planes[5] + slabs[0])
  const first = crossings(planes, 0, spheres)
  // What the first eye sees whole needs no second look.
  const second = eyes > 1 && first !== 0 ? crossings(planes, 1, spheres) : -1
  if (first < 0 && second < 0) return false
  const eitherOut = first < 0 || second < 0
  frustum.marked = first !== 0 || frustum.sliced
  if (frustum.marked) frustum.marks.fill(0)
  for (let eye = 0; eye < 2; eye++) {
    const bits = eye === 0 ? first : second
    if (bits <= 0) continue
    const at = (1 + eye * SIDES) * PLANE_SIZE
    const outside = eitherOut ? OUTSIDE : 1 << eye
    // The highest side that is left, and the lowest.
    for (let rest = bits & 63; rest !== 0; ) {
      const a = 31 - Math.clz32(rest)
      const b = 31 - Math.clz32(rest & -rest)
      markBeyond(frustum, at + a * PLANE_SIZE, at + b * PLANE_SIZE, 1, outside, spheres)
      rest &= ~((1 << a) | (1 << b))
    }
    const near = at + NEAR * PLANE_SIZE
    if (bits & (1 << SIDES)) markBeyond(frustum, near, near, -1, CLIPPED, spheres)
  }
  if (frustum.sliced) measureGaps(frustum, spheres)
  return true
}
