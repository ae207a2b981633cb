// Copies entities' colours and matrices into an instance stream, in the layouts of `instanceSize`.
import { instanceSize } from '../../engine/frame.js'
import { Kind, type Placement, PROJECTION_SIZE } from '../placement.js'

/** Writes the first `count` of `entities` from `start`. A colour that is not finite becomes 0, so that it cannot spread. */
export function pack(
  out: Float32Array,
  start: number,
  entities: Int32Array,
  count: number,
  layout: number,
  placement: Placement,
  colors: Float32Array,
): void {
  const { worldFromLocal: m, projections } = placement
  const size = instanceSize(layout)
  const projective = (layout & Kind.PROJECTIVE) !== 0
  for (let i = 0, at = start; i < count; i++, at += size) {
    const eid = entities[i]
    const r = colors[eid * 4]
    const g = colors[eid * 4 + 1]
    const b = colors[eid * 4 + 2]
    const a = colors[eid * 4 + 3]
    out[at] = r
    out[at + 1] = g
    out[at + 2] = b
    out[at + 3] = a
    if (0 * (r + g + b + a) !== 0) out.fill(0, at, at + 4)
    if (layout === 0) {
      const from = eid * 20
      out[at + 4] = m[from]
      out[at + 5] = m[from + 4]
      out[at + 6] = m[from + 8]
      out[at + 7] = m[from + 16]
      out[at + 8] = m[from + 1]
      out[at + 9] = m[from + 5]
      out[at + 10] = m[from + 9]
      out[at + 11] = m[from + 17]
      out[at + 12] = m[from + 2]
      out[at + 13] = m[from + 6]
      out[at + 14] = m[from + 10]
      out[at + 15] = m[from + 18]
      continue
    }
    const source = projective ? projections : m
    const from = projective ? eid * PROJECTION_SIZE : eid * 20
    for (let j = 0; j < 20; j += 4) {
      out[at + 4 + j] = source[from + j]
      out[at + 5 + j] = source[from + j + 1]
      out[at + 6 + j] = source[from + j + 2]
      out[at + 7 + j] = source[from + j + 3]
    }
    if (projective) for (let j = 20; j < 25; j++) out[at + 4 + j] = source[from + j]
  }
}
