// Packs a static batch once, in chunks of neighbours, so that a frame culls a few spheres and uploads nothing.
import type { World } from '../../components/world.js'
import { instanceSize } from '../../engine/frame.js'
import { fitStream } from '../../engine/stream.js'
import { placementOf } from '../placement.js'
import type { Batch, Frozen } from './batches.js'
import { boundingSphere } from './cull.js'
import { pack } from './pack.js'

/** A sphere (xyzw and radius), and the number of instances up to the chunk's end. */
export const CHUNK_SIZE = 6

/** Each level halves the chunks. Few levels keep a batch to a few draw calls, however its chunks are seen. */
const LEVELS = 5
const SMALLEST_SPLIT = 512

function boxOf(entities: Int32Array, spheres: Float64Array): { centre: number[]; extent: number[] } {
  const low = [Infinity, Infinity, Infinity, Infinity]
  const high = low.map((value) => -value)
  for (const index of entities) {
    for (let axis = 0; axis < 4; axis++) {
      low[axis] = Math.min(low[axis], spheres[index * 5 + axis])
      high[axis] = Math.max(high[axis], spheres[index * 5 + axis])
    }
  }
  return {
    centre: low.map((value, axis) => (value + high[axis]) / 2),
    extent: low.map((value, axis) => high[axis] - value),
  }
}

/** Reorders `indices` so that each chunk is a run of it, and appends the chunks. */
function split(chunks: number[], indices: Int32Array, spheres: Float64Array, level: number): void {
  if (indices.length === 0) return
  const { centre, extent } = boxOf(indices, spheres)
  if (level < LEVELS && indices.length >= SMALLEST_SPLIT) {
    const axis = extent.indexOf(Math.max(...extent))
    let below = 0
    indices.forEach((index, i) => {
      if (spheres[index * 5 + axis] >= centre[axis]) return
      indices[i] = indices[below]
      indices[below++] = index
    })
    split(chunks, indices.subarray(0, below), spheres, level + 1)
    split(chunks, indices.subarray(below), spheres, level + 1)
    return
  }
  let radius = 0
  for (const index of indices) {
    let squared = 0
    for (let axis = 0; axis < 4; axis++) squared += (spheres[index * 5 + axis] - centre[axis]) ** 2
    radius = Math.max(radius, Math.sqrt(squared) + spheres[index * 5 + 4])
  }
  chunks.push(...centre, radius, (chunks.at(-1) ?? 0) + indices.length)
}

export function freeze(world: World, batch: Batch, frozen: Frozen): void {
  const placement = placementOf(world)
  const { members, shape } = batch
  const sphere = new Float64Array(5)
  const spheres = new Float64Array(members.length * 5)
  members.forEach((eid, i) => {
    boundingSphere(sphere, placement, eid, shape)
    spheres.set(sphere, i * 5)
  })
  // A spoilt entity has a radius of NaN, which would spoil its whole chunk.
  const indices = new Int32Array(members.length).map((_, i) => i).filter((i) => spheres[i * 5 + 4] >= 0)
  frozen.chunks = []
  split(frozen.chunks, indices, spheres, 0)

  const { instances } = frozen
  const floats = indices.length * instanceSize(batch.layout)
  const entities = indices.map((i) => members[i])
  fitStream(instances, floats)
  pack(instances.data, 0, entities, entities.length, batch.layout, placement)
  instances.ranges = [0, floats]
  instances.version++
  frozen.packed = shape.version
}
