import { type Check, finite, invalid, isList, vectorOf } from '../check.js'
import { anglesIn } from './angles.js'
import { normalizeQuat } from './kernels.js'
import { fromAngles } from './rotor.js'

const { abs } = Math
const turn = new Float64Array(8)

/** Angles, or else a quaternion (4 numbers) or a rotor (8), which is normalised. */
export function rotationOf(length: 4 | 8): Check<number[]> {
  const angles = anglesIn(length === 4 ? 3 : 6)
  const numbers = vectorOf(length)
  return (value, path) => {
    if (!isList(value)) {
      const r = fromAngles(turn, angles(value, path))
      return length === 4 ? [r[0], r[1], r[2], r[3]] : [r[0], r[1], r[2], r[3], r[4], r[5], r[6], r[7]]
    }
    const rotation = numbers(value, path)
    for (let at = 0; at < length; at += 4) {
      const largest = Math.max(abs(rotation[at]), abs(rotation[at + 1]), abs(rotation[at + 2]), abs(rotation[at + 3]))
      if (largest === 0) throw invalid(path, 'made of quaternions that are not zero', value)
      // Its squares would overflow or vanish.
      if (largest > 1e100 || largest < 1e-100) for (let i = at; i < at + 4; i++) rotation[i] /= largest
      normalizeQuat(rotation, rotation, at)
    }
    return rotation
  }
}

/** One factor for each axis, or one for all. */
export function scaleOf(length: 3 | 4): Check<number[]> {
  const numbers = vectorOf(length)
  return (value, path) =>
    typeof value === 'number' ? [finite(value, path), value, value, value].slice(0, length) : numbers(value, path)
}
