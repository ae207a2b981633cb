// Tests bounding spheres against the hyperplanes of a view's eyes.
import type { World } from '../../components/world.js'
import { writeFrustum } from '../../engine/eye.js'
import type { View } from '../../engine/frame.js'
import type { Shape } from '../../engine/geometry/shape.js'
import type { Numbers } from '../../engine/math/types.js'
import { Kind, type Placement, PROJECTION_SIZE, placementOf, RADIUS_AT } from '../placement.js'
import type { Batch } from './batches.js'
import { isCut } from './draws.js'

const PER_EYE = 30
const NEAR = 20
/** A sphere that only touches the section must not be lost to rounding. */
const ROUNDING = 1.0001

export interface Frustum {
  planes: Float64Array
  /** The camera's w = 0 as a unit hyperplane; how far off it the present batch shows; the camera's unit of w. */
  slab: Float64Array
  /** The near plane may cut into something of the present batch, and show its inside. */
  clipped: boolean
  eyes: number
  layers: number
  /** The widest edge or point, in CSS pixels. Half of it may reach into the picture from outside. */
  margin: number
}

const slack = new Float64Array(2)
const sphere = new Float64Array(5)

export function createFrustum(): Frustum {
  return {
    planes: new Float64Array(PER_EYE * 2),
    slab: new Float64Array(7),
    clipped: false,
    eyes: 0,
    layers: 0,
    margin: 0,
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
    slack[0] = frustum.margin / (rect[2] * world.frame.width)
    slack[1] = frustum.margin / (rect[3] * world.frame.height)
    writeFrustum(frustum.planes, i * PER_EYE, clipFromWorld, slack)
  }
}

/** A batch that is cut shows only where it meets the hyperplane, or as far from it as its ghosts reach. */
export function aimSlab(frustum: Frustum, view: View, batch: Batch): void {
  const { slab } = frustum
  frustum.clipped = false
  const { ghostOpacity, ghostRange } = batch.material
  slab[5] = isCut(view, batch) ? (ghostOpacity > 0 ? ghostRange * slab[6] : 0) : Infinity
}

/** Whether any eye from `firstEye` on sees the sphere (xyzw and radius) that starts at `at`. */
export function seesSphere({ planes, slab, eyes }: Frustum, firstEye: number, spheres: Numbers, at: number): boolean {
  let height = slab[4]
  for (let i = 0; i < 4; i++) height += slab[i] * spheres[at + i]
  if (Math.abs(height) > spheres[at + 4] * ROUNDING + slab[5]) return false
  for (let eye = firstEye; eye < eyes; eye++) {
    let inside = true
    for (let p = eye * PER_EYE; inside && p < (eye + 1) * PER_EYE; p += 5) {
      let distance = planes[p + 4] + spheres[at + 4]
      for (let i = 0; i < 4; i++) distance += planes[p + i] * spheres[at + i]
      inside = distance >= 0
    }
    if (inside) return true
  }
  return false
}

/** Whether a sphere reaches the first eye's near plane. */
export function meetsNearPlane({ planes }: Frustum, spheres: Numbers, at: number): boolean {
  let ahead = planes[NEAR + 4]
  for (let i = 0; i < 4; i++) ahead += planes[NEAR + i] * spheres[at + i]
  return ahead < spheres[at + 4]
}

/** Writes an entity's bounding sphere: xyzw and radius. */
export function boundingSphere(
  out: Float64Array,
  placement: Placement,
  eid: number,
  { radius, is3D, version }: Shape,
): void {
  const { worldFromLocal, stretch, kind, projections } = placement
  for (let i = 0; i < 4; i++) out[i] = worldFromLocal[eid * 20 + 16 + i]
  // A 3D map leaves a 4D shape its full extent in w.
  out[4] = Math.max(stretch[eid], is3D || kind[eid] & Kind.WIDE ? 0 : 1) * radius
  // That radius is for the shape as it was when the entity was placed, which for a static one may be long ago.
  if (kind[eid] & Kind.PROJECTIVE) out[4] = projections[eid * PROJECTION_SIZE + RADIUS_AT] + (version ? Infinity : 0)
}

/**
 * Lists in `seen` the members from `first` up to `end` that the view sees, and returns their number.
 * This is `boundingSphere` and `seesSphere` unrolled for the first eye; others are asked only about what it misses.
 */
export function cull(
  seen: Int32Array,
  world: World,
  frustum: Frustum,
  batch: Batch,
  first: number,
  end: number,
): number {
  const { worldFromLocal: m, stretch, kind, projections } = placementOf(world)
  const { visible, layers } = world.components.Mesh
  const { planes, slab, layers: wanted, eyes } = frustum
  const sliced = slab[5] < Infinity
  const { members } = batch
  const { radius, is3D } = batch.shape
  const projective = (batch.layout & Kind.PROJECTIVE) !== 0
  const mayHaveW = !is3D && !projective
  // Locals, which the compiler need not read again after each write.
  const leftX = planes[0]
  const leftY = planes[1]
  const leftZ = planes[2]
  const leftW = planes[3]
  const leftD = planes[4]
  const rightX = planes[5]
  const rightY = planes[6]
  const rightZ = planes[7]
  const rightW = planes[8]
  const rightD = planes[9]
  const bottomX = planes[10]
  const bottomY = planes[11]
  const bottomZ = planes[12]
  const bottomW = planes[13]
  const bottomD = planes[14]
  const topX = planes[15]
  const topY = planes[16]
  const topZ = planes[17]
  const topW = planes[18]
  const topD = planes[19]
  const nearX = planes[20]
  const nearY = planes[21]
  const nearZ = planes[22]
  const nearW = planes[23]
  const nearD = planes[24]
  const farX = planes[25]
  const farY = planes[26]
  const farZ = planes[27]
  const farW = planes[28]
  const farD = planes[29]
  let count = 0
  let clipped = false
  for (let i = first; i < end; i++) {
    const eid = members[i] & 0xffffff
    if (visible[eid] === 0 || (layers[eid] & wanted) === 0) continue
    const x = m[eid * 20 + 16]
    const y = m[eid * 20 + 17]
    const z = m[eid * 20 + 18]
    const w = m[eid * 20 + 19]
    let r = projective ? projections[eid * PROJECTION_SIZE + RADIUS_AT] : stretch[eid] * radius
    if (mayHaveW && r < radius && !(kind[eid] & Kind.WIDE)) r = radius
    if (sliced && Math.abs(slab[0] * x + slab[1] * y + slab[2] * z + slab[3] * w + slab[4]) > r * ROUNDING + slab[5])
      continue
    const ahead = nearX * x + nearY * y + nearZ * z + nearW * w + nearD
    // Written so that NaN fails.
    if (
      ahead >= -r &&
      leftX * x + leftY * y + leftZ * z + leftW * w + leftD >= -r &&
      rightX * x + rightY * y + rightZ * z + rightW * w + rightD >= -r &&
      bottomX * x + bottomY * y + bottomZ * z + bottomW * w + bottomD >= -r &&
      topX * x + topY * y + topZ * z + topW * w + topD >= -r &&
      farX * x + farY * y + farZ * z + farW * w + farD >= -r
    ) {
      seen[count++] = eid
      if (ahead < r) clipped = true
    } else if (eyes > 1) {
      sphere[0] = x
      sphere[1] = y
      sphere[2] = z
      sphere[3] = w
      sphere[4] = r
      if (seesSphere(frustum, 1, sphere, 0)) seen[count++] = eid
    }
  }
  if (clipped) frustum.clipped = true
  return count
}
