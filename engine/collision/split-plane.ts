// Where to split a node of a Bvh, by the surface area heuristic. A box's place is the sum of its two corners.
import { addBox, area, BOX_SIZE, emptyBox, measureArea } from './boxes.js'

const BINS = 8
/** A large node is judged by about this many of its boxes. */
const SAMPLES = 64

/** What `choosePlane` chose. */
export const plane = new Float64Array(1)

const binBoxes = new Float32Array((BINS + 1) * BOX_SIZE)
const binCounts = new Int32Array(BINS)
const costs = new Float64Array(BINS)

/** How many bins go to the first child. The first and the last are never empty. */
function bestCut(): number {
  emptyBox(binBoxes, BINS)
  for (let bin = BINS - 1, above = 0; bin > 0; bin--) {
    above += binCounts[bin]
    addBox(binBoxes, BINS, binBoxes, bin)
    measureArea(binBoxes, BINS)
    costs[bin] = area[0] * above
  }
  let best = 0
  costs[0] = Infinity
  emptyBox(binBoxes, BINS)
  for (let bin = 1, below = 0; bin < BINS; bin++) {
    below += binCounts[bin - 1]
    addBox(binBoxes, BINS, binBoxes, bin - 1)
    measureArea(binBoxes, BINS)
    costs[bin] += area[0] * below
    if (costs[bin] < costs[best]) best = bin
  }
  return best
}

/** Returns the axis, and leaves the place along it in `plane`, with boxes on both sides. -1 if none can be parted. */
export function choosePlane(boxes: Float32Array, ids: Int32Array, first: number, end: number): number {
  // An odd stride, so that it does not keep step with the simplices of a face or a cell.
  const stride = ((end - first) / SAMPLES) | 1
  let axis = -1
  let low = 0
  let width = 0
  for (let each = 0; each < 4; each++) {
    let least = Infinity
    let most = -Infinity
    for (let i = first; i < end; i += stride) {
      const place = boxes[ids[i] * BOX_SIZE + each] + boxes[ids[i] * BOX_SIZE + each + 4]
      if (place < least) least = place
      if (place > most) most = place
    }
    // A spread that is mere rounding could put the plane on the first box.
    if (!(most - least > width + 1e-9 * Math.abs(least))) continue
    axis = each
    low = least
    width = most - least
  }
  if (axis < 0) return axis

  for (let bin = 0; bin < BINS; bin++) {
    emptyBox(binBoxes, bin)
    binCounts[bin] = 0
  }
  const scale = (BINS - 1e-3) / width
  for (let i = first; i < end; i += stride) {
    const at = ids[i] * BOX_SIZE + axis
    const bin = ((boxes[at] + boxes[at + 4] - low) * scale) | 0
    binCounts[bin]++
    addBox(binBoxes, bin, boxes, ids[i])
  }
  plane[0] = low + bestCut() / scale
  return axis
}
