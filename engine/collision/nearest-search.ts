import { BOX_SIZE } from './boxes.js'
import { Search } from './search.js'

/**
 * The boxes near a point, in the tree's frame, by distances in another frame, which may be stretched and sheared.
 * A key is at most the square of the distance to its box, and is just that if there is no shear.
 */
export class NearestSearch extends Search {
  readonly point = new Float64Array(4)
  /** The dot products of the tree's axes in the other frame. */
  private readonly metric = new Float64Array(16)
  /** Each row of the metric over its own diagonal entry. */
  private readonly leans = new Float64Array(16)
  /** How far a box may be from what it holds, along each axis. */
  readonly slack = new Float64Array(4)

  /** Measures distances after this map, which must have an inverse. */
  measureIn(m: Float64Array): void {
    const { metric, leans } = this
    for (let a = 0; a < 16; a += 4) {
      for (let b = 0; b < 16; b += 4) {
        metric[a + (b >> 2)] = m[a] * m[b] + m[a + 1] * m[b + 1] + m[a + 2] * m[b + 2] + m[a + 3] * m[b + 3]
      }
      for (let i = a; i < a + 4; i++) leans[i] = metric[i] / metric[a + (a >> 2)]
    }
  }

  protected measure(boxes: Float32Array, box: number, count: number, to: number): void {
    const { point, slack, metric: g, leans, keys } = this
    for (let i = 0; i < count; i++) {
      const at = (box + i) * BOX_SIZE
      const cw = 0.5 * (boxes[at + 7] + boxes[at + 3]) - point[3]
      const cz = 0.5 * (boxes[at + 6] + boxes[at + 2]) - point[2]
      const cy = 0.5 * (boxes[at + 5] + boxes[at + 1]) - point[1]
      const cx = 0.5 * (boxes[at + 4] + boxes[at]) - point[0]
      const hw = 0.5 * (boxes[at + 7] - boxes[at + 3]) + slack[3]
      const hz = 0.5 * (boxes[at + 6] - boxes[at + 2]) + slack[2]
      const hy = 0.5 * (boxes[at + 5] - boxes[at + 1]) + slack[1]
      const hx = 0.5 * (boxes[at + 4] - boxes[at]) + slack[0]
      // From the centre, slide along each axis in turn to the nearest place in the box. (|t + h| - |t - h|) / 2 clamps
      // t to within h with no branch.
      let t = leans[15] * cw + leans[14] * cz + leans[13] * cy + leans[12] * cx
      const w = cw - 0.5 * (Math.abs(t + hw) - Math.abs(t - hw))
      t = leans[11] * w + cz + leans[9] * cy + leans[8] * cx
      const z = cz - 0.5 * (Math.abs(t + hz) - Math.abs(t - hz))
      t = leans[7] * w + leans[6] * z + cy + leans[4] * cx
      const y = cy - 0.5 * (Math.abs(t + hy) - Math.abs(t - hy))
      t = leans[3] * w + leans[2] * z + leans[1] * y + cx
      const x = cx - 0.5 * (Math.abs(t + hx) - Math.abs(t - hx))
      // The gap along any direction is at most the distance, and along the one to that place it is nearly all of it.
      const nw = g[15] * w + g[14] * z + g[13] * y + g[12] * x
      const nz = g[11] * w + g[10] * z + g[9] * y + g[8] * x
      const ny = g[7] * w + g[6] * z + g[5] * y + g[4] * x
      const nx = g[3] * w + g[2] * z + g[1] * y + g[0] * x
      const spread = Math.abs(nx) * hx + Math.abs(ny) * hy + Math.abs(nz) * hz + Math.abs(nw) * hw
      const gap = nx * cx + ny * cy + nz * cz + nw * cw - spread
      keys[to + i] = gap > 0 ? (gap * gap) / (nx * x + ny * y + nz * z + nw * w) : 0
    }
  }
}
