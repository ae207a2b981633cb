// Takes children's matrices from their parents' frames to the world's.
import type { World } from '../../components/core.js'
import { storeOf } from '../../ecs/store.js'
import { perWorld } from '../../ecs/world.js'
import { DIVISOR_AT, ensureAffine4, Kind, PROJECTION_SIZE, placementOf, RADIUS_AT } from './placement.js'

const chainOf = perWorld((world) => new Int32Array(storeOf(world).capacity + 1))

/**
 * Multiplies the affine4 at `right` in `out`, in place, by the one at `left` in `m`. If `divisor` is not 0, the right one is
 * homogeneous, with its fifth row there.
 */
function multiplySlots(m: Float32Array, left: number, out: Float32Array, right: number, divisor: number): void {
  const xx = m[left]
  const xy = m[left + 1]
  const xz = m[left + 2]
  const xw = m[left + 3]
  const yx = m[left + 4]
  const yy = m[left + 5]
  const yz = m[left + 6]
  const yw = m[left + 7]
  const zx = m[left + 8]
  const zy = m[left + 9]
  const zz = m[left + 10]
  const zw = m[left + 11]
  const wx = m[left + 12]
  const wy = m[left + 13]
  const wz = m[left + 14]
  const ww = m[left + 15]
  const tx = m[left + 16]
  const ty = m[left + 17]
  const tz = m[left + 18]
  const tw = m[left + 19]
  for (let column = 0; column < 5; column++) {
    const at = column * 4
    const x = out[right + at]
    const y = out[right + at + 1]
    const z = out[right + at + 2]
    const w = out[right + at + 3]
    const h = divisor !== 0 ? out[divisor + column] : column >> 2
    out[right + at] = xx * x + yx * y + zx * z + wx * w + tx * h
    out[right + at + 1] = xy * x + yy * y + zy * z + wy * w + ty * h
    out[right + at + 2] = xz * x + yz * y + zz * z + wz * w + tz * h
    out[right + at + 3] = xw * x + yw * y + zw * z + ww * w + tw * h
  }
}

/** The same for the rows of two 3D maps, in less than half the work. */
function multiplyRows(rows: Float32Array, left: number, right: number): void {
  const xx = rows[right]
  const yx = rows[right + 1]
  const zx = rows[right + 2]
  const tx = rows[right + 3]
  const xy = rows[right + 4]
  const yy = rows[right + 5]
  const zy = rows[right + 6]
  const ty = rows[right + 7]
  const xz = rows[right + 8]
  const yz = rows[right + 9]
  const zz = rows[right + 10]
  const tz = rows[right + 11]
  for (let row = 0; row < 12; row += 4) {
    const x = rows[left + row]
    const y = rows[left + row + 1]
    const z = rows[left + row + 2]
    rows[right + row] = x * xx + y * xy + z * xz
    rows[right + row + 1] = x * yx + y * yy + z * yz
    rows[right + row + 2] = x * zx + y * zy + z * zz
    rows[right + row + 3] = x * tx + y * ty + z * tz + rows[left + row + 3]
  }
}

/** Climbs to the first ancestor that is already in the world, and works down, so no order has to be kept. */
export function applyParents(world: World, children: Int32Array, childCount: number): void {
  const { parent } = storeOf(world)
  const placement = placementOf(world)
  const { rows, worldFromLocal: m, maxScale, kind, projections } = placement
  const chain = chainOf(world)
  for (let i = 0; i < childCount; i++) {
    let depth = 0
    for (let eid = children[i]; kind[eid] & Kind.LOCAL; eid = parent[eid]) chain[depth++] = eid
    while (depth > 0) {
      const eid = chain[--depth]
      const above = parent[eid]
      const is4D = (kind[eid] | kind[above]) & Kind.IS_4D
      // In a 4D map, a 3D part leaves w at its own length.
      const outer = is4D && !(kind[above] & Kind.IS_4D) ? Math.max(maxScale[above], 1) : maxScale[above]
      const inner = is4D && !(kind[eid] & Kind.IS_4D) ? Math.max(maxScale[eid], 1) : maxScale[eid]
      if (is4D) multiplySlots(m, ensureAffine4(placement, above), m, ensureAffine4(placement, eid), 0)
      else multiplyRows(rows, above * 12, eid * 12)
      maxScale[eid] = outer * inner
      kind[eid] = (kind[eid] ^ Kind.LOCAL ^ (kind[above] & Kind.MIRRORED)) | is4D
      if (!(kind[eid] & Kind.PROJECTIVE)) continue
      const at = eid * PROJECTION_SIZE
      multiplySlots(m, above * 20, projections, at, at + DIVISOR_AT)
      projections[at + RADIUS_AT] *= outer
    }
  }
}
