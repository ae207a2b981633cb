// Culls the batches for each view, packs what is left and lists its draws. All eyes of a view share that work.
import type { World } from '../../components/core.js'
import { perWorld } from '../../ecs/world.js'
import { instanceSize } from '../../engine/draw.js'
import { addRange, type Ranges, setRanges } from '../../engine/ranges.js'
import { createStream, differs, fitStream } from '../../engine/stream.js'
import { placementOf } from '../transform/placement.js'
import type { Batch, Frozen } from './batch.js'
import { seesWholeCrowd } from './crowds.js'
import { AT_A_TIME, createSeen, cull, type Seen } from './cull.js'
import { addDrawsBy, type DrawRule, drawRules, ruleFor } from './draw-rules.js'
import { type DrawList, drawsEdges, drawsPoints } from './draws.js'
import { CLUSTER_SIZE } from './freeze.js'
import { aimFrustum, createFrustum, type Frustum, seesSphere } from './frustum.js'
import { pack } from './pack.js'

/** The view that is being filled. */
interface Filling extends DrawList {
  frustum: Frustum
  seen: Seen
  /** Of the present batch. */
  rule: DrawRule | null
  /** Of the view's stream: whether it differs from the last step's, and the parts in use. */
  changed: boolean
  ranges: Ranges
}

const fillingOf = perWorld(
  (world: World): Filling => ({
    view: world.frame.views[0],
    chunks: world.frame.chunks,
    opaque: 0,
    translucent: 0,
    instances: createStream(),
    tables: null,
    start: 0,
    count: 0,
    clipped: false,
    frustum: createFrustum(),
    seen: createSeen(),
    rule: null,
    changed: false,
    ranges: { ends: [], length: 0 },
  }),
)

const trial = new Float32Array(AT_A_TIME * instanceSize(-1))

/** Packs what the view sees of a moving batch from `start`, and returns how many that is. */
function packSeen(world: World, filling: Filling, batch: Batch, start: number): number {
  const placement = placementOf(world)
  const { seen, frustum } = filling
  const { data } = filling.instances
  const { members, layout } = batch
  const size = instanceSize(layout)
  let total = 0
  for (let first = 0; first < members.length; first += AT_A_TIME) {
    cull(seen, world, frustum, batch, first)
    const { entities, count } = seen
    const at = start + total * size
    // Comparing stops at the first change, so a still scene skips its upload and a moving one pays nothing for that.
    if (!filling.changed) {
      pack(trial, 0, entities, count, layout, placement)
      filling.changed = differs(trial, 0, data, at, count * size)
    }
    if (filling.changed) pack(data, at, entities, count, layout, placement)
    total += count
  }
  return total
}

function drawRun(filling: Filling, batch: Batch): void {
  filling.clipped = filling.frustum.clipped
  addDrawsBy(filling.rule, filling, batch)
}

function drawMoving(world: World, filling: Filling, batch: Batch, start: number): number {
  const inPlace = seesWholeCrowd(world, filling.frustum, batch)
  filling.instances = filling.view.instances
  filling.tables = inPlace ? placementOf(world).tables : null
  filling.start = inPlace ? batch.lowest * 4 : start
  filling.count = inPlace ? batch.members.length : packSeen(world, filling, batch, start)
  if (filling.count === 0) return 0
  drawRun(filling, batch)
  if (inPlace) batch.drawnInPlace = true
  else addRange(filling.ranges, start, start + filling.count * instanceSize(batch.layout))
  return filling.count
}

/** One set of draws for each run of clusters in view. */
function drawFrozen(filling: Filling, batch: Batch, { clusters, instances, layers }: Frozen): number {
  const { frustum } = filling
  if (!(layers & frustum.layers)) return 0
  let total = 0
  let runStart = 0
  let runEnd = 0
  for (let at = 0; at <= clusters.length; at += CLUSTER_SIZE) {
    const more = at < clusters.length
    if (more && seesSphere(frustum, clusters, at)) {
      runEnd = clusters[at + 5] | 0
      continue
    }
    if (runEnd > runStart) {
      filling.instances = instances
      filling.tables = null
      filling.start = runStart * instanceSize(batch.layout)
      filling.count = runEnd - runStart
      total += filling.count
      drawRun(filling, batch)
    }
    if (more) runStart = runEnd = clusters[at + 5] | 0
  }
  return total
}

function fillView(world: World, filling: Filling, batches: readonly Batch[]): void {
  const { stats } = world.frame
  const { view, frustum, ranges } = filling
  const rules = drawRules(world)
  filling.opaque = filling.translucent = ranges.length = 0
  filling.changed = false
  aimFrustum(frustum, world, view)
  // Each batch has room for all its members, so culling never moves another batch and its vertex arrays stay valid.
  for (let i = 0, start = 0; i < batches.length; i++) {
    const batch = batches[i]
    frustum.clipped = false
    frustum.slab[5] = Infinity
    filling.rule = ruleFor(rules, view, batch)
    filling.rule?.narrow(frustum, batch)
    const drawn = batch.frozen ? drawFrozen(filling, batch, batch.frozen) : drawMoving(world, filling, batch, start)
    if (!batch.frozen) start += batch.members.length * instanceSize(batch.layout)
    stats.drawn += drawn
    stats.culled += batch.members.length - drawn
  }
  view.opaque.length = filling.opaque
  view.translucent.length = filling.translucent
  setRanges(view.instances, ranges)
  if (filling.changed) view.instances.version++
}

export function fillViews(world: World, batches: readonly Batch[]): void {
  const { views, stats } = world.frame
  const filling = fillingOf(world)
  const { frustum } = filling
  let floats = 0
  frustum.margin = 0
  for (let i = 0; i < batches.length; i++) {
    const batch = batches[i]
    const { material } = batch
    if (!batch.frozen) floats += batch.members.length * instanceSize(batch.layout)
    if (drawsEdges(batch) && material.edgeWidth > frustum.margin) frustum.margin = material.edgeWidth
    if (drawsPoints(batch) && material.pointSize > frustum.margin) frustum.margin = material.pointSize
  }
  stats.drawn = stats.culled = 0
  for (let i = 0; i < views.length; i++) {
    filling.view = views[i]
    fitStream(views[i].instances, floats)
    fillView(world, filling, batches)
  }
}
