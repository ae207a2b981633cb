// 4D rotations, as 8 numbers: unit quaternions l and r, each x, y, z, w, that take p = xi + yj + zk + w to l p r.
import { invalid } from '../check.js'
import { copyFirst, multiplyQuats, normalizeQuat } from './kernels.js'
import { type Angles, type Numbers, type Out, PLANE_AXES } from './types.js'
import * as vec4 from './vec4.js'

/** The sine below which two directions count as parallel, since rounding would choose their plane. */
const PARALLEL = 1e-12

const turn = /* @__PURE__ */ new Float64Array(8)
const planes = /* @__PURE__ */ new Float64Array(6)
const sequence = /* @__PURE__ */ new Float64Array(6)
const along = /* @__PURE__ */ new Float64Array(4)
const across = /* @__PURE__ */ new Float64Array(4)
const basis = /* @__PURE__ */ new Float64Array(16)
const products = /* @__PURE__ */ new Float64Array(16)

/** A new identity rotor. */
export function create(): Float64Array {
  return identity(new Float64Array(8))
}

/** No rotation. */
export function identity<T extends Out>(out: T): T {
  for (let i = 0; i < 8; i++) out[i] = i % 4 === 3 ? 1 : 0
  return out
}

/** out = r. */
export function copy<T extends Out>(out: T, r: Numbers): T {
  return copyFirst(out, r, 8)
}

/** The rotation b, then a, as with matrices. */
export function multiply<T extends Out>(out: T, a: Numbers, b: Numbers): T {
  return multiplyQuats(multiplyQuats(out, a, b, 0), b, a, 4)
}

/** The rotation that undoes r. */
export function invert<T extends Out>(out: T, r: Numbers): T {
  for (let i = 0; i < 8; i++) out[i] = i % 4 === 3 ? r[i] : 0 - r[i]
  return out
}

/** Scales both halves to length 1, which removes the drift of many products. A zero half becomes the identity. */
export function normalize<T extends Out>(out: T, r: Numbers): T {
  return normalizeQuat(normalizeQuat(out, r, 0), r, 4)
}

/** One turn after another, in radians, in the order xy, yz, xz, yw, xw, zw. */
export function fromAngles<T extends Out>(out: T, angles: Angles): T {
  // Reading by a computed key would box each number.
  sequence[0] = angles.xy ?? 0
  sequence[1] = angles.yz ?? 0
  sequence[2] = angles.xz ?? 0
  sequence[3] = angles.yw ?? 0
  sequence[4] = angles.xw ?? 0
  sequence[5] = angles.zw ?? 0
  identity(out)
  for (let i = 0; i < 6; i++) {
    if (sequence[i] === 0) continue
    for (let j = 0; j < 6; j++) planes[j] = i === j ? sequence[i] : 0
    multiply(out, exp(turn, planes), out)
  }
  return out
}

/** Leaves in `across` only its part that is perpendicular to the unit vector `along`. */
function orthogonalize(): void {
  // When the two are nearly parallel, one pass leaves mostly rounding error, which is not perpendicular.
  for (let pass = 0; pass < 2; pass++) {
    const shared = vec4.dot(along, across)
    for (let i = 0; i < 4; i++) across[i] -= along[i] * shared
  }
}

/** Turns `along` toward `across`, which must be perpendicular to it. */
function turnAcross<T extends Out>(out: T, angle: number): T {
  vec4.normalize(across, across)
  for (let i = 0; i < 6; i++) {
    const a = PLANE_AXES[i][0]
    const b = PLANE_AXES[i][1]
    planes[i] = (along[a] * across[b] - along[b] * across[a]) * angle
  }
  return exp(out, planes)
}

/** Turns u toward v by `angle` radians. They need not be unit or perpendicular; parallel ones throw `invalid-value`. */
export function fromPlane<T extends Out>(out: T, u: Numbers, v: Numbers, angle: number): T {
  if (!(vec4.length(vec4.normalize(along, u)) > 0)) throw invalid('rotor.fromPlane: u', 'a non-zero xyzw vector', u)
  vec4.normalize(across, v)
  orthogonalize()
  if (!(vec4.length(across) > PARALLEL)) throw invalid('rotor.fromPlane: v', 'an xyzw vector not parallel to u', v)
  return turnAcross(out, angle)
}

/** The smallest rotation that takes one direction to another. A zero vector gives the identity. */
export function between<T extends Out>(out: T, from: Numbers, to: Numbers): T {
  const cos = vec4.dot(vec4.normalize(along, from), vec4.normalize(across, to))
  orthogonalize()
  const sin = vec4.length(across)
  if (cos < 0 && sin < PARALLEL) {
    // Any plane through opposite vectors will do. Leaving w out of the choice keeps 3D vectors in 3D.
    let least = 0
    for (let i = 1; i < 3; i++) if (Math.abs(along[i]) < Math.abs(along[least])) least = i
    across.fill(0)[least] = 1
    orthogonalize()
  }
  return turnAcross(out, Math.atan2(sin, cos))
}

/** The 3D rotation of a unit quaternion, which leaves w alone. */
export function fromQuat<T extends Out>(out: T, q: Numbers): T {
  for (let i = 0; i < 4; i++) {
    out[i] = q[i]
    out[i + 4] = i === 3 ? q[i] : 0 - q[i]
  }
  return out
}

/** The rotor of a column-major 4x4 rotation matrix. For one with scale or a mirror, use `affine4.decompose`. */
export function fromMatrix<T extends Out>(out: T, m: Numbers): T {
  // The matrices of the 16 rotors (e_i, e_j) are orthogonal, and m's part along each is l_i r_j.
  let largest = 0
  for (let at = 0; at < 16; at++) {
    turn.fill(0)
    turn[at >> 2] = turn[4 + (at & 3)] = 1
    toMatrix(basis, turn)
    products[at] = 0
    for (let i = 0; i < 16; i++) products[at] += basis[i] * m[i]
    if (Math.abs(products[at]) > Math.abs(products[largest])) largest = at
  }
  // The column and row through the largest product are the best-conditioned multiples of l and r.
  for (let i = 0; i < 4; i++) {
    turn[i] = products[i * 4 + (largest & 3)]
    turn[i + 4] = products[(largest & 12) + i] / products[largest]
  }
  return normalize(out, turn)
}

/** Writes the 16 numbers of the column-major 4x4 rotation matrix. */
export function toMatrix<T extends Out>(out: T, r: Numbers): T {
  const lx = r[0]
  const ly = r[1]
  const lz = r[2]
  const lw = r[3]
  const rx = r[4]
  const ry = r[5]
  const rz = r[6]
  const rw = r[7]
  out[0] = lw * rw - lx * rx + lz * rz + ly * ry
  out[1] = lz * rw - lx * ry - ly * rx - lw * rz
  out[2] = lw * ry - ly * rw - lx * rz - lz * rx
  out[3] = ly * rz - lx * rw - lw * rx - lz * ry
  out[4] = lw * rz - lz * rw - ly * rx - lx * ry
  out[5] = lw * rw - ly * ry + lx * rx + lz * rz
  out[6] = lx * rw - ly * rz - lz * ry - lw * rx
  out[7] = lz * rx - ly * rw - lw * ry - lx * rz
  out[8] = ly * rw - lz * rx - lx * rz - lw * ry
  out[9] = lw * rx - lx * rw - lz * ry - ly * rz
  out[10] = lw * rw - lz * rz + ly * ry + lx * rx
  out[11] = lx * ry - lz * rw - ly * rx - lw * rz
  out[12] = lx * rw + lw * rx + ly * rz - lz * ry
  out[13] = ly * rw + lw * ry + lz * rx - lx * rz
  out[14] = lz * rw + lw * rz + lx * ry - ly * rx
  out[15] = lw * rw - lx * rx - ly * ry - lz * rz
  return out
}

/** Turns in all six planes at once. `bivector` is radians in xy, yz, xz, yw, xw, zw. */
export function exp<T extends Out>(out: T, bivector: Numbers): T {
  const xy = bivector[0]
  const yz = bivector[1]
  const xz = bivector[2]
  const yw = bivector[3]
  const xw = bivector[4]
  const zw = bivector[5]
  for (let at = 0, side = 1; at < 8; at += 4, side = -1) {
    const x = (side * yz) / 2 - xw / 2
    const y = (-side * xz) / 2 - yw / 2
    const z = (side * xy) / 2 - zw / 2
    let angle = Math.sqrt(x * x + y * y + z * z)
    // It is slower, but does not overflow.
    if (angle === Infinity) angle = Math.hypot(x, y, z)
    const factor = angle ? Math.sin(angle) / angle : 1
    out[at] = x * factor
    out[at + 1] = y * factor
    out[at + 2] = z * factor
    out[at + 3] = Math.cos(angle)
  }
  return out
}

/** Writes the 6 numbers of the shortest bivector whose `exp` is the rotation r. */
export function log<T extends Out>(out: T, r: Numbers): T {
  // Negating both halves keeps the rotation and takes each half's angle from a to pi - a.
  const sign = r[3] + r[7] < 0 ? -1 : 1
  for (let at = 0; at < 8; at += 4) {
    const sin = Math.sqrt(r[at] * r[at] + r[at + 1] * r[at + 1] + r[at + 2] * r[at + 2])
    const angle = Math.atan2(sin, sign * r[at + 3])
    for (let i = at; i < at + 3; i++) turn[i] = sin ? (sign * r[i] * angle) / sin : 0
    // A half of -1 has an angle of pi and no axis of its own.
    if (sin === 0) turn[at] = angle
  }
  out[0] = turn[2] - turn[6]
  out[1] = turn[0] - turn[4]
  out[2] = turn[5] - turn[1]
  out[3] = 0 - turn[1] - turn[5]
  out[4] = 0 - turn[0] - turn[4]
  out[5] = 0 - turn[2] - turn[6]
  return out
}

/** From a, at t = 0, to b, at t = 1, by the shorter way and at a steady speed. */
export function slerp<T extends Out>(out: T, a: Numbers, b: Numbers, t: number): T {
  log(planes, multiply(turn, b, invert(turn, a)))
  for (let i = 0; i < 6; i++) planes[i] *= t
  return multiply(out, exp(turn, planes), a)
}

/** Rotates a 4D vector. */
export function apply<T extends Out>(out: T, r: Numbers, xyzw: Numbers): T {
  for (let i = 0; i < 4; i++) across[i] = r[i + 4]
  return multiplyQuats(out, multiplyQuats(along, r, xyzw, 0), across, 0)
}
