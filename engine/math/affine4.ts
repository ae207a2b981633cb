// 4D affine transforms, as 20 numbers: a column-major 4x4, then the translation. That is a 5x5 less its constant row.
import { invalid } from '../check.js'
import { GlomeError } from '../errors.js'
import { singular, tryInvert4x4, tryInvertAffine } from './invert.js'
import { copyFirst, identityMatrix, multiplyColumns } from './kernels.js'
import { fromMatrix, toMatrix } from './rotor.js'
import { type Numbers, type Out, PLANE_AXES } from './types.js'

/** Loose enough for matrices that have been through float32. */
const TOLERANCE = 1e-5

const result = /* @__PURE__ */ new Float64Array(20)
const vector = /* @__PURE__ */ new Float64Array(4)

/** A new identity transform. */
export function create(): Float64Array {
  return identity(new Float64Array(20))
}

/** The transform that moves nothing. */
export function identity<T extends Out>(out: T): T {
  return identityMatrix(out, 20)
}

/** Scales by xyzw factors, then rotates, then moves to the xyzw position. */
export function compose<T extends Out>(out: T, position: Numbers, rotor: Numbers, scale: Numbers): T {
  toMatrix(result, rotor)
  for (let i = 0; i < 16; i++) result[i] *= scale[i >> 2]
  for (let i = 0; i < 4; i++) result[16 + i] = position[i]
  return copyFirst(out, result, 20)
}

/**
 * Writes the parts that `compose` would make m from. A mirror becomes a negative x scale.
 * Throws `singular-matrix` or `needs-shear`, and then writes nothing.
 */
export function decompose(position: Out, rotor: Out, scale: Out, m: Numbers): void {
  if (!tryInvertAffine(result, m)) throw singular('affine4.decompose: m')
  const handedness = tryInvert4x4(result, m)
  for (let axis = 0; axis < 4; axis++) {
    let squared = 0
    for (let i = axis * 4; i < axis * 4 + 4; i++) squared += m[i] * m[i]
    vector[axis] = Math.sqrt(squared) * (axis ? 1 : handedness)
  }
  for (let i = 0; i < 20; i++) result[i] = i < 16 ? m[i] / vector[i >> 2] : m[i]
  for (let plane = 0; plane < 6; plane++) {
    let cos = 0
    for (let i = 0; i < 4; i++) cos += result[PLANE_AXES[plane][0] * 4 + i] * result[PLANE_AXES[plane][1] * 4 + i]
    if (Math.abs(cos) > TOLERANCE) {
      throw new GlomeError(
        'needs-shear',
        'affine4.decompose: m has shear, which no position, rotation and scale can hold. ' +
          'Use a uniform scale on the parent of anything rotated.',
      )
    }
  }
  for (let i = 0; i < 4; i++) position[i] = result[16 + i]
  fromMatrix(rotor, result)
  copyFirst(scale, vector, 4)
}

/** The transform b, then a. */
export function multiply<T extends Out>(out: T, a: Numbers, b: Numbers): T {
  multiplyColumns(result, a, b, 20)
  for (let i = 16; i < 20; i++) result[i] += a[i]
  return copyFirst(out, result, 20)
}

/** The transform that undoes m. Throws `singular-matrix`, and then leaves `out` as it was. */
export function invert<T extends Out>(out: T, m: Numbers): T {
  if (!tryInvertAffine(out, m)) throw singular('affine4.invert: m')
  return out
}

/** A column-major 3D affine matrix, as a 4D transform that leaves w alone. A projection throws `invalid-value`. */
export function fromMat4<T extends Out>(out: T, m: Numbers): T {
  if (!(Math.abs(m[3]) + Math.abs(m[7]) + Math.abs(m[11]) + Math.abs(m[15] - 1) < TOLERANCE)) {
    throw invalid('affine4.fromMat4: the last row of m', '[0, 0, 0, 1]', [m[3], m[7], m[11], m[15]])
  }
  identity(result)
  for (let i = 0; i < 15; i++) if (i % 4 < 3) result[i < 12 ? i : i + 4] = m[i]
  return copyFirst(out, result, 20)
}

/** Transforms a 4D point. */
export function transformPoint<T extends Out>(out: T, m: Numbers, xyzw: Numbers): T {
  multiplyColumns(vector, m, xyzw, 4)
  for (let i = 0; i < 4; i++) out[i] = vector[i] + m[16 + i]
  return out
}

/** Transforms a 4D direction, which the translation does not move. */
export function transformVector<T extends Out>(out: T, m: Numbers, xyzw: Numbers): T {
  return copyFirst(out, multiplyColumns(vector, m, xyzw, 4), 4)
}
