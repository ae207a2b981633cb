// A crowd is a large POSED batch whose ids run without a gap. A view that sees all of it draws straight from the
// placement's tables, so nothing is culled one by one or packed, and only the tables that have changed are uploaded.
import type { World } from '../../components/core.js'
import { addRange, type Ranges, setRanges } from '../../engine/ranges.js'
import { Kind, placementOf, Table } from '../transform/placement.js'
import type { Batch } from './batch.js'
import { type Frustum, seesThroughout } from './frustum.js'

/** A smaller batch is quicker to pack with its neighbours than to upload by itself. */
const SMALLEST_CROWD = 256

interface Extent {
  /** The least and the most of the members' x, y, z, w and maxScale. */
  low: Float64Array
  high: Float64Array
  /** What they were measured for. */
  lowest: number
  highest: number
  version: number
}

const extents = new WeakMap<Batch, Extent>()

function measure({ low, high, lowest, highest }: Extent, positions: Float32Array, maxScale: Float32Array): void {
  let leastX = Infinity
  let leastY = Infinity
  let leastZ = Infinity
  let leastW = Infinity
  let leastScale = Infinity
  let mostX = -Infinity
  let mostY = -Infinity
  let mostZ = -Infinity
  let mostW = -Infinity
  let mostScale = 0
  for (let i = lowest; i <= highest; i++) {
    const at = (i & 0xffffff) * 4
    const x = positions[at]
    const y = positions[at + 1]
    const z = positions[at + 2]
    const w = positions[at + 3]
    const s = maxScale[i]
    if (x < leastX) leastX = x
    if (x > mostX) mostX = x
    if (y < leastY) leastY = y
    if (y > mostY) mostY = y
    if (z < leastZ) leastZ = z
    if (z > mostZ) mostZ = z
    if (w < leastW) leastW = w
    if (w > mostW) mostW = w
    if (s < leastScale) leastScale = s
    if (s > mostScale) mostScale = s
  }
  low[0] = leastX
  low[1] = leastY
  low[2] = leastZ
  low[3] = leastW
  low[4] = leastScale
  high[0] = mostX
  high[1] = mostY
  high[2] = mostZ
  high[3] = mostW
  high[4] = mostScale
}

/** It is kept until any POSED entity of the world moves or is scaled. */
function extentOf(world: World, batch: Batch): Extent {
  const { tables, maxScale } = placementOf(world)
  const { lowest, highest } = batch
  const version = tables[Table.POSITION].version + tables[Table.SCALE].version
  const extent = extents.get(batch) ?? {
    low: new Float64Array(5),
    high: new Float64Array(5),
    lowest,
    highest,
    version: -1,
  }
  if (extent.version === version && extent.lowest === lowest && extent.highest === highest) return extent
  extents.set(batch, extent)
  extent.version = version
  extent.lowest = lowest
  extent.highest = highest
  measure(extent, tables[Table.POSITION].data, maxScale)
  return extent
}

export function seesWholeCrowd(world: World, frustum: Frustum, batch: Batch): boolean {
  const { length } = batch.members
  const isCrowd = batch.layout & Kind.POSED && length >= SMALLEST_CROWD && batch.highest - batch.lowest < length
  if (!isCrowd || batch.anyKind & Kind.INVALID || !(batch.everyLayer & frustum.layers)) return false
  const { low, high } = extentOf(world, batch)
  return seesThroughout(frustum, low, high, batch.bounds)
}

const ranges: Ranges = { ends: [], length: 0 }

/** Marks the parts of the tables that the views draw from, so that only those are uploaded. */
export function rangeTables(world: World, batches: readonly Batch[]): void {
  ranges.length = 0
  for (let i = 0; i < batches.length; i++) {
    if (batches[i].drawnInPlace) addRange(ranges, batches[i].lowest * 4, batches[i].highest * 4 + 4)
  }
  const { tables } = placementOf(world)
  for (let i = 0; i < tables.length; i++) setRanges(tables[i], ranges)
}
