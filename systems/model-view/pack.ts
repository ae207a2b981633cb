// Copies entities' colours and matrices into an instance stream, in the layouts of `instanceSize`.
import { instanceSize } from '../../engine/frame.js'
import { Kind, type Placement } from '../placement.js'

const pairViews = new WeakMap<Float32Array, Float64Array>()

/** Copying two floats as one double halves the work. Every layout has an even size for this. */
function pairsOf(floats: Float32Array): Float64Array {
  let pairs = pairViews.get(floats)
  if (!pairs) {
    pairs = new Float64Array(floats.buffer, 0, floats.length >> 1)
    pairViews.set(floats, pairs)
  }
  return pairs
}

/** Writes the first `count` of `entities` from `start`. In a WIDE layout, 3D ones must have been widened. */
export function pack(
  out: Float32Array,
  start: number,
  entities: Int32Array,
  count: number,
  layout: number,
  placement: Placement,
  colors: Float32Array,
): void {
  const projective = (layout & Kind.PROJECTIVE) !== 0
  const source = pairsOf(projective ? placement.projections : layout ? placement.worldFromLocal : placement.rows)
  const colorPairs = pairsOf(colors)
  const pairs = pairsOf(out)
  // As in an `entityLoop`, the masks change nothing.
  const size = (instanceSize(layout) >> 1) & 15
  const stride = (size - 2) & 15
  for (let i = 0; i < count; i++) {
    const eid = entities[i] & 0xffffff
    const from = eid * stride
    const at = ((start >> 1) + i * size) & 0x3fffffff
    pairs[at] = colorPairs[eid * 2]
    pairs[at + 1] = colorPairs[eid * 2 + 1]
    pairs[at + 2] = source[from]
    pairs[at + 3] = source[from + 1]
    pairs[at + 4] = source[from + 2]
    pairs[at + 5] = source[from + 3]
    pairs[at + 6] = source[from + 4]
    pairs[at + 7] = source[from + 5]
    if (stride === 6) continue
    pairs[at + 8] = source[from + 6]
    pairs[at + 9] = source[from + 7]
    pairs[at + 10] = source[from + 8]
    pairs[at + 11] = source[from + 9]
    if (stride === 10) continue
    pairs[at + 12] = source[from + 10]
    pairs[at + 13] = source[from + 11]
    pairs[at + 14] = source[from + 12]
  }
}
