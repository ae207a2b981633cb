// Vectors and affine4s in Float64Arrays, for code that must not allocate. The public maths takes any kind of list, and
// once V8 has seen five kinds there it boxes each number that it reads. It also boxes a number that is passed to or
// returned from a call that it has not inlined, so these take and give none.

export function copy(out: Float64Array, a: Float64Array): void {
  for (let i = 0; i < out.length; i++) out[i] = a[i]
}

export function negate(out: Float64Array, a: Float64Array): void {
  for (let i = 0; i < 4; i++) out[i] = -a[i]
}

/** Zero stays zero. */
export function normalize(a: Float64Array): void {
  const length = Math.sqrt(a[0] * a[0] + a[1] * a[1] + a[2] * a[2] + a[3] * a[3])
  for (let i = 0; length > 0 && i < 4; i++) a[i] /= length
}

/** The unit vector from one point toward another. */
export function directionOf(out: Float64Array, from: Float64Array, to: Float64Array): void {
  for (let i = 0; i < 4; i++) out[i] = to[i] - from[i]
  normalize(out)
}

/** The mean of the points from `first` to before `end`, in a list of xyzw. */
export function centroid(out: Float64Array, points: Float64Array, first: number, end: number): void {
  for (let i = 0; i < 4; i++) {
    let sum = 0
    for (let point = first; point < end; point++) sum += points[point * 4 + i]
    out[i] = sum / (end - first)
  }
}

/** Perpendicular to the three vectors in `sides`, and as long as the volume that they span. */
export function crossSides(out: Float64Array, sides: Float64Array): void {
  for (let axis = 0; axis < 4; axis++) {
    const i = (axis + 1) & 3
    const j = (axis + 2) & 3
    const k = (axis + 3) & 3
    const minor =
      sides[i] * (sides[4 + j] * sides[8 + k] - sides[4 + k] * sides[8 + j]) +
      sides[j] * (sides[4 + k] * sides[8 + i] - sides[4 + i] * sides[8 + k]) +
      sides[k] * (sides[4 + i] * sides[8 + j] - sides[4 + j] * sides[8 + i])
    out[axis] = axis & 1 ? minor : -minor
  }
}

/** Takes the xyzw at `from` in a list to `to` in `out`. `h` is 1 for a point, and 0 for a direction. */
export function transform(
  out: Float64Array,
  to: number,
  m: Float64Array,
  list: Float64Array,
  from: number,
  h: 0 | 1,
): void {
  const w = list[from + 3]
  const z = list[from + 2]
  const y = list[from + 1]
  const x = list[from]
  out[to + 3] = m[3] * x + m[7] * y + m[11] * z + m[15] * w + m[19] * h
  out[to + 2] = m[2] * x + m[6] * y + m[10] * z + m[14] * w + m[18] * h
  out[to + 1] = m[1] * x + m[5] * y + m[9] * z + m[13] * w + m[17] * h
  out[to] = m[0] * x + m[4] * y + m[8] * z + m[12] * w + m[16] * h
}

export function identity(out: Float64Array): void {
  for (let i = 0; i < 20; i++) out[i] = i % 5 ? 0 : 1
}

/** Where the parts of a pose start, after its xyzw position: a rotor, which need not be unit, and an xyzw scale. */
export const ROTOR_AT = 4
export const SCALE_AT = 12

/** Takes an affine4 on through a pose. */
export function applyPose(out: Float64Array, pose: Float64Array): void {
  const rw = pose[11]
  const rz = pose[10]
  const ry = pose[9]
  const rx = pose[8]
  const lw = pose[7]
  const lz = pose[6]
  const ly = pose[5]
  const lx = pose[4]
  const unit = 1 / Math.sqrt((lx * lx + ly * ly + lz * lz + lw * lw) * (rx * rx + ry * ry + rz * rz + rw * rw))
  for (let at = 0; at < 20; at += 4) {
    const w = out[at + 3] * pose[15]
    const z = out[at + 2] * pose[14]
    const y = out[at + 1] * pose[13]
    const x = out[at] * pose[12]
    // The quaternion product l p r.
    const a = lx * w + lw * x + ly * z - lz * y
    const b = ly * w + lw * y + lz * x - lx * z
    const c = lz * w + lw * z + lx * y - ly * x
    const d = lw * w - lx * x - ly * y - lz * z
    out[at + 3] = (d * rw - a * rx - b * ry - c * rz) * unit
    out[at + 2] = (c * rw + d * rz + a * ry - b * rx) * unit
    out[at + 1] = (b * rw + d * ry + c * rx - a * rz) * unit
    out[at] = (a * rw + d * rx + b * rz - c * ry) * unit
  }
  for (let i = 0; i < 4; i++) out[16 + i] += pose[i]
}

/** The map b, then a. `out` may be b, but not a. */
export function multiply(out: Float64Array, a: Float64Array, b: Float64Array): void {
  for (let at = 0; at < 20; at += 4) transform(out, at, a, b, at, at < 16 ? 0 : 1)
}

/** False if m is singular or not finite, and `out` then holds nothing of use. `out` may not be m. */
export function invert(out: Float64Array, m: Float64Array): boolean {
  // The 2x2 minors of the first two columns, and of the last two.
  const a01 = m[0] * m[5] - m[1] * m[4]
  const a02 = m[0] * m[6] - m[2] * m[4]
  const a03 = m[0] * m[7] - m[3] * m[4]
  const a12 = m[1] * m[6] - m[2] * m[5]
  const a13 = m[1] * m[7] - m[3] * m[5]
  const a23 = m[2] * m[7] - m[3] * m[6]
  const b01 = m[8] * m[13] - m[9] * m[12]
  const b02 = m[8] * m[14] - m[10] * m[12]
  const b03 = m[8] * m[15] - m[11] * m[12]
  const b12 = m[9] * m[14] - m[10] * m[13]
  const b13 = m[9] * m[15] - m[11] * m[13]
  const b23 = m[10] * m[15] - m[11] * m[14]
  const scale = 1 / (a01 * b23 - a02 * b13 + a03 * b12 + a12 * b03 - a13 * b02 + a23 * b01)
  out[0] = (m[5] * b23 - m[6] * b13 + m[7] * b12) * scale
  out[1] = (m[2] * b13 - m[1] * b23 - m[3] * b12) * scale
  out[2] = (m[13] * a23 - m[14] * a13 + m[15] * a12) * scale
  out[3] = (m[10] * a13 - m[9] * a23 - m[11] * a12) * scale
  out[4] = (m[6] * b03 - m[4] * b23 - m[7] * b02) * scale
  out[5] = (m[0] * b23 - m[2] * b03 + m[3] * b02) * scale
  out[6] = (m[14] * a03 - m[12] * a23 - m[15] * a02) * scale
  out[7] = (m[8] * a23 - m[10] * a03 + m[11] * a02) * scale
  out[8] = (m[4] * b13 - m[5] * b03 + m[7] * b01) * scale
  out[9] = (m[1] * b03 - m[0] * b13 - m[3] * b01) * scale
  out[10] = (m[12] * a13 - m[13] * a03 + m[15] * a01) * scale
  out[11] = (m[9] * a03 - m[8] * a13 - m[11] * a01) * scale
  out[12] = (m[5] * b02 - m[4] * b12 - m[6] * b01) * scale
  out[13] = (m[0] * b12 - m[1] * b02 + m[2] * b01) * scale
  out[14] = (m[13] * a02 - m[12] * a12 - m[14] * a01) * scale
  out[15] = (m[8] * a12 - m[9] * a02 + m[10] * a01) * scale
  for (let i = 0; i < 4; i++) {
    out[16 + i] = 0 - (out[i] * m[16] + out[i + 4] * m[17] + out[i + 8] * m[18] + out[i + 12] * m[19])
  }
  // Anything that is not finite has spread to these.
  return Number.isFinite(out[16] + out[17] + out[18] + out[19]) && scale !== 0
}
