// Writes each view's block of lights. Runs after the camera system.
import type { World } from '../components/world.js'
import { LIGHTS_BLOCK } from '../engine/blocks.js'
import { apply } from '../engine/math/quat.js'
import { allocateBlock } from '../engine/stream.js'

/** A little above and left of the line of sight, so that faces at equal angles to it still differ. */
const HEADLIGHT = [-0.168, 0.26, 0.951, 0]
const HEADLIGHT_AMBIENT = 0.14

const turned = new Float64Array(4)

export function lightSystem(world: World): void {
  const { views, blocks } = world.frame
  const { headset } = world.input
  const { offsets } = LIGHTS_BLOCK
  for (let i = 0; i < views.length; i++) {
    const at = allocateBlock(blocks, LIGHTS_BLOCK.size)
    views[i].lightsBlock = at
    blocks.data.fill(HEADLIGHT_AMBIENT, at + offsets.ambient, at + offsets.ambient + 3)
    blocks.data[at + offsets.count] = 1
    blocks.data.set(headset ? apply(turned, headset.rotation, HEADLIGHT) : HEADLIGHT, at + offsets.places)
    blocks.data.fill(1 - HEADLIGHT_AMBIENT, at + offsets.colors, at + offsets.colors + 3)
  }
}
