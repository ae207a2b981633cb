// Reads Camera and the headset. Writes world.frame's views, their eyes and the eyes' uniform blocks.
// Runs after the transform system. Its parts may give a view other eyes.
import type { World } from '../components/core.js'
import { runPartsOf } from '../ecs/schedule.js'
import { aimEye, checkFov } from '../engine/eye.js'
import type { View } from '../engine/view.js'
import { writeEyeBlock } from './camera/eye-blocks.js'
import { collectViews } from './camera/views.js'
import { placeNewEntities } from './transform.js'

/** A little above and left of the line of sight, so that faces at equal angles to it still differ. */
const HEADLIGHT = Float64Array.of(-0.168, 0.26, 0.951, 0)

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
  view.headlight.set(HEADLIGHT)
  view.merge = null
  view.inHeadset = world.input.headset !== null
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
    if (headset) headset.aim(view)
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
