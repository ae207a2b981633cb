// Reads Camera and the headset. Writes world.frame's views, their eyes and the eyes' uniform blocks.
// Runs after the transform system. Its parts may give a view other eyes.
import type { World } from '../components/core.js'
import { runPartsOf } from '../ecs/schedule.js'
import { aimEye, aimHeadsetEye, checkFov } from '../engine/eye.js'
import type { Headset } from '../engine/input/headset.js'
import type { View } from '../engine/view.js'
import { writeEyeBlock } from './camera/eye-blocks.js'
import { collectViews } from './camera/views.js'
import { placeNewEntities } from './transform.js'

function readLens(world: World, { lens, rect, camera }: View): void {
  const { Camera } = world.components
  lens.fov = Camera.fov[camera]
  lens.focus = Camera.focus[camera]
  lens.near = Camera.near[camera]
  lens.far = Camera.far[camera]
  lens.orthographic = Camera.orthographic[camera] !== 0
  lens.wPerspective = Camera.section[camera] ? 0 : Camera.wPerspective[camera]
  lens.aspect = (rect[2] * world.frame.width) / (rect[3] * world.frame.height)
  lens.offset = 0
  lens.convergence = lens.focus
  lens.squint = 1
  lens.toeIn = false
}

function aimCentre(world: World, view: View): void {
  readLens(world, view)
  view.centre.rect.set(view.rect)
  aimEye(view.centre, view.lens)
  view.left = view.right = view.centre
  view.merge = null
  view.inHeadset = world.input.headset !== null
}

function aimInHeadset(view: View, { eyes }: Headset): void {
  view.left = view.pair[0]
  view.right = view.pair[eyes.length === 1 ? 0 : 1]
  for (let i = 0; i < eyes.length; i++) {
    view.eyes[i] = i ? view.right : view.left
    aimHeadsetEye(view.eyes[i], view.lens, eyes[i])
  }
  view.eyes.length = eyes.length
}

/** Turns each camera into its eyes: one, or two in a headset or with Stereo. */
export function cameraSystem(world: World): void {
  placeNewEntities(world)
  collectViews(world)
  const { views, blocks } = world.frame
  const { headset } = world.input
  const { fov } = world.components.Camera
  for (let i = 0; i < views.length; i++) aimCentre(world, views[i])
  const failure = runPartsOf(world, cameraSystem)
  for (let i = 0; i < views.length; i++) {
    const view = views[i]
    if (headset) aimInHeadset(view, headset)
    // Only now, since a list that shrank and grew again in each step would allocate.
    else if (view.left === view.centre) {
      view.eyes[0] = view.centre
      view.eyes.length = 1
    }
    for (let e = 0; e < view.eyes.length; e++) writeEyeBlock(world, view, view.eyes[e])
  }
  blocks.afterEyes = blocks.used
  if (failure) throw failure
  // Columns are not checked as they are written, and this mistake would give a picture that is merely wrong.
  for (let i = 0; i < views.length; i++) {
    const { camera } = views[i]
    if (fov[camera] <= 0 || fov[camera] >= Math.PI) checkFov(fov[camera], `Camera.fov[${camera}]`)
  }
}
