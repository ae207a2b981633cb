// A crowd is a large POSED batch whose ids run without a gap. A view that sees all of it draws straight from the
// placement's tables, so nothing is culled one by one or packed, and only the tables that have changed are uploaded.
import type { World } from '../../components/world.js'
import { addRange, type Ranges, setRanges } from '../../engine/stream.js'
import { Kind, placementOf, Table } from '../placement.js'
import type { Batch } from './batches.js'
import { type Frustum, seesThroughout } from './frustum.js'

/** A smaller batch is quicker to pack with its neighbours than to upload by itself. */
const SMALLEST_CROWD = 256

interface Extent {
  /** The least and the most of the members' x, y, z, w and stretch. */
  low: Float64Array
  high: Float64Array
  /** What they were measured for. */
  lowest: number
  highest: number
  version: number
}

const extents = new WeakMap<Batch, Extent>()

/** Of every `stride`th number from `start` up to `end`. Any NaN among them makes the least NaN. */
function measure(
  { low, high }: Extent,
  slot: number,
  values: Float32Array,
  start: number,
  end: number,
  stride: number,
): void {
  let least = Infinity
  let most = -Infinity
  for (let i = start; i < end; i += stride) {
    const value = values[i]
    if (value > most) most = value
    if (!(value >= least)) least = Math.min(least, value)
  }
  low[slot] = least
  high[slot] = most
}

/** It is kept for as long as the members only turn. */
function extentOf(world: World, batch: Batch): Extent {
  const { tables, stretch } = placementOf(world)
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
  extent.low[3] = extent.high[3] = 0
  for (let axis = 0; axis < (batch.layout & Kind.WIDE ? 4 : 3); axis++) {
    measure(extent, axis, tables[Table.POSITION].data, lowest * 4 + axis, highest * 4 + 4, 4)
  }
  measure(extent, 4, stretch, lowest, highest + 1, 1)
  return extent
}

export function seesWholeCrowd(world: World, frustum: Frustum, batch: Batch): boolean {
  const { length } = batch.members
  const isCrowd = batch.layout & Kind.POSED && length >= SMALLEST_CROWD && batch.highest - batch.lowest < length
  if (!isCrowd || !(batch.everyLayer & frustum.layers)) return false
  const { low, high } = extentOf(world, batch)
  return seesThroughout(frustum, low, high, batch.shape)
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
