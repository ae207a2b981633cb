// The facets that a search for a way out has come upon, in the world, each worked out once.
import { Simplex } from '../math/simplex.js'
import { grown } from './grown.js'
import type { Interior } from './interior.js'

/** A facet's record has its hyperplane, the margin that counts as on that, and then its box. */
const BOX_AT = 6
const RECORD_SIZE = 14

const simplex = new Simplex()
const normal = new Float64Array(4)

/** Writes the lowest xyzw and the highest of some points in a list, from the number at `first` to before `end`. */
export function boxRound(out: Float64Array, to: number, points: Float64Array, first: number, end: number): void {
  for (let axis = 0; axis < 4; axis++) {
    let low = Infinity
    let high = -Infinity
    for (let at = first + axis; at < end; at += 4) {
      if (points[at] < low) low = points[at]
      if (points[at] > high) high = points[at]
    }
    out[to + axis] = low
    out[to + axis + 4] = high
  }
}

export class PlacedFacets {
  records = new Float64Array(RECORD_SIZE * 16)
  private count = 0
  /** By facet, its record's number, and by that number, the facet. A facet has a record only if the two agree. */
  private numbers = new Int32Array(64)
  private facets = new Int32Array(64)

  start({ tree }: Interior): void {
    this.count = 0
    this.numbers = grown(this.numbers, tree.bvh.count)
  }

  /** Where the facet's record starts. */
  recordOf(interior: Interior, facet: number): number {
    const known = this.numbers[facet]
    if (known < this.count && this.facets[known] === facet) return known * RECORD_SIZE
    const at = this.count * RECORD_SIZE
    this.facets = grown(this.facets, this.count + 1)
    this.facets[this.count] = facet
    this.numbers[facet] = this.count++
    this.records = grown(this.records, at + RECORD_SIZE)
    const { records } = this
    interior.map.load(simplex, interior.tree, facet)
    interior.askewOf(normal, interior.shells.shellOf[facet])
    simplex.normalToward(normal, normal)
    records[at + 4] = 0
    for (let i = 0; i < 4; i++) {
      records[at + i] = normal[i]
      records[at + 4] += normal[i] * simplex.corners[i]
    }
    records[at + 5] = interior.margin
    boxRound(records, at + BOX_AT, simplex.corners, 0, simplex.arity * 4)
    return at
  }

  /** Whether some points in a list, given as for `boxRound`, lie on both sides of the facet's hyperplane. */
  parts(record: number, points: Float64Array, first: number, end: number): boolean {
    const { records } = this
    const margin = records[record + 5]
    const level = records[record + 4]
    const w = records[record + 3]
    const z = records[record + 2]
    const y = records[record + 1]
    const x = records[record]
    let sides = 0
    for (let at = first; at < end && sides !== 3; at += 4) {
      const height = w * points[at + 3] + z * points[at + 2] + y * points[at + 1] + x * points[at] - level
      sides |= +(height > margin) | (+(height < -margin) << 1)
    }
    return sides === 3
  }

  meetsBox(record: number, box: Float64Array): boolean {
    const { records } = this
    for (let axis = 0, at = record + BOX_AT; axis < 4; axis++, at++) {
      if (!(records[at] <= box[axis + 4] && box[axis] <= records[at + 4])) return false
    }
    return true
  }
}
