// Copies entities' colours, and their poses or matrices, into an instance stream, in the layouts of `instanceSize`.
import { instanceSize } from '../../engine/draw.js'
import { pairsOf, type Stream } from '../../engine/stream.js'
import { Kind, type Placement, Table } from '../transform/placement.js'

function packPoses(
  pairs: Float64Array,
  start: number,
  entities: Int32Array,
  count: number,
  is4D: boolean,
  tables: Stream[],
): void {
  const colors = pairsOf(tables[Table.COLOR].data)
  const positions = pairsOf(tables[Table.POSITION].data)
  const scales = pairsOf(tables[Table.SCALE].data)
  const lefts = pairsOf(tables[Table.LEFT].data)
  const rights = pairsOf(tables[Table.RIGHT].data)
  for (let i = 0; i < count; i++) {
    const from = (entities[i] & 0xffffff) * 2
    const at = (start + i * (is4D ? 10 : 8)) & 0x3fffffff
    pairs[at] = colors[from]
    pairs[at + 1] = colors[from + 1]
    pairs[at + 2] = positions[from]
    pairs[at + 3] = positions[from + 1]
    pairs[at + 4] = scales[from]
    pairs[at + 5] = scales[from + 1]
    pairs[at + 6] = lefts[from]
    pairs[at + 7] = lefts[from + 1]
    if (!is4D) continue
    pairs[at + 8] = rights[from]
    pairs[at + 9] = rights[from + 1]
  }
}

/** Writes the first `count` of `entities` from `start`. Those of another layout must have been through `ensureAffine4`. */
export function pack(
  out: Float32Array,
  start: number,
  entities: Int32Array,
  count: number,
  layout: number,
  placement: Placement,
): void {
  if (layout & Kind.POSED) {
    packPoses(pairsOf(out), start >> 1, entities, count, (layout & Kind.IS_4D) !== 0, placement.tables)
    return
  }
  const projective = (layout & Kind.PROJECTIVE) !== 0
  const source = pairsOf(projective ? placement.projections : layout ? placement.worldFromLocal : placement.rows)
  const colorPairs = pairsOf(placement.tables[Table.COLOR].data)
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
