// 4D vectors: x, y, z, w. The w is a fourth direction in space, not a homogeneous weight.
import { copyFirst } from './kernels.js'
import type { Numbers, Out } from './types.js'

/** A new zero vector. */
export function create(): Float64Array {
  return new Float64Array(4)
}

/** out = a. */
export function copy<T extends Out>(out: T, a: Numbers): T {
  return copyFirst(out, a, 4)
}

/** a + b. */
export function add<T extends Out>(out: T, a: Numbers, b: Numbers): T {
  return addScaled(out, a, b, 1)
}

/** a - b. */
export function subtract<T extends Out>(out: T, a: Numbers, b: Numbers): T {
  return addScaled(out, a, b, -1)
}

/** a s. */
export function scale<T extends Out>(out: T, a: Numbers, s: number): T {
  for (let i = 0; i < 4; i++) out[i] = a[i] * s
  return out
}

/** a + b s. */
export function addScaled<T extends Out>(out: T, a: Numbers, b: Numbers, s: number): T {
  for (let i = 0; i < 4; i++) out[i] = a[i] + b[i] * s
  return out
}

/** Along the line from a, at t = 0, to b, at t = 1. */
export function lerp<T extends Out>(out: T, a: Numbers, b: Numbers, t: number): T {
  for (let i = 0; i < 4; i++) out[i] = a[i] * (1 - t) + b[i] * t
  return out
}

/** The dot product. */
export function dot(a: Numbers, b: Numbers): number {
  return a[0] * b[0] + a[1] * b[1] + a[2] * b[2] + a[3] * b[3]
}

/** The Euclidean length. */
export function length(a: Numbers): number {
  return Math.sqrt(dot(a, a))
}

/** The length of a - b. */
export function distance(a: Numbers, b: Numbers): number {
  let squared = 0
  for (let i = 0; i < 4; i++) squared += (a[i] - b[i]) * (a[i] - b[i])
  return Math.sqrt(squared)
}

/** Scales to length 1. Zero stays zero. */
export function normalize<T extends Out>(out: T, a: Numbers): T {
  const size = Math.sqrt(a[0] * a[0] + a[1] * a[1] + a[2] * a[2] + a[3] * a[3]) || 1
  for (let i = 0; i < 4; i++) out[i] = a[i] / size
  return out
}

/** Perpendicular to a, b and c, and as long as the volume they span. The cross of x, y and z is +w. */
export function cross<T extends Out>(out: T, a: Numbers, b: Numbers, c: Numbers): T {
  const xy = a[0] * b[1] - a[1] * b[0]
  const yz = a[1] * b[2] - a[2] * b[1]
  const xz = a[0] * b[2] - a[2] * b[0]
  const yw = a[1] * b[3] - a[3] * b[1]
  const xw = a[0] * b[3] - a[3] * b[0]
  const zw = a[2] * b[3] - a[3] * b[2]
  const x = c[0]
  const y = c[1]
  const z = c[2]
  const w = c[3]
  out[0] = z * yw - y * zw - w * yz
  out[1] = x * zw - z * xw + w * xz
  out[2] = y * xw - x * yw - w * xy
  out[3] = x * yz - y * xz + z * xy
  return out
}
