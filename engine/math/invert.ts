// Inverses that report failure and never throw, for code that runs every frame.
import { GlomeError } from '../errors.js'
import { copyFirst, multiplyColumns } from './kernels.js'
import type { Numbers, Out } from './types.js'

const inverse = /* @__PURE__ */ new Float64Array(20)
const offset = /* @__PURE__ */ new Float64Array(4)

export function singular(path: string): GlomeError {
  return new GlomeError('singular-matrix', `${path} has no inverse. Look for a scale of 0, or a NaN.`)
}

/**
 * Inverts a 4x4, and returns the sign of its determinant. It returns 0 and leaves `out` alone if the result is not
 * finite, or if the determinant's 24 terms cancel to within `tolerance` of their total size. Scaling a row or a column
 * changes every term alike, so neither a tiny scale nor a distant translation looks singular.
 */
export function tryInvert4x4(out: Out, m: Numbers, tolerance = 1e-14): number {
  let determinant = 0
  let size = 0
  for (let column = 0; column < 4; column++) {
    const a = ((column + 1) & 3) * 4
    const b = ((column + 2) & 3) * 4
    const c = ((column + 3) & 3) * 4
    for (let row = 0; row < 4; row++) {
      let minor = 0
      for (let i = 0; i < 3; i++) {
        const lead = m[a + ((row + 1 + i) & 3)]
        const j = (row + 1 + ((i + 1) % 3)) & 3
        const k = (row + 1 + ((i + 2) % 3)) & 3
        const plus = lead * m[b + j] * m[c + k]
        const minus = lead * m[b + k] * m[c + j]
        minor += plus - minus
        if (column === 0) size += Math.abs(m[row]) * (Math.abs(plus) + Math.abs(minus))
      }
      inverse[row * 4 + column] = (row + column) & 1 ? 0 - minor : minor
      if (column === 0) determinant += m[row] * inverse[row * 4]
    }
  }
  if (!(Math.abs(determinant) > tolerance * size)) return 0
  for (let i = 0; i < 16; i++) {
    inverse[i] /= determinant
    if (!Number.isFinite(inverse[i])) return 0
  }
  copyFirst(out, inverse, 16)
  return determinant < 0 ? -1 : 1
}

/** Inverts the 20 numbers of an affine4. If it is singular or not finite, returns false and leaves `out` alone. */
export function tryInvertAffine(out: Out, m: Numbers): boolean {
  if (!tryInvert4x4(inverse, m)) return false
  for (let i = 0; i < 4; i++) offset[i] = m[16 + i]
  multiplyColumns(offset, inverse, offset, 4)
  for (let i = 0; i < 4; i++) {
    if (!Number.isFinite(offset[i])) return false
    inverse[16 + i] = 0 - offset[i]
  }
  copyFirst(out, inverse, 20)
  return true
}
