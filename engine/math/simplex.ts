// Nearest points and ray hits on points, segments, triangles and tetrahedra in 4D, all by one least-squares fit.
import type { Numbers } from './types.js'
import * as vec4 from './vec4.js'

/** Below this part of its length, a direction adds nothing to those before it. */
const DEPENDENT = 1e-9
/** A hit this far outside a simplex, in its own coordinates, still counts, so that no ray slips between two. */
const SEAM = 1e-7

const axes = [0, 1, 2, 3].map(() => vec4.create())
const upper = new Float64Array(16)
const weights = new Float64Array(4)
const rest = vec4.create()

/**
 * Reaches `target` from corners[0] as nearly as the simplex's sides, and `extra` if given, allow. Leaves how much of
 * each it took in `weights`, and what it could not reach in `rest`. False if the directions are not independent.
 */
function fit(corners: readonly Numbers[], target: Numbers, extra?: Numbers): boolean {
  const sides = corners.length - 1
  const count = extra ? sides + 1 : sides
  vec4.subtract(rest, target, corners[0])
  for (let i = 0; i < count; i++) {
    const axis = extra && i === sides ? vec4.copy(axes[i], extra) : vec4.subtract(axes[i], corners[i + 1], corners[0])
    const length = vec4.length(axis)
    for (let j = 0; j < i; j++) {
      upper[j * 4 + i] = vec4.dot(axis, axes[j])
      vec4.addScaled(axis, axis, axes[j], -upper[j * 4 + i])
    }
    upper[i * 5] = vec4.length(axis)
    if (!(upper[i * 5] > length * DEPENDENT)) return false
    weights[i] = vec4.dot(rest, vec4.normalize(axis, axis))
    vec4.addScaled(rest, rest, axis, -weights[i])
  }
  for (let i = count - 1; i >= 0; i--) {
    for (let j = i + 1; j < count; j++) weights[i] -= upper[i * 4 + j] * weights[j]
    weights[i] /= upper[i * 5]
  }
  return true
}

function barycentric(count: number): number[] {
  const all = [1]
  for (let i = 1; i < count; i++) {
    all.push(weights[i - 1])
    all[0] -= weights[i - 1]
  }
  return all
}

/**
 * How far along `direction`, in its own lengths and of either sign, a line meets a simplex; or NaN. A line meets a
 * triangle only if they share a 3D space, which it may miss by `tolerance`.
 */
export function lineHit(corners: readonly Numbers[], origin: Numbers, direction: Numbers, tolerance: number): number {
  if (!fit(corners, origin, direction) || vec4.length(rest) > tolerance) return Number.NaN
  let sum = 0
  for (let i = 0; i < corners.length - 1; i++) {
    if (weights[i] < -SEAM) return Number.NaN
    sum += weights[i]
  }
  return sum > 1 + SEAM ? Number.NaN : -weights[corners.length - 1]
}

/** The unit vector perpendicular to a simplex that is nearest to `toward`. */
export function normalToward(corners: readonly Numbers[], toward: Numbers): number[] {
  const independent = fit(corners, vec4.add([0, 0, 0, 0], corners[0], toward))
  return vec4.normalize([0, 0, 0, 0], independent ? rest : toward)
}

/** Lowers `best` to the simplex's nearest point if that is nearer, and says whether it did. */
export function nearestOn(
  corners: readonly Numbers[],
  target: Numbers,
  best: { point: number[]; distance: number },
): boolean {
  const independent = fit(corners, target)
  // No point of a simplex is nearer than the flat that it lies in.
  if (independent && !(vec4.length(rest) < best.distance)) return false
  const shares = independent ? barycentric(corners.length) : corners.map(() => -1)
  if (shares.every((share) => share >= 0)) {
    best.distance = vec4.length(rest)
    vec4.subtract(best.point, target, rest)
    return true
  }
  const sides = shares.flatMap((share, skipped) => (share < 0 ? [corners.filter((_, i) => i !== skipped)] : []))
  return sides.map((side) => nearestOn(side, target, best)).includes(true)
}
