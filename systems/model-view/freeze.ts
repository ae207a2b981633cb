// Sorts a static batch once into clusters of neighbours, so that a frame culls a few spheres and uploads nothing.
import type { World } from '../../components/core.js'
import { fitStream } from '../../engine/stream.js'
import { placementOf } from '../transform/placement.js'
import type { Batch, Frozen } from './batch.js'
import { batchesOf, setKind } from './batches.js'
import { boundingSphere } from './place-spheres.js'
import { createSpheres, measureExtent } from './spheres.js'

/** Each level halves the clusters. Few levels keep a batch to a few draw calls, however its clusters are seen. */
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

/** Reorders `indices` so that each cluster is a run of it, and appends the clusters' spheres and ends. */
function split(clusters: number[], ends: number[], indices: Int32Array, spheres: Float64Array, level: number): void {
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
    split(clusters, ends, indices.subarray(0, below), spheres, level + 1)
    split(clusters, ends, indices.subarray(below), spheres, level + 1)
    return
  }
  let radius = 0
  for (const index of indices) {
    let squared = 0
    for (let axis = 0; axis < 4; axis++) squared += (spheres[index * 5 + axis] - centre[axis]) ** 2
    radius = Math.max(radius, Math.sqrt(squared) + spheres[index * 5 + 4])
  }
  // With room for the rounding of the centre to float32.
  clusters.push(...centre, radius + 1e-7 * Math.hypot(...centre))
  ends.push((ends.at(-1) ?? 0) + indices.length)
}

export function freeze(world: World, { members, bounds }: Batch, frozen: Frozen): void {
  const placement = placementOf(world)
  const batches = batchesOf(world)
  const spheres = new Float64Array(members.length * 5)
  for (const [i, eid] of members.entries())
    setKind(batches, eid, boundingSphere(spheres, placement, eid, bounds, i * 5))
  // A spoilt entity has a radius of NaN, which would spoil its whole cluster.
  const indices = new Int32Array(members.length).map((_, i) => i).filter((i) => spheres[i * 5 + 4] >= 0)
  const clusters: number[] = []
  frozen.ends = []
  split(clusters, frozen.ends, indices, spheres, 0)
  frozen.clusters = createSpheres(frozen.ends.length)
  frozen.clusters.data.set(clusters)
  measureExtent(frozen.clusters)

  const { instances } = frozen
  fitStream(instances, indices.length)
  instances.data.set(indices.map((i) => placement.slotOf[members[i]]))
  instances.version++
}
