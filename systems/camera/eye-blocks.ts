// Writes what the shaders know of an eye and its camera.
import type { World } from '../../components/core.js'
import { allocateBlock } from '../../engine/block-stream.js'
import { EYE_BLOCK } from '../../engine/blocks.js'
import type { Eye } from '../../engine/eye.js'
import { apply } from '../../engine/math/quat.js'
import type { View } from '../../engine/view.js'

/** A little above and left of the line of sight, so that faces at equal angles to it still differ. */
const HEADLIGHT = Float64Array.of(-0.168, 0.26, 0.951, 0)
const turned = new Float64Array(4)

export function writeEyeBlock(world: World, view: View, eye: Eye): void {
  const { frame } = world
  const { headset } = world.input
  const { fogNear, fogFar } = world.components.Camera
  const at = allocateBlock(frame.blocks, EYE_BLOCK.size)
  const { data } = frame.blocks
  const { offsets } = EYE_BLOCK
  eye.block = at
  data.set(eye.clipFromWorld, at + offsets.clipFromWorld)
  data.set(view.cameraFromWorld, at + offsets.cameraFromWorld)
  data.set(eye.rect, at + offsets.rect)
  data.set(view.background, at + offsets.background)
  data.set(eye.position, at + offsets.position)
  data.set(headset ? apply(turned, headset.rotation, HEADLIGHT) : HEADLIGHT, at + offsets.headlight)
  data[at + offsets.size] = eye.rect[2] * frame.width
  data[at + offsets.size + 1] = eye.rect[3] * frame.height
  data[at + offsets.focus] = view.lens.focus
  data[at + offsets.wPerspective] = view.lens.wPerspective
  if (!view.foggy) return
  data[at + offsets.fogNear] = fogNear[view.camera]
  data[at + offsets.fogDepth] = fogFar[view.camera] - fogNear[view.camera]
}
