import { BOX_SIZE } from './boxes.js'
import { Search } from './search.js'

/** A part of the direction counts as at least this, which keeps every distance finite. */
const LEAST = 1e-100

/** The boxes on a ray, in the tree's frame. A key is how far along it a box begins, in lengths of `direction`. */
export class RaySearch extends Search {
  readonly origin = new Float64Array(4)
  readonly direction = new Float64Array(4)
  /** How far the ray may miss a box by, along each axis. One that runs exactly along a side needs some. */
  readonly slack = new Float64Array(4)
  /** For each axis: 1 / direction, and the origin as the side of a box that it enters by, and leaves by, sees it. */
  private readonly slabs = new Float64Array(12)
  /** A bit for each axis along which the ray enters by the high side. */
  private backward = 0

  /** Call it once those three are written. */
  aim(): void {
    const { origin, direction, slack, slabs } = this
    this.backward = 0
    for (let axis = 0; axis < 4; axis++) {
      slabs[axis] = Math.abs(direction[axis]) > LEAST ? 1 / direction[axis] : 1 / LEAST
      const shift = slabs[axis] < 0 ? -slack[axis] : slack[axis]
      slabs[axis + 4] = origin[axis] + shift
      slabs[axis + 8] = origin[axis] - shift
      if (slabs[axis] < 0) this.backward |= 1 << axis
    }
  }

  protected measure(boxes: Float32Array, box: number, count: number, to: number): void {
    const { slabs, backward, keys } = this
    const x = (backward & 1) << 2
    const y = ((backward & 2) << 1) | 1
    const z = (backward & 4) | 2
    const w = ((backward & 8) >> 1) | 3
    for (let i = 0; i < count; i++) {
      const at = (box + i) * BOX_SIZE
      // (d + |d|) / 2 takes the larger with no branch, whose outcome would be as good as random.
      let d = (boxes[at + w] - slabs[7]) * slabs[3]
      let enters = 0.5 * (d + Math.abs(d))
      d = (boxes[at + z] - slabs[6]) * slabs[2] - enters
      enters += 0.5 * (d + Math.abs(d))
      d = (boxes[at + y] - slabs[5]) * slabs[1] - enters
      enters += 0.5 * (d + Math.abs(d))
      d = (boxes[at + x] - slabs[4]) * slabs[0] - enters
      enters += 0.5 * (d + Math.abs(d))
      const isHit =
        +((boxes[at + (w ^ 4)] - slabs[11]) * slabs[3] >= enters) &
        +((boxes[at + (z ^ 4)] - slabs[10]) * slabs[2] >= enters) &
        +((boxes[at + (y ^ 4)] - slabs[9]) * slabs[1] >= enters) &
        +((boxes[at + (x ^ 4)] - slabs[8]) * slabs[0] >= enters)
      keys[to + i] = isHit ? enters : Number.NaN
    }
  }
}
