// Loops that the public maths modules share. Offsets stand in for subarrays, which would allocate.
import type { Numbers, Out } from './types.js'

export function copyFirst<T extends Out>(out: T, a: Numbers, count: number): T {
  for (let i = 0; i < count; i++) out[i] = a[i]
  return out
}

/** Writes a 4x4 identity, then zeros up to `count`. */
export function identityMatrix<T extends Out>(out: T, count: number): T {
  for (let i = 0; i < count; i++) out[i] = i % 5 ? 0 : 1
  return out
}

/** Multiplies the 4x4 `a` by the first `count` numbers of `b`, as columns. `out` may be `b`, but not `a`. */
export function multiplyColumns<T extends Out>(out: T, a: Numbers, b: Numbers, count: number): T {
  for (let at = 0; at < count; at += 4) {
    const x = b[at]
    const y = b[at + 1]
    const z = b[at + 2]
    const w = b[at + 3]
    for (let i = 0; i < 4; i++) out[at + i] = a[i] * x + a[i + 4] * y + a[i + 8] * z + a[i + 12] * w
  }
  return out
}

/** The Hamilton product a b of the quaternions that start at `at` in all three lists. */
export function multiplyQuats<T extends Out>(out: T, a: Numbers, b: Numbers, at: number): T {
  const ax = a[at]
  const ay = a[at + 1]
  const az = a[at + 2]
  const aw = a[at + 3]
  const bx = b[at]
  const by = b[at + 1]
  const bz = b[at + 2]
  const bw = b[at + 3]
  out[at] = ax * bw + aw * bx + ay * bz - az * by
  out[at + 1] = ay * bw + aw * by + az * bx - ax * bz
  out[at + 2] = az * bw + aw * bz + ax * by - ay * bx
  out[at + 3] = aw * bw - ax * bx - ay * by - az * bz
  return out
}

/** Scales the quaternion that starts at `at` to length 1. Zero becomes the identity. */
export function normalizeQuat<T extends Out>(out: T, q: Numbers, at: number): T {
  let squared = 0
  for (let i = at; i < at + 4; i++) squared += q[i] * q[i]
  const length = Math.sqrt(squared) || 1
  for (let i = at; i < at + 4; i++) out[i] = q[i] / length
  if (squared === 0) out[at + 3] = 1
  return out
}

/** Widens xyz to xyzw, with w = 0. */
export function widen<T extends Out>(out: T, xyz: Numbers): T {
  out[3] = 0
  return copyFirst(out, xyz, 3)
}
