// Packs a static batch once, in clusters of neighbours, so that a frame culls a few spheres and uploads nothing.
import type { World } from '../../components/core.js'
import { instanceSize } from '../../engine/draw.js'
import { fitStream } from '../../engine/stream.js'
import { placementOf } from '../transform/placement.js'
import type { Batch, Frozen } from './batch.js'
import { boundingSphere } from './cull.js'
import { pack } from './pack.js'

/** A sphere (xyzw and radius), and the number of instances up to the cluster's end. */
export const CLUSTER_SIZE = 6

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

/** Reorders `indices` so that each cluster is a run of it, and appends the clusters. */
function split(clusters: number[], indices: Int32Array, spheres: Float64Array, level: number): void {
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
    split(clusters, indices.subarray(0, below), spheres, level + 1)
    split(clusters, indices.subarray(below), spheres, level + 1)
    return
  }
  let radius = 0
  for (const index of indices) {
    let squared = 0
    for (let axis = 0; axis < 4; axis++) squared += (spheres[index * 5 + axis] - centre[axis]) ** 2
    radius = Math.max(radius, Math.sqrt(squared) + spheres[index * 5 + 4])
  }
  clusters.push(...centre, radius, (clusters.at(-1) ?? 0) + indices.length)
}

export function freeze(world: World, batch: Batch, frozen: Frozen): void {
  const placement = placementOf(world)
  const { members, shape } = batch
  const sphere = new Float64Array(5)
  const spheres = new Float64Array(members.length * 5)
  members.forEach((eid, i) => {
    boundingSphere(sphere, placement, eid, batch.bounds)
    spheres.set(sphere, i * 5)
  })
  // A spoilt entity has a radius of NaN, which would spoil its whole cluster.
  const indices = new Int32Array(members.length).map((_, i) => i).filter((i) => spheres[i * 5 + 4] >= 0)
  frozen.clusters = []
  split(frozen.clusters, indices, spheres, 0)

  const { instances } = frozen
  const floats = indices.length * instanceSize(batch.layout)
  const entities = indices.map((i) => members[i])
  fitStream(instances, floats)
  pack(instances.data, 0, entities, entities.length, batch.layout, placement)
  instances.ranges = [0, floats]
  instances.version++
  frozen.packed = shape.version
}
