// Nearest points and ray hits on points, segments, triangles and tetrahedra in 4D, all by one least-squares fit.
import { normalize } from './float64.js'
import type { Numbers } from './types.js'

/** Below this part of its length, a direction adds nothing to those before it. */
const DEPENDENT = 1e-9
/** A hit this far outside a simplex, in its own coordinates, still counts, so that no ray slips between two. */
const SEAM = 1e-7
/** How far a ray may pass a triangle in w and still hit it, as a part of the numbers involved, which are float32. */
export const GRAZE = 1e-5

/** A set of corners has a bit for each. This one adds the direction that follows them in `corners`. */
const WITH_DIRECTION = 16

const axes = new Float64Array(16)
const upper = new Float64Array(16)
const weights = new Float64Array(4)
/** xyzw, and its length. */
const rest = new Float64Array(5)
const beside = new Float64Array(4)

const lowestOf = (set: number): number => 31 - Math.clz32(set & -set)

/**
 * Reaches `target` from the first corner of a set as nearly as the sides to the others allow. Leaves how much of each
 * it took in `weights`, and what it could not reach in `rest`. False if the sides are not independent.
 */
function fit(corners: Float64Array, set: number, target: Float64Array): boolean {
  const base = lowestOf(set) * 4
  let restX = target[0] - corners[base]
  let restY = target[1] - corners[base + 1]
  let restZ = target[2] - corners[base + 2]
  let restW = target[3] - corners[base + 3]
  let count = 0
  for (let left = set & (set - 1); left; left &= left - 1, count++) {
    const at = lowestOf(left) * 4
    const isCorner = at < 16 ? 1 : 0
    let x = corners[at] - corners[base] * isCorner
    let y = corners[at + 1] - corners[base + 1] * isCorner
    let z = corners[at + 2] - corners[base + 2] * isCorner
    let w = corners[at + 3] - corners[base + 3] * isCorner
    const whole = x * x + y * y + z * z + w * w
    for (let j = 0; j < count * 4; j += 4) {
      const shared = x * axes[j] + y * axes[j + 1] + z * axes[j + 2] + w * axes[j + 3]
      upper[j + count] = shared
      x -= axes[j] * shared
      y -= axes[j + 1] * shared
      z -= axes[j + 2] * shared
      w -= axes[j + 3] * shared
    }
    const squared = x * x + y * y + z * z + w * w
    if (!(squared > whole * DEPENDENT * DEPENDENT)) return false
    const length = Math.sqrt(squared)
    upper[count * 5] = length
    axes[count * 4] = x /= length
    axes[count * 4 + 1] = y /= length
    axes[count * 4 + 2] = z /= length
    axes[count * 4 + 3] = w /= length
    const weight = restX * x + restY * y + restZ * z + restW * w
    weights[count] = weight
    restX -= x * weight
    restY -= y * weight
    restZ -= z * weight
    restW -= w * weight
  }
  for (let i = count - 1; i >= 0; i--) {
    for (let j = i + 1; j < count; j++) weights[i] -= upper[i * 4 + j] * weights[j]
    weights[i] /= upper[i * 5]
  }
  rest[0] = restX
  rest[1] = restY
  rest[2] = restZ
  rest[3] = restW
  rest[4] = Math.sqrt(restX * restX + restY * restY + restZ * restZ + restW * restW)
  return true
}

/** Write its `corners` and `arity`, and ask. The answers are fields, since a number that is returned may be boxed. */
export class Simplex {
  /** xyzw for each, and room for a direction. */
  readonly corners = new Float64Array(20)
  arity = 0
  /** See `meetsLine` and `findNearest`. */
  distance = Infinity
  readonly nearest = new Float64Array(4)
  /** A bit for each set of corners that `findNearest` has tried. */
  private tried = 0

  /**
   * If a line meets it, `distance` becomes how far along `direction` that is, of either sign. A line meets a triangle
   * only if they share a 3D space, to within `GRAZE`.
   */
  meetsLine(origin: Float64Array, direction: Float64Array): boolean {
    const { corners, arity } = this
    let originSquared = 0
    let cornerSquared = 0
    for (let i = 0; i < 4; i++) {
      corners[16 + i] = direction[i]
      originSquared += origin[i] * origin[i]
      cornerSquared += corners[i] * corners[i]
    }
    if (!fit(corners, ((1 << arity) - 1) | WITH_DIRECTION, origin)) return false
    if (rest[4] > GRAZE * (Math.sqrt(originSquared) + Math.sqrt(cornerSquared))) return false
    let sum = 0
    for (let i = 0; i < arity - 1; i++) {
      if (weights[i] < -SEAM) return false
      sum += weights[i]
    }
    this.distance = -weights[arity - 1]
    return sum <= 1 + SEAM
  }

  /** The unit vector perpendicular to it that is nearest to `toward`, which may be `out`. */
  normalToward(out: Float64Array, toward: Float64Array): void {
    for (let i = 0; i < 4; i++) beside[i] = this.corners[i] + toward[i]
    const normal = fit(this.corners, (1 << this.arity) - 1, beside) ? rest : toward
    for (let i = 0; i < 4; i++) out[i] = normal[i]
    normalize(out)
  }

  /** If some point of it is nearer to `target` than `distance`, writes the `nearest` and lowers `distance` to that. */
  findNearest(target: Float64Array): boolean {
    this.tried = 1
    return this.findNearestOn((1 << this.arity) - 1, target)
  }

  private findNearestOn(set: number, target: Float64Array): boolean {
    if (this.tried & (1 << set)) return false
    this.tried |= 1 << set
    // The corners whose opposite sides face the target.
    let beyond = set
    if (fit(this.corners, set, target)) {
      // No point of a simplex is nearer than the flat that it lies in.
      if (!(rest[4] < this.distance)) return false
      beyond = 0
      let firstShare = 1
      for (let left = set & (set - 1), i = 0; left; left &= left - 1, i++) {
        firstShare -= weights[i]
        if (weights[i] < 0) beyond |= left & -left
      }
      if (firstShare < 0) beyond |= set & -set
      if (!beyond) {
        this.distance = rest[4]
        for (let i = 0; i < 4; i++) this.nearest[i] = target[i] - rest[i]
        return true
      }
    }
    let found = false
    for (; beyond; beyond &= beyond - 1) if (this.findNearestOn(set ^ (beyond & -beyond), target)) found = true
    return found
  }
}

const simplex = new Simplex()
const point = new Float64Array(4)

/** Lowers `best` to the nearest point of the simplex with these corners if that is nearer, and says whether it did. */
export function nearestOn(
  corners: readonly Numbers[],
  target: Numbers,
  best: { point: number[]; distance: number },
): boolean {
  simplex.arity = corners.length
  simplex.distance = best.distance
  for (let i = 0; i < corners.length * 4; i++) simplex.corners[i] = corners[i >> 2][i & 3]
  for (let i = 0; i < 4; i++) point[i] = target[i]
  if (!simplex.findNearest(point)) return false
  best.distance = simplex.distance
  for (let i = 0; i < 4; i++) best.point[i] = simplex.nearest[i]
  return true
}
