// The simplices of a tree that may reach into a region of the world.
import { grown } from './grown.js'
import { type Region, RegionSearch, SLAB_SIZE } from './region-search.js'
import type { ShapeMap } from './shape-map.js'
import type { SimplexTree } from './simplex-tree.js'

const ORIGIN = new Float64Array(4)
const LAST_STAMP = 0x3fff

export class RegionFilter {
  /** How many simplices it has tested. The owner may reset it. */
  tests = 0
  private readonly search = new RegionSearch(8)
  private readonly slack = new Float64Array(4)
  /**
   * For each point, a bit for each side of each slab that it is beyond, under the `stamp` of the region that they are for.
   * Dozens of simplices may share a point.
   */
  private outcodes = new Int32Array(64)
  private stamp = 0

  /** The region is in the world, and ordered as for a `RegionSearch`. */
  start(map: ShapeMap, tree: SimplexTree, region: Region): void {
    map.slackOf(this.slack, tree, ORIGIN)
    this.outcodes = grown(this.outcodes, tree.points.length >> 2)
    this.search.region.count = region.count
    for (let i = region.count - 1; i >= 0; i--) this.read(map, region, i)
    this.search.start(tree.bvh)
  }

  /** Takes one of the slabs into the tree's frame. Call it again if the first has moved. */
  read({ worldFromTree: m }: ShapeMap, { slabs: s, count }: Region, slab: number): void {
    const out = this.search.region.slabs
    const at = slab * SLAB_SIZE
    this.stamp = (this.stamp % LAST_STAMP) + 1
    if (this.stamp === 1) this.outcodes.fill(0)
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
    const { search, outcodes, stamp } = this
    const { bvh, indices, arity, points } = tree
    const { ids } = bvh
    while (search.first < search.end || search.nextLeaf(bvh)) {
      for (let i = search.first, { end } = search; i < end; i++) {
        let shared = 0xffff
        for (let corner = ids[i] * arity, last = corner + arity; corner < last; corner++) {
          const point = indices[corner]
          if (outcodes[point] >> 16 !== stamp) this.classify(points, point)
          shared &= outcodes[point]
        }
        if (shared !== 0) continue
        this.tests += i + 1 - search.first
        search.first = i + 1
        return ids[i]
      }
      this.tests += search.end - search.first
      search.first = search.end
    }
    return -1
  }

  private classify(points: Float64Array, point: number): void {
    const { slabs: s, count } = this.search.region
    const w = points[point * 4 + 3]
    const z = points[point * 4 + 2]
    const y = points[point * 4 + 1]
    const x = points[point * 4]
    let outcode = 0
    for (let j = 0; j < count * SLAB_SIZE; j += SLAB_SIZE) {
      const width = s[j + 5]
      const height = s[j + 4] + s[j + 3] * w + s[j + 2] * z + s[j + 1] * y + s[j] * x
      outcode = (outcode << 2) | +(height < 0) | (+(height > width) << 1)
    }
    this.outcodes[point] = (this.stamp << 16) | outcode
  }
}
