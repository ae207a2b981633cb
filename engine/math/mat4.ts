// The familiar 3D matrix. Each method works in float64 scratch and stores last, so a throw changes nothing.
import { finite, invalid, isList, positive } from '../check.js'
import { GlomeError } from '../errors.js'
import { singular, tryInvert4x4 } from './invert.js'
import { copyFirst, identityMatrix, multiplyColumns, widen } from './kernels.js'
import { fromAxisAngle } from './quat.js'
import { fromQuat, toMatrix } from './rotor.js'
import type { Numbers, Out } from './types.js'
import * as vec4 from './vec4.js'

/** A determinant that cancels further than this is only the rounding of the entries. */
const FLOAT32_EPSILON = 1.2e-7
const X = [1, 0, 0, 0]
const Y = [0, 1, 0, 0]
const Z = [0, 0, 1, 0]
const W = [0, 0, 0, 1]

const next = /* @__PURE__ */ new Float64Array(16)
const side = /* @__PURE__ */ new Float64Array(4)
const above = /* @__PURE__ */ new Float64Array(4)
const back = /* @__PURE__ */ new Float64Array(4)

/** Checks in place, since `vectorOf` copies. */
function numbers(value: unknown, count: number, path: string): Numbers {
  let good = 0
  if (isList(value) && value.length === count) while (good < count && Number.isFinite(value[good])) good++
  if (good < count) throw invalid(path, `${count} finite numbers`, value)
  return value as Numbers
}

function direction(out: Float64Array, value: Numbers, path: string): Float64Array {
  vec4.normalize(out, widen(out, numbers(value, 3, path)))
  if (!(out[0] || out[1] || out[2])) throw invalid(path, 'a direction', value)
  return out
}

function span(low: number, high: number, lowPath: string, highPath: string): number {
  if (finite(low, lowPath) === finite(high, highPath)) throw invalid(highPath, `different from ${lowPath}`, high)
  return high - low
}

function setColumn(at: number, x: unknown, y: unknown, z: unknown, w: unknown): void {
  const path = 'Mat4.set: each of the values'
  next[at] = finite(x, path)
  next[at + 1] = finite(y, path)
  next[at + 2] = finite(z, path)
  next[at + 3] = finite(w, path)
}

function store<T extends Out>(matrix: T): T {
  for (let i = 0; i < 16; i++) {
    if (!Number.isFinite(Math.fround(next[i]))) {
      throw new GlomeError('invalid-value', `Mat4 entry ${i} would be ${next[i]}. Keep it within float32's range.`)
    }
  }
  return copyFirst(matrix, next, 16)
}

function append<T extends Out>(matrix: T): T {
  multiplyColumns(next, matrix, next, 16)
  return store(matrix)
}

/**
 * A column-major 4x4 for 3D work, which goes straight to `uniformMatrix4fv`. Methods change it and return it.
 * A bad argument throws `invalid-value` and leaves it as it was.
 */
export class Mat4 extends Float32Array {
  /** A slice, subarray or map has any length, so it cannot be a Mat4. */
  static get [Symbol.species](): Float32ArrayConstructor {
    return Float32Array
  }

  /** The identity. */
  constructor() {
    super(16)
    this.identity()
  }

  /** Becomes the identity. */
  identity(): this {
    return identityMatrix(this, 16)
  }

  /** Takes 16 numbers, column by column, as one list or as arguments. */
  override set(values: Numbers): this
  override set(...values: number[]): this
  override set(): this {
    // biome-ignore lint/complexity/noArguments: a rest parameter would allocate an array
    const given = arguments
    if (given.length === 1) copyFirst(next, numbers(given[0], 16, 'Mat4.set: values'), 16)
    else if (given.length !== 16) throw invalid('Mat4.set: the number of values', '16', given.length)
    else {
      // So would a variable index into the arguments.
      setColumn(0, given[0], given[1], given[2], given[3])
      setColumn(4, given[4], given[5], given[6], given[7])
      setColumn(8, given[8], given[9], given[10], given[11])
      setColumn(12, given[12], given[13], given[14], given[15])
    }
    return store(this)
  }

  /** Becomes a copy of m. */
  copy(m: Numbers): this {
    copyFirst(next, numbers(m, 16, 'Mat4.copy: m'), 16)
    return store(this)
  }

  /** this = this m, so m acts on a point first. The same goes for translate, scale and the rotations. */
  multiply(m: Numbers): this {
    copyFirst(next, numbers(m, 16, 'Mat4.multiply: m'), 16)
    return append(this)
  }

  /** Swaps rows and columns. */
  transpose(): this {
    for (let i = 0; i < 16; i++) next[i] = this[(i & 3) * 4 + (i >> 2)]
    return store(this)
  }

  /** Becomes its own inverse, or throws `singular-matrix`. */
  invert(): this {
    if (!tryInvert4x4(next, this, FLOAT32_EPSILON)) throw singular('Mat4.invert: the matrix')
    return store(this)
  }

  /** Multiplies by a translation. */
  translate(xyz: Numbers): this {
    numbers(xyz, 3, 'Mat4.translate: xyz')
    identityMatrix(next, 16)
    for (let i = 0; i < 3; i++) next[12 + i] = xyz[i]
    return append(this)
  }

  /** Multiplies by a scale along each axis. */
  scale(xyz: Numbers): this {
    numbers(xyz, 3, 'Mat4.scale: xyz')
    identityMatrix(next, 16)
    for (let i = 0; i < 3; i++) next[i * 5] = xyz[i]
    return append(this)
  }

  /** Multiplies by a turn of +y toward +z, in radians. */
  rotateX(angle: number): this {
    return rotateAbout(this, X, angle)
  }

  /** Multiplies by a turn of +z toward +x, in radians. */
  rotateY(angle: number): this {
    return rotateAbout(this, Y, angle)
  }

  /** Multiplies by a turn of +x toward +y, in radians. */
  rotateZ(angle: number): this {
    return rotateAbout(this, Z, angle)
  }

  /** Multiplies by a right-handed turn, in radians, about an xyz axis of any length but 0. */
  rotate(angle: number, axis: Numbers): this {
    return rotateAbout(this, direction(side, axis, 'Mat4.rotate: axis'), angle)
  }

  /** Becomes a view matrix. With the target at the eye it looks down -z; looking along `up`, it picks another up. */
  lookAt(eye: Numbers, target: Numbers, up: Numbers): this {
    widen(back, numbers(eye, 3, 'Mat4.lookAt: eye'))
    widen(side, numbers(target, 3, 'Mat4.lookAt: target'))
    direction(above, up, 'Mat4.lookAt: up')
    vec4.normalize(back, vec4.subtract(back, back, side))
    if (!(back[0] || back[1] || back[2])) back[2] = 1
    // The 4D cross of b, a and +w is the 3D cross of a and b.
    vec4.cross(side, back, above, W)
    if (vec4.length(side) < 1e-9) vec4.cross(side, Math.abs(back[2]) < 0.9 ? Z : X, back, W)
    vec4.cross(above, vec4.normalize(side, side), back, W)
    identityMatrix(next, 16)
    for (let row = 0; row < 3; row++) {
      const axis = row === 0 ? side : row === 1 ? above : back
      for (let i = 0; i < 3; i++) {
        next[i * 4 + row] = axis[i]
        next[12 + row] -= axis[i] * eye[i]
      }
    }
    return store(this)
  }

  /** Becomes a perspective projection to depth -1..1. `fov` is vertical, in radians; `far` may be Infinity. */
  perspective(fov: number, aspect: number, near: number, far: number): this {
    const fovPath = 'Mat4.perspective: fov'
    if (positive(fov, fovPath) >= Math.PI) throw invalid(fovPath, 'in radians, below pi', fov)
    positive(aspect, 'Mat4.perspective: aspect')
    positive(near, 'Mat4.perspective: near')
    if (typeof far !== 'number' || !(far > near)) throw invalid('Mat4.perspective: far', 'a number above near', far)
    next.fill(0)
    next[5] = 1 / Math.tan(fov / 2)
    next[0] = next[5] / aspect
    next[10] = (near / far + 1) / (near / far - 1)
    next[11] = -1
    next[14] = (2 * near) / (near / far - 1)
    return store(this)
  }

  /** Becomes an orthographic projection to depth -1..1. */
  orthographic(left: number, right: number, bottom: number, top: number, near: number, far: number): this {
    const width = span(left, right, 'Mat4.orthographic: left', 'Mat4.orthographic: right')
    const height = span(bottom, top, 'Mat4.orthographic: bottom', 'Mat4.orthographic: top')
    const depth = span(near, far, 'Mat4.orthographic: near', 'Mat4.orthographic: far')
    identityMatrix(next, 16)
    next[0] = 2 / width
    next[5] = 2 / height
    next[10] = -2 / depth
    next[12] -= (left + right) / width
    next[13] -= (bottom + top) / height
    next[14] -= (near + far) / depth
    return store(this)
  }

  /** Transforms an xyz point, into `out` or a new array, and divides by the resulting w unless that is 0. */
  transformPoint(point: Numbers): number[]
  transformPoint<T extends Out>(point: Numbers, out: T): T
  transformPoint(point: Numbers, out: Out = [0, 0, 0]): Out {
    copyFirst(side, numbers(point, 3, 'Mat4.transformPoint: point'), 3)
    if (!isList(out) || out.length < 3) throw invalid('Mat4.transformPoint: out', 'a list with room for 3 numbers', out)
    side[3] = 1
    multiplyColumns(side, this, side, 4)
    for (let i = 0; i < 3; i++) (out as Out)[i] = side[i] / (side[3] || 1)
    return out
  }
}

function rotateAbout<T extends Out>(matrix: T, axis: Numbers, angle: number): T {
  toMatrix(next, fromQuat(next, fromAxisAngle(next, axis, finite(angle, 'Mat4.rotate: angle'))))
  // A rotor leaves w alone only to within rounding, and an affine matrix must keep its last row exactly.
  for (let i = 0; i < 4; i++) next[i * 4 + 3] = next[12 + i] = W[i]
  return append(matrix)
}
