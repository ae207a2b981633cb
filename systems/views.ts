// Saving a camera's view, and going back to it.
import { createPose, readPose } from '../components/pose.js'
import { checkSavedView, type SavedView } from '../components/saved-view.js'
import { checkHas, checkHasTransform, type World } from '../components/world.js'
import { nonNegative } from '../engine/check.js'
import { GlomeError } from '../engine/errors.js'
import { log } from '../engine/math/rotor.js'
import { motionsOf } from './controls/motions.js'
import { advanceGlide } from './glide.js'

export function checkCamera(world: World, camera: number): number {
  return checkHasTransform(world, checkHas(world, camera, 'camera', 'Camera'), 'camera')
}

/** The camera's pose and lens, as plain data for `JSON.stringify`. */
export function saveView(world: World, camera: number): SavedView {
  const { position, rotation } = readPose(createPose(), world, checkCamera(world, camera))
  const { Camera } = world.components
  return {
    version: 1,
    // Adding 0 turns -0, which JSON cannot hold, into 0.
    position: Array.from(position, (value) => value + 0),
    rotation: Array.from(rotation, (value) => value + 0),
    focus: Camera.focus[camera],
    fov: Camera.fov[camera],
    wPerspective: Camera.wPerspective[camera],
    orthographic: Camera.orthographic[camera] !== 0,
    section: Camera.section[camera] !== 0,
  }
}

/** Eases the camera to a saved view over `seconds`, or puts it there at once for 0. Input to its control ends the glide. */
export function glideTo(world: World, camera: number, view: SavedView, seconds = 0.6): void {
  const from = saveView(world, camera)
  const to = checkSavedView(view, 'view')
  const glide = { from, to, seconds: nonNegative(seconds, 'seconds'), elapsed: 0 }
  const inW = Math.hypot(to.position[3], ...log([0, 0, 0, 0, 0, 0], to.rotation).slice(3))
  if (inW > 1e-6 && !readPose(createPose(), world, camera).is4D) {
    throw new GlomeError('missing-component', `That view reaches into w, so camera ${camera} needs a Transform4D.`)
  }
  const { lags, glides } = motionsOf(world)
  lags.delete(camera)
  glides.set(camera, glide)
  advanceGlide(world, camera, glide, 0)
}
