// Writes what the shaders know of an eye and its camera.
import type { World } from '../../components/core.js'
import { allocateBlock } from '../../engine/block-stream.js'
import { EYE_BLOCK } from '../../engine/blocks.js'
import type { Eye } from '../../engine/eye.js'
import type { View } from '../../engine/view.js'

export function writeEyeBlock(world: World, view: View, eye: Eye): void {
  const { frame } = world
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
  data.set(view.headlight, at + offsets.headlight)
  data[at + offsets.size] = eye.rect[2] * frame.width
  data[at + offsets.size + 1] = eye.rect[3] * frame.height
  for (let i = 0; i < 2; i++)
    data[at + offsets.depthPerPixel + i] = (2 * eye.depthScale[i]) / (eye.rect[3] * frame.height)
  data[at + offsets.focus] = view.lens.focus
  data[at + offsets.wPerspective] = view.lens.wPerspective
  if (!view.foggy) return
  data[at + offsets.fogNear] = fogNear[view.camera]
  data[at + offsets.fogDepth] = fogFar[view.camera] - fogNear[view.camera]
}
