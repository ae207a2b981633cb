// A frame with every draw that the world's meshes could need as they are now, whether or not they are in view.
import type { World } from '../../components/core.js'
import type { Frame } from '../../engine/frame.js'
import { createSlotList } from '../../engine/stream.js'
import type { View } from '../../engine/view.js'
import { batchesOf } from './batches.js'
import { addDrawsBy, drawRules, ruleFor } from './draw-rules.js'

/** Its views have one blank instance of each batch. The frame's own draws are left as they are. */
export function frameOfEveryDraw(world: World): Frame {
  const { frame } = world
  const instances = createSlotList(1)
  const views = frame.views.map((real) => {
    const view: View = { ...real, opaque: [], translucent: [] }
    const list = {
      view,
      chunks: frame.chunks,
      opaque: 0,
      translucent: 0,
      instances,
      start: 0,
      count: 1,
    }
    for (const batch of batchesOf(world).drawable) {
      addDrawsBy(ruleFor(drawRules(world), view, batch), list, { ...batch, draws: [], drawsUsed: 0 })
    }
    return view
  })
  return { ...frame, views }
}
