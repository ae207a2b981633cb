// Reads Mesh, Light, the placements and the eyes. Batches and culls, and fills world.frame with instances, blocks and
// draws. Runs last. All eyes of a view share one cull and one stream.
import { perWorld, type World } from '../components/world.js'
import { instanceSize, type View } from '../engine/frame.js'
import { addRange, differs, finishBlocks, fitStream, type Ranges, type Stream, setRanges } from '../engine/stream.js'
import { lightSystem } from './light.js'
import { type Batch, batchesOf, type Frozen, updateBatches } from './model-view/batches.js'
import { rangeTables, seesWholeCrowd } from './model-view/crowds.js'
import { AT_A_TIME, cull, seen } from './model-view/cull.js'
import { addDraws, type DrawList, drawsEdges, drawsPoints } from './model-view/draws.js'
import { CHUNK_SIZE, freeze } from './model-view/freeze.js'
import { aimFrustum, aimSlab, createFrustum, seesSphere } from './model-view/frustum.js'
import { unifyLayout } from './model-view/layouts.js'
import { packMaterial } from './model-view/materials.js'
import { pack } from './model-view/pack.js'
import { placementOf } from './placement.js'
import { placeLatecomers } from './transform.js'

const frustum = createFrustum()
const trial = new Float32Array(AT_A_TIME * instanceSize(-1))

const listOf = perWorld(() => ({ opaque: 0, translucent: 0, start: 0, count: 0, clipped: false }) as DrawList)

/** Of the stream that is being filled: whether it differs from the last step's, and the parts in use. */
let changed = false
const ranges: Ranges = { ends: [], length: 0 }

/** Packs what the view sees of a moving batch from `start`, and returns how many that is. */
function packSeen(world: World, batch: Batch, { data }: Stream, start: number): number {
  const placement = placementOf(world)
  const { members, layout } = batch
  const size = instanceSize(layout)
  let total = 0
  for (let first = 0; first < members.length; first += AT_A_TIME) {
    const count = cull(world, frustum, batch, first)
    const at = start + total * size
    // Comparing stops at the first change, so a still scene skips its upload and a moving one pays nothing for that.
    if (!changed) {
      pack(trial, 0, seen, count, layout, placement)
      changed = differs(trial, 0, data, at, count * size)
    }
    if (changed) pack(data, at, seen, count, layout, placement)
    total += count
  }
  return total
}

function drawMoving(world: World, list: DrawList, batch: Batch, start: number): number {
  const inPlace = seesWholeCrowd(world, frustum, batch)
  list.instances = list.view.instances
  list.tables = inPlace ? placementOf(world).tables : null
  list.start = inPlace ? batch.lowest * 4 : start
  list.count = inPlace ? batch.members.length : packSeen(world, batch, list.instances, start)
  if (list.count === 0) return 0
  list.clipped = frustum.clipped
  addDraws(list, batch)
  if (inPlace) batch.drawnInPlace = true
  else addRange(ranges, start, start + list.count * instanceSize(batch.layout))
  return list.count
}

/** One set of draws for each run of chunks in view. */
function drawFrozen(list: DrawList, batch: Batch, { chunks, instances, layers }: Frozen): number {
  if (!(layers & frustum.layers)) return 0
  let total = 0
  let runStart = 0
  let runEnd = 0
  for (let at = 0; at <= chunks.length; at += CHUNK_SIZE) {
    const more = at < chunks.length
    if (more && seesSphere(frustum, chunks, at)) {
      runEnd = chunks[at + 5] | 0
      continue
    }
    if (runEnd > runStart) {
      list.instances = instances
      list.tables = null
      list.start = runStart * instanceSize(batch.layout)
      list.count = runEnd - runStart
      list.clipped = frustum.clipped
      total += list.count
      addDraws(list, batch)
    }
    if (more) runStart = runEnd = chunks[at + 5] | 0
  }
  return total
}

function fillView(world: World, view: View, batches: readonly Batch[], floats: number): void {
  const { stats } = world.frame
  const list = listOf(world)
  list.view = view
  list.opaque = list.translucent = ranges.length = 0
  changed = false
  aimFrustum(frustum, world, view)
  fitStream(view.instances, floats)
  // Each batch has room for all its members, so culling never moves another batch and its vertex arrays stay valid.
  for (let i = 0, start = 0; i < batches.length; i++) {
    const batch = batches[i]
    aimSlab(frustum, view, batch)
    const drawn = batch.frozen ? drawFrozen(list, batch, batch.frozen) : drawMoving(world, list, batch, start)
    if (!batch.frozen) start += batch.members.length * instanceSize(batch.layout)
    stats.drawn += drawn
    stats.culled += batch.members.length - drawn
  }
  view.opaque.length = list.opaque
  view.translucent.length = list.translucent
  setRanges(view.instances, ranges)
  if (changed) view.instances.version++
}

/** Fills `world.frame` with all that the cameras see. */
export function modelViewSystem(world: World): void {
  const { frame } = world
  let failure: unknown
  try {
    placeLatecomers(world)
    updateBatches(world)
  } catch (error) {
    failure = error
  }
  frame.blocks.used = frame.blocks.afterEyes
  lightSystem(world)
  const batches = batchesOf(world).drawable
  let floats = 0
  frustum.margin = 0
  for (let i = 0; i < batches.length; i++) {
    const batch = batches[i]
    const { material, frozen } = batch
    try {
      if (i > 0 && batches[i - 1].material === material) batch.packed = batches[i - 1].packed
      else packMaterial(batch.packed, frame.blocks, material)
    } catch (error) {
      failure ??= error
    }
    batch.drawsUsed = 0
    batch.drawnInPlace = false
    if (!frozen) unifyLayout(world, batch)
    if (!frozen) floats += batch.members.length * instanceSize(batch.layout)
    else if (frozen.packed !== batch.shape.version) freeze(world, batch, frozen)
    if (drawsEdges(batch) && material.edgeWidth > frustum.margin) frustum.margin = material.edgeWidth
    if (drawsPoints(batch) && material.pointSize > frustum.margin) frustum.margin = material.pointSize
  }
  frame.stats.drawn = frame.stats.culled = 0
  for (let i = 0; i < frame.views.length; i++) fillView(world, frame.views[i], batches, floats)
  rangeTables(world, batches)
  finishBlocks(frame.blocks)
  // A column or a material that has been written wrongly is reported once all else is in the frame.
  if (failure) throw failure
}
