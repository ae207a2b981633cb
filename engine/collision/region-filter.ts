// The simplices of a tree that may reach into a region of the world.
import { HALF_SPACE_SIZE, RegionSearch } from './region-search.js'
import type { ShapeMap } from './shape-map.js'
import type { SimplexTree } from './simplex-tree.js'

const NOWHERE = new Float64Array(4)

export class RegionFilter {
  /** How many simplices it has tested. The owner may reset it. */
  tests = 0
  private readonly search = new RegionSearch(4)
  private readonly slack = new Float64Array(4)

  /** `halfSpaces` are in the world, and ordered as for a `RegionSearch`. */
  start(map: ShapeMap, tree: SimplexTree, halfSpaces: Float64Array, count: number): void {
    map.slackOf(this.slack, tree, NOWHERE)
    this.search.count = count
    for (let i = 0; i < count; i++) this.read(map, halfSpaces, i)
    this.search.start(tree.bvh)
  }

  /** Takes one of the half-spaces into the tree's frame. Call it again for one that has moved. */
  read({ worldFromTree: m }: ShapeMap, s: Float64Array, halfSpace: number): void {
    const out = this.search.halfSpaces
    const at = halfSpace * HALF_SPACE_SIZE
    for (let i = 0; i < 5; i++) {
      out[at + i] = s[at] * m[i * 4] + s[at + 1] * m[i * 4 + 1] + s[at + 2] * m[i * 4 + 2] + s[at + 3] * m[i * 4 + 3]
    }
    out[at + 4] += s[at + 4] + 1e-11 * Math.abs(s[at + 4])
    for (let i = 0; i < 4; i++) out[at + 4] += Math.abs(out[at + i]) * this.slack[i]
  }

  /** The number of another simplex that is wholly outside none of the half-spaces, or -1. */
  next(tree: SimplexTree): number {
    const { search } = this
    while (search.first < search.end || search.nextLeaf(tree.bvh)) {
      const id = tree.bvh.ids[search.first++]
      this.tests++
      if (this.mayReach(tree, id)) return id
    }
    return -1
  }

  private mayReach({ points, indices, arity }: SimplexTree, simplex: number): boolean {
    const { halfSpaces: s, count } = this.search
    for (let j = 0; j < count * HALF_SPACE_SIZE; j += HALF_SPACE_SIZE) {
      let isOutside = true
      for (let i = simplex * arity, end = i + arity; i < end && isOutside; i++) {
        const at = indices[i] * 4
        isOutside =
          s[j + 4] + s[j + 3] * points[at + 3] + s[j + 2] * points[at + 2] + s[j + 1] * points[at + 1] <
          -s[j] * points[at]
      }
      if (isOutside) return false
    }
    return true
  }
}
