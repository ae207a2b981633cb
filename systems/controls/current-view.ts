import type { World } from '../../components/core.js'
import type { SavedView } from '../../engine/saved-view.js'
import { createPose, readPose } from '../transform/local-pose.js'

export function currentView(world: World, camera: number): SavedView {
  const { position, rotation } = readPose(createPose(), world, camera)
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
