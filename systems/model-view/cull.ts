// Finds the entities that a view sees.
import type { World } from '../../components/core.js'
import { entityLoop } from '../transform/entity-loop.js'
import {
  ensureAffine4,
  Kind,
  type Placement,
  PROJECTION_SIZE,
  placementOf,
  RADIUS_AT,
  Table,
} from '../transform/placement.js'
import type { Batch, Bounds } from './batch.js'
import { type Frustum, ROUNDING } from './frustum.js'

/** Entities are culled and packed this many at a time, so that the second pass finds them in the cache. */
export const AT_A_TIME = 256

/** What a view sees of one part of a batch. */
export interface Seen {
  entities: Int32Array
  count: number
  /** What the first of two eyes did not see. It is a plain array, as members are, so that one compiled loop reads both. */
  missed: number[]
}

export function createSeen(): Seen {
  const entities = new Int32Array(AT_A_TIME)
  return { entities, count: 0, missed: Array.from(entities) }
}

/** Writes an entity's bounding sphere (xyzw and radius), and leaves it an affine4 unless it is POSED. */
export function boundingSphere(
  out: Float64Array,
  placement: Placement,
  eid: number,
  { radius, is3D, mutable }: Bounds,
): void {
  const { worldFromLocal, maxScale, kind, projections, tables } = placement
  const posed = kind[eid] & Kind.POSED
  const at = posed ? eid * 4 : ensureAffine4(placement, eid) + 16
  for (let i = 0; i < 4; i++) out[i] = (posed ? tables[Table.POSITION].data : worldFromLocal)[at + i]
  // A 3D map leaves a 4D shape its full extent in w.
  out[4] = Math.max(maxScale[eid], is3D || kind[eid] & Kind.IS_4D ? 0 : 1) * radius
  // That radius is for the shape as it was when the entity was placed, which for a static one may be long ago.
  if (kind[eid] & Kind.PROJECTIVE) out[4] = projections[eid * PROJECTION_SIZE + RADIUS_AT] + (mutable ? Infinity : 0)
}

/**
 * Adds to `out` what one eye sees of a part of `entities`, and returns how many it has left in `missed`.
 * This is `boundingSphere` and `seesSphere` unrolled, with no branch on the outcome, which is as good as random.
 */
const look = entityLoop((arrays, world) => {
  const placement = placementOf(world)
  return function lookAtAll(
    out: Seen,
    frustum: Frustum,
    eye: number,
    batch: Batch,
    entities: number[],
    first: number,
    end: number,
  ): number {
    const { positions, rows, worldFromLocal, maxScale, kind, visible, layers } = arrays
    const { projections } = placement
    const { slab, layers: wanted } = frustum
    const { clip, reach } = frustum.planes[eye]
    const { radius, is3D } = batch.bounds
    const sliced = slab[5] < Infinity
    const another = eye + 1 < frustum.eyes
    const posed = (batch.layout & Kind.POSED) !== 0
    const is4D = (batch.layout & Kind.IS_4D) !== 0
    const projective = (batch.layout & Kind.PROJECTIVE) !== 0
    const mayHaveW = !is3D && !projective
    // Locals, which the compiler need not read again after each write.
    const xX = clip[0]
    const xY = clip[4]
    const xZ = clip[8]
    const xW = clip[12]
    const xT = clip[16]
    const yX = clip[1]
    const yY = clip[5]
    const yZ = clip[9]
    const yW = clip[13]
    const yT = clip[17]
    const zX = clip[2]
    const zY = clip[6]
    const zZ = clip[10]
    const zW = clip[14]
    const zT = clip[18]
    const hX = clip[3]
    const hY = clip[7]
    const hZ = clip[11]
    const hW = clip[15]
    const hT = clip[19]
    const reachX = reach[0]
    const reachY = reach[1]
    const reachNear = reach[2]
    const reachFar = reach[3]
    const { entities: seen, missed } = out
    let count = out.count | 0
    let misses = 0
    let clipped = 0
    for (let i = first; i < end; i++) {
      const eid = entities[i] & 0xffffff
      if (visible[eid] === 0 || (layers[eid] & wanted) === 0) continue
      const x = posed ? positions[eid * 4] : is4D ? worldFromLocal[eid * 20 + 16] : rows[eid * 12 + 3]
      const y = posed ? positions[eid * 4 + 1] : is4D ? worldFromLocal[eid * 20 + 17] : rows[eid * 12 + 7]
      const z = posed ? positions[eid * 4 + 2] : is4D ? worldFromLocal[eid * 20 + 18] : rows[eid * 12 + 11]
      const w = !is4D ? 0 : posed ? positions[eid * 4 + 3] : worldFromLocal[eid * 20 + 19]
      let r = projective ? projections[eid * PROJECTION_SIZE + RADIUS_AT] : maxScale[eid] * radius
      if (mayHaveW && r < radius && !(kind[eid] & Kind.IS_4D)) r = radius
      if (sliced && Math.abs(slab[0] * x + slab[1] * y + slab[2] * z + slab[3] * w + slab[4]) > r * ROUNDING + slab[5])
        continue
      const across = xX * x + xY * y + xZ * z + xW * w + xT
      const up = yX * x + yY * y + yZ * z + yW * w + yT
      const depth = zX * x + zY * y + zZ * z + zW * w + zT
      const h = hX * x + hY * y + hZ * z + hW * w + hT
      // Written so that NaN fails.
      const inside =
        +(Math.abs(across) - h <= r * reachX) &
        +(Math.abs(up) - h <= r * reachY) &
        +(0 <= h + depth + r * reachNear) &
        +(depth - h <= r * reachFar)
      clipped |= inside & +(h + depth < r * reachNear)
      seen[count] = eid
      count += inside
      if (another && !inside) missed[misses++] = eid
    }
    out.count = count
    if (clipped) frustum.clipped = true
    return misses
  }
})

/** Finds what the view sees of `AT_A_TIME` members from `first`. */
export function cull(out: Seen, world: World, frustum: Frustum, batch: Batch, first: number): void {
  const { members } = batch
  out.count = 0
  const misses = look(world)(out, frustum, 0, batch, members, first, Math.min(first + AT_A_TIME, members.length))
  if (misses > 0) look(world)(out, frustum, 1, batch, out.missed, 0, misses)
}
