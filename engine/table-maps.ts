// The maps that the tables describe, as affine4s. A point goes through its entity's Transform4D, then
// `mesh.wPerspective`, then its Transform3D and its parent's matrix, as in shaders/pose.glsl.
import { toMatrix } from './math/rotor.js'
import { startOf, TABLE_FLOATS, Table } from './tables.js'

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

/** Takes an affine4 on through the Transform3D and the parent's matrix. */
export function applyOuter(out: Float64Array, data: Float32Array, at: number): void {
  const x = data[at + ROTATION_3D]
  const y = data[at + ROTATION_3D + 1]
  const z = data[at + ROTATION_3D + 2]
  const w = data[at + ROTATION_3D + 3]
  // Dividing by the norm makes any quaternion a pure rotation, however it was written.
  const two = 2 / (x * x + y * y + z * z + w * w)
  const above = startOf(data[at + POSITION_3D + 3])
  for (let column = 0; column < 20; column += 4) {
    const h = column >> 4
    let a = out[column] * data[at + SCALE_3D]
    let b = out[column + 1] * data[at + SCALE_3D + 1]
    let c = out[column + 2] * data[at + SCALE_3D + 2]
    const d = out[column + 3]
    const u = (y * c - z * b + w * a) * two
    const v = (z * a - x * c + w * b) * two
    const t = (x * b - y * a + w * c) * two
    a += y * t - z * v + h * data[at + POSITION_3D]
    b += z * u - x * t + h * data[at + POSITION_3D + 1]
    c += x * v - y * u + h * data[at + POSITION_3D + 2]
    for (let row = 0; row < 4; row++) {
      const i = above + row
      const turned = data[i] * a + data[i + TABLE_FLOATS] * b + data[i + 2 * TABLE_FLOATS] * c
      out[column + row] = turned + data[i + 3 * TABLE_FLOATS] * d + data[i + 4 * TABLE_FLOATS] * h
    }
  }
}
