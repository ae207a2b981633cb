// The maps that the tables describe, as affine4s. A point goes through its entity's Transform4D, then
// `mesh.wPerspective`, then its Transform3D and its parent's matrix, as in shaders/pose.glsl.
import { toMatrix } from './math/rotor.js'
import { matrixStartOf, Table } from './tables.js'

const { POSITION_3D, ROTATION_3D, SCALE_3D, POSITION_4D, LEFT, RIGHT, SCALE_4D } = Table
const rotor = new Float64Array(8)

/** Writes the map of the Transform4D. `at` is where the entity's slot starts. */
export function readInner(out: Float64Array, data: Float32Array, at: number): void {
  let left = 0
  let right = 0
  for (let i = 0; i < 4; i++) {
    rotor[i] = data[at + LEFT + i]
    rotor[i + 4] = data[at + RIGHT + i]
    left += rotor[i] * rotor[i]
    right += rotor[i + 4] * rotor[i + 4]
    out[16 + i] = data[at + POSITION_4D + i]
  }
  toMatrix(out, rotor)
  const unit = 1 / Math.sqrt(left * right)
  for (let i = 0; i < 16; i++) out[i] *= data[at + SCALE_4D + (i >> 2)] * unit
}

/** Writes the map of the Transform3D and then the parent's matrix, from `to`. */
export function readOuter(out: Float32Array | Float64Array, data: Float32Array, at: number, to = 0): void {
  const q = at + ROTATION_3D
  const x = data[q]
  const y = data[q + 1]
  const z = data[q + 2]
  const w = data[q + 3]
  // Dividing by the norm makes any quaternion a pure rotation, however it was written.
  const two = 2 / (x * x + y * y + z * z + w * w)
  const s = at + SCALE_3D
  const xx = (1 - (y * y + z * z) * two) * data[s]
  const xy = (x * y + w * z) * two * data[s]
  const xz = (x * z - w * y) * two * data[s]
  const yx = (x * y - w * z) * two * data[s + 1]
  const yy = (1 - (x * x + z * z) * two) * data[s + 1]
  const yz = (y * z + w * x) * two * data[s + 1]
  const zx = (x * z + w * y) * two * data[s + 2]
  const zy = (y * z - w * x) * two * data[s + 2]
  const zz = (1 - (x * x + y * y) * two) * data[s + 2]
  const p = at + POSITION_3D
  const px = data[p]
  const py = data[p + 1]
  const pz = data[p + 2]
  for (let i = matrixStartOf(data[p + 3]), row = to; row < to + 4; row++, i++) {
    const a = data[i]
    const b = data[i + 4]
    const c = data[i + 8]
    out[row + 16] = a * px + b * py + c * pz + data[i + 16]
    out[row + 12] = data[i + 12]
    out[row + 8] = a * zx + b * zy + c * zz
    out[row + 4] = a * yx + b * yy + c * yz
    out[row] = a * xx + b * xy + c * xz
  }
}
