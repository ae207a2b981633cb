// Takes shapes' bounding spheres through the poses in the tables.
import { Has } from '../../ecs/store.js'
import type { Tables } from '../../engine/tables.js'
import type { Page } from '../transform/pages.js'
import { maxScale4D } from '../transform/parents.js'
import { Kind, type Placement } from '../transform/placement.js'
import { isUsable, mayBeSpoilt, normAt } from '../transform/poses.js'
import { SPHERE_SIZE } from './spheres.js'

/** Of a shape, round its origin. */
export interface Bounds {
  radius: number
  is3D: boolean
}

/** The radius of what has no bounds. Infinity would make NaN of a scale of 0. */
export const BOUNDLESS = 1e30

/** Readies the spheres from `first` to `end` for `placeSpheres`. */
export function setBounds(out: Float32Array, first: number, end: number, { radius, is3D }: Bounds): void {
  const inW = is3D ? 0 : radius
  for (let i = first; i < end; i++) {
    out[(i & 255) * 5 + 4] = radius
    out[(i & 255) * 5 + 3] = inW
  }
}

/** The `Kind` of each entity that `placeSpheres` last saw, by its place in its page. */
export const kindsFound = new Uint8Array(256)

/**
 * Takes the spheres from `first` to `end` from their shapes' frames to their parents' or, if `toWorld`, on to the world.
 * Each comes in as its radius, with its reach in w as its w.
 */
export function placeSpheres(
  out: Float32Array,
  tables: Tables,
  page: Page,
  first: number,
  end: number,
  toWorld: boolean,
): void {
  const { abs, max, sqrt } = Math
  const start = (page.index & 0x1ffff) * 1024
  const spoilt = mayBeSpoilt(page)
  const parented = page.parent !== 0
  const kinds = kindsFound
  // The plus tells V8 that it is a number. Without it, every radius that might be this one is boxed.
  const boundless = +BOUNDLESS
  const { positions3D, rotations3D, scales3D, positions4D, scales4D, matrices, matrixKinds, maxScales } = tables
  const has3D = (page.key & Has.Transform3D) !== 0
  const has4D = (page.key & Has.Transform4D) !== 0
  const pageKind = (has3D ? Kind.TRANSFORM_3D : 0) | (has4D ? Kind.TRANSFORM_4D | Kind.IS_4D : 0)
  for (let i = first; i < end; i++) {
    const at = start + (i & 255) * 4
    const to = (i & 255) * 5
    let kind = pageKind
    let x = 0
    let y = 0
    let z = 0
    let w = 0
    // A 3D map leaves the reach in w as it is.
    let radius = out[to + 4]
    let inW = out[to + 3]
    if (has4D) {
      x = positions4D[at]
      y = positions4D[at + 1]
      z = positions4D[at + 2]
      w = positions4D[at + 3]
      radius *= maxScale4D(scales4D, at)
      radius += 0 * radius
      inW = radius
    }
    const k = scales3D[at + 3]
    if (k !== 0) {
      kind |= Kind.PROJECTIVE | Kind.IS_4D
      const h = 1 - k * w
      const least = h - abs(k) * radius
      // What reaches the 4D eye has no bounds.
      const shrink = least > 0 ? 1 / h : 0 * least
      x *= shrink
      y *= shrink
      z *= shrink
      radius = least > 0 ? (radius * sqrt(1 + k * k * (x * x + y * y + z * z))) / least : boundless
      w = inW = 0
    }
    if (has3D) {
      const sx = scales3D[at]
      const sy = scales3D[at + 1]
      const sz = scales3D[at + 2]
      const most = max(abs(sx), abs(sy), abs(sz))
      radius *= most + 0 * most
      if (sx * sy * sz < 0) kind |= Kind.MIRRORED
      if (has4D) {
        const q = rotations3D
        const two = 2 / normAt(q, at)
        x *= sx
        y *= sy
        z *= sz
        const a = (q[at + 1] * z - q[at + 2] * y + q[at + 3] * x) * two
        const b = (q[at + 2] * x - q[at] * z + q[at + 3] * y) * two
        const c = (q[at] * y - q[at + 1] * x + q[at + 3] * z) * two
        x += q[at + 1] * c - q[at + 2] * b
        y += q[at + 2] * a - q[at] * c
        z += q[at] * b - q[at + 1] * a
      }
      x += positions3D[at]
      y += positions3D[at + 1]
      z += positions3D[at + 2]
    }
    const above = parented ? positions3D[at + 3] | 0 : 0
    const outer = matrixKinds[above]
    if (above !== 0) kind = (kind ^ (outer & Kind.MIRRORED)) | (outer & Kind.IS_4D) | Kind.PARENTED
    if (above !== 0 && toWorld) {
      const mx = above * 20
      const my = mx + 4
      const mz = mx + 8
      const mw = mx + 12
      const mt = mx + 16
      let a = matrices[mx] * x + matrices[my] * y + matrices[mz] * z + matrices[mt]
      let b = matrices[mx + 1] * x + matrices[my + 1] * y + matrices[mz + 1] * z + matrices[mt + 1]
      let c = matrices[mx + 2] * x + matrices[my + 2] * y + matrices[mz + 2] * z + matrices[mt + 2]
      if (outer & Kind.IS_4D) {
        a += matrices[mw] * w
        b += matrices[mw + 1] * w
        c += matrices[mw + 2] * w
        w = matrices[mx + 3] * x + matrices[my + 3] * y + matrices[mz + 3] * z + matrices[mw + 3] * w + matrices[mt + 3]
        if (inW > radius) radius = inW
        inW = 0
      }
      x = a
      y = b
      z = c
      radius *= maxScales[above]
    }
    if (
      spoilt &&
      !(isUsable(normAt(rotations3D, at)) && isUsable(normAt(tables.lefts, at) * normAt(tables.rights, at)))
    )
      radius = Number.NaN
    if (inW > radius) radius = inW
    out[to] = x
    out[to + 1] = y
    out[to + 2] = z
    out[to + 3] = w
    // Zero times the sum is 0, or NaN if any input was not finite.
    out[to + 4] = radius + 0 * (x + y + z + w)
    kinds[i & 255] = kind
  }
}

const scratch = new Float32Array(256 * SPHERE_SIZE)

/** Writes one entity's sphere from `at`, as it was last placed, and returns its `Kind`. */
export function boundingSphere(
  out: Float64Array,
  { tables, all, slotOf }: Placement,
  eid: number,
  bounds: Bounds,
  at = 0,
): number {
  const i = slotOf[eid] & 255
  setBounds(scratch, i, i + 1, bounds)
  placeSpheres(scratch, tables, all[slotOf[eid] >> 8], i, i + 1, true)
  for (let j = 0; j < SPHERE_SIZE; j++) out[at + j] = scratch[i * SPHERE_SIZE + j]
  return kindsFound[i]
}
