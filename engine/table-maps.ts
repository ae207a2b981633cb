// The maps that the tables describe, as affine4s. A point goes through its entity's Transform4D, then
// `mesh.wPerspective`, then its Transform3D and its parent's matrix, as in shaders/pose.glsl.
import { applyPose, identity, ROTOR_AT, SCALE_AT } from './math/float64.js'
import type { Tables } from './tables.js'

const pose = new Float64Array(16)

/** Writes the map of the Transform4D. `at` is four times the entity's slot. */
export function readInner(out: Float64Array, { positions4D, lefts, rights, scales4D }: Tables, at: number): void {
  for (let i = 0; i < 4; i++) {
    pose[i] = positions4D[at + i]
    pose[ROTOR_AT + i] = lefts[at + i]
    pose[ROTOR_AT + 4 + i] = rights[at + i]
    pose[SCALE_AT + i] = scales4D[at + i]
  }
  identity(out)
  applyPose(out, pose)
}

/** Writes the map of the Transform3D and then the parent's matrix, from `to`. */
export function readOuter(out: Float32Array | Float64Array, tables: Tables, at: number, to = 0): void {
  const { positions3D, rotations3D, scales3D, matrices } = tables
  const x = rotations3D[at]
  const y = rotations3D[at + 1]
  const z = rotations3D[at + 2]
  const w = rotations3D[at + 3]
  // Dividing by the norm makes any quaternion a pure rotation, however it was written.
  const two = 2 / (x * x + y * y + z * z + w * w)
  const sx = scales3D[at]
  const sy = scales3D[at + 1]
  const sz = scales3D[at + 2]
  const xx = (1 - (y * y + z * z) * two) * sx
  const xy = (x * y + w * z) * two * sx
  const xz = (x * z - w * y) * two * sx
  const yx = (x * y - w * z) * two * sy
  const yy = (1 - (x * x + z * z) * two) * sy
  const yz = (y * z + w * x) * two * sy
  const zx = (x * z + w * y) * two * sz
  const zy = (y * z - w * x) * two * sz
  const zz = (1 - (x * x + y * y) * two) * sz
  const px = positions3D[at]
  const py = positions3D[at + 1]
  const pz = positions3D[at + 2]
  for (let i = (positions3D[at + 3] | 0) * 20, row = to; row < to + 4; row++, i++) {
    const a = matrices[i]
    const b = matrices[i + 4]
    const c = matrices[i + 8]
    out[row + 16] = a * px + b * py + c * pz + matrices[i + 16]
    out[row + 12] = matrices[i + 12]
    out[row + 8] = a * zx + b * zy + c * zz
    out[row + 4] = a * yx + b * yy + c * yz
    out[row] = a * xx + b * xy + c * xz
  }
}
