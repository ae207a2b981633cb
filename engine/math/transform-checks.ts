import { type Check, finite, invalid, isList, vectorOf } from '../check.js'
import { anglesIn } from './angles.js'
import { normalizeQuat } from './kernels.js'
import { fromAngles } from './rotor.js'

/** Angles, or else a quaternion (4 numbers) or a rotor (8), which is normalised. */
export function rotationOf(length: 4 | 8): Check<number[]> {
  const angles = anglesIn(length === 4 ? 3 : 6)
  const numbers = vectorOf(length)
  return (value, path) => {
    if (!isList(value)) return fromAngles([0, 0, 0, 0, 0, 0, 0, 0], angles(value, path)).slice(0, length)
    const rotation = numbers(value, path)
    for (let at = 0; at < length; at += 4) {
      const largest = Math.max(...rotation.slice(at, at + 4).map(Math.abs))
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
    typeof value === 'number' ? new Array(length).fill(finite(value, path)) : numbers(value, path)
}
