// Reads Mesh, the placements and the eyes. Batches and culls, and fills world.frame with instances, blocks and
// draws. Runs last. Its parts add blocks of their own to the views.
import type { World } from '../components/core.js'
import { runPartsOf } from '../ecs/schedule.js'
import { finishBlocks } from '../engine/block-stream.js'
import { type Batch, choosePlacing, measureBounds } from './model-view/batch.js'
import { batchesOf, joinBatches, listBatches } from './model-view/batches.js'
import { unmetNeed } from './model-view/draw-rules.js'
import { fillViews } from './model-view/fill-views.js'
import { freeze } from './model-view/freeze.js'
import { packMaterial } from './model-view/materials.js'
import { checkMeshPages, meshPagesOf } from './model-view/mesh-pages.js'
import { measurePages } from './model-view/page-bounds.js'
import { Change, noteChange } from './transform/pages.js'
import { placementOf, startPass } from './transform/placement.js'
import { placeNewEntities } from './transform.js'

/** Makes the batch ready to be culled. */
function prepareBatch(world: World, batch: Batch): void {
  const { frozen, members } = batch
  const resized = measureBounds(batch)
  batch.drawsUsed = 0
  if (frozen) {
    if (resized || !frozen.clusters) freeze(world, batch, frozen)
  } else if (resized) {
    const { all, slotOf } = placementOf(world)
    for (let i = 0; i < members.length; i++) noteChange(all[slotOf[members[i]] >> 8], Change.MEMBERS)
  }
}

/** Fills `world.frame` with all that the cameras see. */
export function modelViewSystem(world: World): void {
  const { frame } = world
  let failure: unknown
  try {
    placeNewEntities(world)
    startPass(placementOf(world))
    joinBatches(world)
    checkMeshPages(world)
    listBatches(world)
  } catch (error) {
    failure = error
  }
  frame.blocks.used = frame.blocks.afterEyes
  const partFailure = runPartsOf(world, modelViewSystem)
  failure ??= partFailure
  const batches = batchesOf(world).drawable
  for (let i = 0; i < batches.length; i++) {
    const batch = batches[i]
    try {
      if (i > 0 && batches[i - 1].material === batch.material) batch.packed = batches[i - 1].packed
      else packMaterial(batch.packed, frame.blocks, batch.material)
    } catch (error) {
      failure ??= error
    }
    prepareBatch(world, batch)
  }
  const pages = meshPagesOf(world)
  measurePages(world, pages)
  choosePlacing(batches)
  fillViews(world, batches, pages)
  finishBlocks(frame.blocks)
  for (let i = 0; i < frame.views.length; i++) failure ??= unmetNeed(world, frame.views[i])
  // A column or a material that has been written wrongly is reported once all else is in the frame.
  if (failure) throw failure
}
