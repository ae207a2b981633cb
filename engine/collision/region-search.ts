import { BOX_SIZE } from './boxes.js'
import { Search } from './search.js'

/** Numbers in a slab: it holds the points p with 0 <= (x, y, z, w) . p + offset <= width, which may be Infinity. */
export const SLAB_SIZE = 6
const MOST_SLABS = 8

/** The part of space that is in each of some slabs. */
export class Region {
  readonly slabs = new Float64Array(MOST_SLABS * SLAB_SIZE)
  count = 0
}

/**
 * The boxes that reach into each slab of a region, in the tree's frame. Those that reach deepest into the first come
 * first, and that one may be moved in as the search goes. The last is tested first.
 */
export class RegionSearch extends Search {
  readonly region = new Region()

  protected measure(boxes: Float32Array, box: number, count: number, to: number): void {
    const { region, keys } = this
    const s = region.slabs
    for (let i = 0; i < count; i++) {
      const at = (box + i) * BOX_SIZE
      const hw = 0.5 * (boxes[at + 7] - boxes[at + 3])
      const hz = 0.5 * (boxes[at + 6] - boxes[at + 2])
      const hy = 0.5 * (boxes[at + 5] - boxes[at + 1])
      const hx = 0.5 * (boxes[at + 4] - boxes[at])
      const cw = boxes[at + 3] + hw
      const cz = boxes[at + 2] + hz
      const cy = boxes[at + 1] + hy
      const cx = boxes[at] + hx
      let key = Number.NaN
      for (let j = (region.count - 1) * SLAB_SIZE; j >= 0; j -= SLAB_SIZE) {
        const width = s[j + 5]
        const height = s[j + 4] + s[j + 3] * cw + s[j + 2] * cz + s[j + 1] * cy + s[j] * cx
        const spread = Math.abs(s[j + 3]) * hw + Math.abs(s[j + 2]) * hz + Math.abs(s[j + 1]) * hy + Math.abs(s[j]) * hx
        if (!(height + spread >= 0 && height - spread <= width)) break
        if (j === 0) key = -height - spread
      }
      keys[to + i] = key
    }
  }
}
