// 3D rotations, as unit quaternions: x, y, z, w. The quaternion q is the left half of the rotor (q, conjugate q),
// so what is subtle is written once, for rotors.
import { copyFirst, multiplyQuats, normalizeQuat, widen } from './kernels.js'
import * as rotor from './rotor.js'
import type { Numbers, Out } from './types.js'

const first = /* @__PURE__ */ new Float64Array(8)
const second = /* @__PURE__ */ new Float64Array(8)
const spatial = { xy: 0, yz: 0, xz: 0 }

/** A new identity quaternion. */
export function create(): Float64Array {
  return identity(new Float64Array(4))
}

/** No rotation. */
export function identity<T extends Out>(out: T): T {
  for (let i = 0; i < 4; i++) out[i] = i === 3 ? 1 : 0
  return out
}

/** The rotation b, then a, as with matrices. */
export function multiply<T extends Out>(out: T, a: Numbers, b: Numbers): T {
  return multiplyQuats(out, a, b, 0)
}

/** The rotation that undoes the unit quaternion q. */
export function invert<T extends Out>(out: T, q: Numbers): T {
  for (let i = 0; i < 4; i++) out[i] = i === 3 ? q[i] : 0 - q[i]
  return out
}

/** Scales to length 1. Zero becomes the identity. */
export function normalize<T extends Out>(out: T, q: Numbers): T {
  return normalizeQuat(out, q, 0)
}

/** A right-handed turn of `angle` radians about an xyz axis of any length. A zero axis gives the identity. */
export function fromAxisAngle<T extends Out>(out: T, axis: Numbers, angle: number): T {
  const length = Math.sqrt(axis[0] * axis[0] + axis[1] * axis[1] + axis[2] * axis[2])
  if (length === 0) return identity(out)
  const factor = Math.sin(angle / 2) / length
  for (let i = 0; i < 3; i++) out[i] = axis[i] * factor
  out[3] = Math.cos(angle / 2)
  return out
}

/** One turn after another, in radians, in the order xy, yz, xz. A positive xz is a negative turn about y. */
export function fromAngles<T extends Out>(out: T, angles: { xy?: number; yz?: number; xz?: number }): T {
  spatial.xy = angles.xy ?? 0
  spatial.yz = angles.yz ?? 0
  spatial.xz = angles.xz ?? 0
  return copyFirst(out, rotor.fromAngles(first, spatial), 4)
}

/** The smallest rotation that takes one xyz direction to another. A zero vector gives the identity. */
export function between<T extends Out>(out: T, from: Numbers, to: Numbers): T {
  return copyFirst(out, rotor.between(first, widen(first, from), widen(second, to)), 4)
}

/** From a, at t = 0, to b, at t = 1, by the shorter way and at a steady speed. */
export function slerp<T extends Out>(out: T, a: Numbers, b: Numbers, t: number): T {
  return copyFirst(out, rotor.slerp(first, rotor.fromQuat(first, a), rotor.fromQuat(second, b), t), 4)
}

/** Rotates a 3D vector. It writes three numbers, so a w in `out` stays as it is. */
export function apply<T extends Out>(out: T, q: Numbers, xyz: Numbers): T {
  multiply(first, q, widen(first, xyz))
  return copyFirst(out, multiply(first, first, invert(second, q)), 3)
}
