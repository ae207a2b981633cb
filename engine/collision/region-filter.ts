// The simplices of a tree that may reach into a region of the world.
import { type Region, RegionSearch, SLAB_SIZE } from './region-search.js'
import type { ShapeMap } from './shape-map.js'
import type { SimplexTree } from './simplex-tree.js'

const ORIGIN = new Float64Array(4)

export class RegionFilter {
  /** How many simplices it has tested. The owner may reset it. */
  tests = 0
  private readonly search = new RegionSearch(4)
  private readonly slack = new Float64Array(4)

  /** The region is in the world, and ordered as for a `RegionSearch`. */
  start(map: ShapeMap, tree: SimplexTree, region: Region): void {
    map.slackOf(this.slack, tree, ORIGIN)
    this.search.region.count = region.count
    for (let i = region.count - 1; i >= 0; i--) this.read(map, region, i)
    this.search.start(tree.bvh)
  }

  /** Takes one of the slabs into the tree's frame. Call it again if the first has moved. */
  read({ worldFromTree: m }: ShapeMap, { slabs: s, count }: Region, slab: number): void {
    const out = this.search.region.slabs
    const at = slab * SLAB_SIZE
    for (let i = 0; i < 5; i++) {
      out[at + i] = s[at] * m[i * 4] + s[at + 1] * m[i * 4 + 1] + s[at + 2] * m[i * 4 + 2] + s[at + 3] * m[i * 4 + 3]
    }
    let slack = 1e-11 * Math.abs(s[at + 4])
    for (let i = 0; i < 4; i++) slack += Math.abs(out[at + i]) * this.slack[i]
    out[at + 4] += s[at + 4] + slack
    out[at + 5] = s[at + 5] + 2 * slack
    // Within a later slab that is a hyperplane, it may lean any way. Square to that, it rules out the most boxes.
    for (let j = (count - 1) * SLAB_SIZE; j > at; j -= SLAB_SIZE) {
      const shared = out[at] * out[j] + out[at + 1] * out[j + 1] + out[at + 2] * out[j + 2] + out[at + 3] * out[j + 3]
      const lean = shared / (out[j] ** 2 + out[j + 1] ** 2 + out[j + 2] ** 2 + out[j + 3] ** 2)
      if (s[j + 5] !== 0 || !Number.isFinite(lean)) continue
      for (let i = 0; i < 5; i++) out[at + i] -= lean * out[j + i]
      out[at + 4] += Math.max(lean, 0) * out[j + 5]
      out[at + 5] += Math.abs(lean) * out[j + 5]
    }
  }

  /** The number of another simplex that reaches into each slab, or -1. */
  next(tree: SimplexTree): number {
    const { search } = this
    while (search.first < search.end || search.nextLeaf(tree.bvh)) {
      const id = tree.bvh.ids[search.first++]
      this.tests++
      if (this.reachesEach(tree, id)) return id
    }
    return -1
  }

  private reachesEach({ points: p, indices, arity }: SimplexTree, simplex: number): boolean {
    const { slabs: s, count } = this.search.region
    for (let j = (count - 1) * SLAB_SIZE; j >= 0; j -= SLAB_SIZE) {
      const width = s[j + 5]
      // A bit for below the slab, and one for above it, while every corner so far is.
      let outside = 3
      for (let i = simplex * arity, end = i + arity; i < end; i++) {
        const at = indices[i] * 4
        const height = s[j + 4] + s[j + 3] * p[at + 3] + s[j + 2] * p[at + 2] + s[j + 1] * p[at + 1] + s[j] * p[at]
        outside &= +(height < 0) | (+(height > width) << 1)
      }
      if (outside) return false
    }
    return true
  }
}
