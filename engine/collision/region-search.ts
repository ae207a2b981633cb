import { BOX_SIZE } from './bvh.js'
import { Search } from './search.js'

/** Numbers in a half-space: the points p with (x, y, z, w) . p + offset >= 0 are in it. */
export const HALF_SPACE_SIZE = 5
export const MOST_HALF_SPACES = 8

/**
 * The boxes that reach into each of some half-spaces, in the tree's frame. Those that reach deepest into the first come
 * first, and that one may be moved in as the search goes.
 */
export class RegionSearch extends Search {
  readonly halfSpaces = new Float64Array(MOST_HALF_SPACES * HALF_SPACE_SIZE)
  count = 0

  protected measure(boxes: Float32Array, box: number, count: number, to: number): void {
    const { halfSpaces: s, keys } = this
    for (let i = 0; i < count; i++) {
      const at = (box + i) * BOX_SIZE
      // Twice the centre, and the widths.
      const cw = boxes[at + 7] + boxes[at + 3]
      const cz = boxes[at + 6] + boxes[at + 2]
      const cy = boxes[at + 5] + boxes[at + 1]
      const cx = boxes[at + 4] + boxes[at]
      const dw = boxes[at + 7] - boxes[at + 3]
      const dz = boxes[at + 6] - boxes[at + 2]
      const dy = boxes[at + 5] - boxes[at + 1]
      const dx = boxes[at + 4] - boxes[at]
      let depth = 0
      for (let j = (this.count - 1) * HALF_SPACE_SIZE; j >= 0 && depth >= 0; j -= HALF_SPACE_SIZE) {
        depth = 2 * s[j + 4] + s[j + 3] * cw + s[j + 2] * cz + s[j + 1] * cy + s[j] * cx
        depth += Math.abs(s[j + 3]) * dw + Math.abs(s[j + 2]) * dz + Math.abs(s[j + 1]) * dy + Math.abs(s[j]) * dx
      }
      keys[to + i] = depth >= 0 ? -depth : Number.NaN
    }
  }
}
