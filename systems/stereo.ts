// Reads Camera. Writes each view's eyes and their uniform blocks. Runs after the camera system.
import type { World } from '../components/world.js'
import { EYE_BLOCK } from '../engine/blocks.js'
import { aimEye, type Lens } from '../engine/eye.js'
import type { Eye, Frame, View } from '../engine/frame.js'
import { allocateBlock } from '../engine/stream.js'

const lens: Lens = {
  cameraFromWorld: new Float64Array(20),
  fov: 0,
  focus: 0,
  near: 0,
  far: 0,
  orthographic: false,
  wPerspective: 0,
  aspect: 0,
}

function readLens(world: World, view: View): void {
  const { Camera } = world.components
  const eid = view.camera
  lens.cameraFromWorld = view.cameraFromWorld
  lens.fov = Camera.fov[eid]
  lens.focus = Camera.focus[eid]
  lens.near = Camera.near[eid]
  lens.far = Camera.far[eid]
  lens.orthographic = Camera.orthographic[eid] !== 0
  lens.wPerspective = Camera.section[eid] ? 0 : Camera.wPerspective[eid]
  lens.aspect = (view.rect[2] * world.frame.width) / (view.rect[3] * world.frame.height)
}

function writeEyeBlock(frame: Frame, view: View, eye: Eye): void {
  const at = allocateBlock(frame.blocks, EYE_BLOCK.size)
  const { data } = frame.blocks
  const { offsets } = EYE_BLOCK
  eye.block = at
  data.set(eye.clipFromWorld, at + offsets.clipFromWorld)
  data.set(view.cameraFromWorld, at + offsets.cameraFromWorld)
  data.set(eye.position, at + offsets.position)
  data[at + offsets.size] = eye.rect[2] * frame.width
  data[at + offsets.size + 1] = eye.rect[3] * frame.height
  data[at + offsets.focus] = lens.focus
  data[at + offsets.wPerspective] = lens.wPerspective
}

export function stereoSystem(world: World): void {
  const { frame } = world
  for (let i = 0; i < frame.views.length; i++) {
    const view = frame.views[i]
    readLens(world, view)
    view.centre.rect.set(view.rect)
    aimEye(view.centre, lens)
    view.eyes[0] = view.centre
    writeEyeBlock(frame, view, view.centre)
  }
}
