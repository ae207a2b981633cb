// Copies entities' colours and matrices into an instance stream, in the layouts of `instanceSize`.
import { instanceSize } from '../../engine/frame.js'
import { Kind, type Placement, PROJECTION_SIZE } from '../placement.js'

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

/** Writes the first `count` of `entities` from `start`. */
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
  const m = projective ? placement.projections : placement.worldFromLocal
  const source = pairsOf(m)
  const colorPairs = pairsOf(colors)
  const pairs = pairsOf(out)
  const stride = projective ? PROJECTION_SIZE / 2 : 10
  const size = instanceSize(layout) >> 1
  for (let i = 0, at = start >> 1; i < count; i++, at += size) {
    const eid = entities[i] & 0xffffff
    const from = eid * stride
    pairs[at] = colorPairs[eid * 2]
    pairs[at + 1] = colorPairs[eid * 2 + 1]
    pairs[at + 2] = source[from]
    if (layout === 0) {
      pairs[at + 3] = source[from + 2]
      pairs[at + 4] = source[from + 4]
      pairs[at + 5] = source[from + 8]
      out[at * 2 + 12] = m[from * 2 + 2]
      out[at * 2 + 13] = m[from * 2 + 6]
      out[at * 2 + 14] = m[from * 2 + 10]
      out[at * 2 + 15] = m[from * 2 + 18]
      continue
    }
    pairs[at + 3] = source[from + 1]
    pairs[at + 4] = source[from + 2]
    pairs[at + 5] = source[from + 3]
    pairs[at + 6] = source[from + 4]
    pairs[at + 7] = source[from + 5]
    pairs[at + 8] = source[from + 6]
    pairs[at + 9] = source[from + 7]
    pairs[at + 10] = source[from + 8]
    pairs[at + 11] = source[from + 9]
    if (projective) for (let j = 10; j < 13; j++) pairs[at + 2 + j] = source[from + j]
  }
}
