// Reads Camera, Stereo and the headset. Writes world.frame's views, their eyes and the eyes' uniform blocks.
// Runs after the transform system.

import { checkFov } from '../components/camera.js'
import { follow, Has } from '../components/component.js'
import { OUTPUTS, type StereoOutput } from '../components/stereo.js'
import { storeOf, type World } from '../components/world.js'
import { EYE_BLOCK } from '../engine/blocks.js'
import { oneOf } from '../engine/check.js'
import { aimEye, aimHeadsetEye, createEye, type Lens } from '../engine/eye.js'
import { type Eye, Feature, type Frame, type View } from '../engine/frame.js'
import type { Headset } from '../engine/input/headset.js'
import { allocateBlock } from '../engine/stream.js'
import { collectViews } from './camera.js'
import { outputOf, splitAxis } from './picture.js'
import { placeLatecomers } from './transform.js'

const lens: Lens = {
  cameraFromWorld: new Float64Array(20),
  fov: 0,
  focus: 0,
  near: 0,
  far: 0,
  orthographic: false,
  wPerspective: 0,
  aspect: 0,
  offset: 0,
  convergence: 0,
  squint: 0,
  toeIn: false,
}

const SEPARATION_PER_CONVERGENCE = 1 / 30

const pairs = new WeakMap<View, Eye[]>()

function readLens(world: World, view: View): void {
  const { Camera, Stereo } = world.components
  const eid = view.camera
  const stereo = storeOf(world).has[eid] & Has.Stereo ? eid : 0
  if (stereo) {
    follow(Stereo.convergence, Camera.focus, 1, eid)
    follow(Stereo.separation, Stereo.convergence, SEPARATION_PER_CONVERGENCE, eid)
  }
  lens.offset = 0
  lens.convergence = stereo ? Stereo.convergence[eid] : Camera.focus[eid]
  lens.squint = Stereo.squint[stereo]
  lens.toeIn = Stereo.toeIn[stereo] !== 0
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
  data.set(eye.rect, at + offsets.rect)
  data.set(view.background, at + offsets.background)
  data.set(eye.position, at + offsets.position)
  data[at + offsets.size] = eye.rect[2] * frame.width
  data[at + offsets.size + 1] = eye.rect[3] * frame.height
  data[at + offsets.focus] = lens.focus
  data[at + offsets.wPerspective] = lens.wPerspective
}

function usePair(view: View): void {
  let pair = pairs.get(view)
  if (!pair) {
    pair = [createEye(), createEye()]
    pairs.set(view, pair)
  }
  view.left = pair[0]
  view.right = pair[1]
}

function aimOnScreen(world: World, view: View, output: StereoOutput): void {
  const { separation, swap, squeezed, wiggleRate } = world.components.Stereo
  const eid = view.camera
  const axis = splitAxis(output)
  usePair(view)
  if (axis >= 0 && !squeezed[eid]) lens.aspect *= axis ? 2 : 0.5
  for (let place = 0; place < 2; place++) {
    const isRight = (place === 1) !== (swap[eid] !== 0)
    const eye = isRight ? view.right : view.left
    lens.offset = separation[eid] * (isRight ? 0.5 : -0.5)
    aimEye(eye, lens)
    eye.rect.set(view.rect)
    if (axis >= 0) {
      eye.rect[axis + 2] /= 2
      eye.rect[axis] += place * eye.rect[axis + 2]
    }
    if (output !== 'wiggle') view.eyes[place] = eye
    else if (place === (Math.floor(world.frame.time * wiggleRate[eid] * 2) & 1)) view.eyes[0] = eye
  }
  view.eyes.length = output === 'wiggle' ? 1 : 2
  view.merge = output === 'anaglyph' ? Feature.ANAGLYPH : output === 'interlaced' ? Feature.INTERLACED : 0
}

function aimInHeadset(view: View, { eyes }: Headset): void {
  usePair(view)
  if (eyes.length === 1) view.right = view.left
  for (let i = 0; i < eyes.length; i++) {
    view.eyes[i] = i ? view.right : view.left
    aimHeadsetEye(view.eyes[i], lens, eyes[i])
  }
  view.eyes.length = eyes.length
}

/** Columns are not checked as they are written, and these two mistakes would give a picture that is merely wrong. */
function reportMistakes(world: World): void {
  const { views } = world.frame
  const { fov } = world.components.Camera
  for (let i = 0; i < views.length; i++) {
    const { camera } = views[i]
    const output = outputOf(world, camera)
    if (!OUTPUTS.includes(output)) oneOf(OUTPUTS)(output, `Stereo.output[${camera}]`)
    if (fov[camera] <= 0 || fov[camera] >= Math.PI) checkFov(fov[camera], `Camera.fov[${camera}]`)
  }
}

/** Turns each camera into its eyes: one, or two with Stereo. */
export function stereoSystem(world: World): void {
  placeLatecomers(world)
  collectViews(world)
  const { frame } = world
  const { headset } = world.input
  for (let i = 0; i < frame.views.length; i++) {
    const view = frame.views[i]
    const output = outputOf(world, view.camera)
    readLens(world, view)
    view.centre.rect.set(view.rect)
    aimEye(view.centre, lens)
    view.merge = 0
    view.inHeadset = headset !== null
    if (headset) aimInHeadset(view, headset)
    else if (output !== 'off') aimOnScreen(world, view, output)
    else {
      view.eyes[0] = view.left = view.right = view.centre
      view.eyes.length = 1
    }
    for (let e = 0; e < view.eyes.length; e++) writeEyeBlock(frame, view, view.eyes[e])
  }
  frame.blocks.afterEyes = frame.blocks.used
  reportMistakes(world)
}
