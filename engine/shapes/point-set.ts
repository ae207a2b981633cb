import type { Numbers } from '../math/types.js'
import { distance, dot } from '../math/vec4.js'

/** Shorter than 1, and in line with no symmetry, so that different points seldom share a bucket. */
const SKEW: Numbers = [0.5377, 0.3188, 0.4336, 0.6127]
const BUCKET_IN_TOLERANCES = 100

/** Numbers xyzw points in the order they come, taking those that differ only by rounding as one. */
export class PointSet {
  readonly points: number[][] = []
  private readonly lastInBucket = new Map<number, number>()
  private readonly previousInBucket: number[] = []
  private readonly tolerance: number

  /** `size` is about how far from the origin the points are. */
  constructor(size = 1) {
    this.tolerance = (size || 1) * 1e-9
  }

  /** The point's number. A new point is kept, not copied. */
  add(point: number[]): number {
    const place = dot(point, SKEW) / (this.tolerance * BUCKET_IN_TOLERANCES)
    const last = Math.round(place + 1 / BUCKET_IN_TOLERANCES)
    for (let bucket = Math.round(place - 1 / BUCKET_IN_TOLERANCES); bucket <= last; bucket++) {
      for (let i = this.lastInBucket.get(bucket) ?? -1; i >= 0; i = this.previousInBucket[i]) {
        if (distance(this.points[i], point) <= this.tolerance) return i
      }
    }
    const home = Math.round(place)
    this.previousInBucket.push(this.lastInBucket.get(home) ?? -1)
    this.lastInBucket.set(home, this.points.length)
    return this.points.push(point) - 1
  }
}
