// Writes the transform and lens of each camera that `glideTo` has set going. Runs after the controls.
import type { World } from '../components/core.js'
import { finite } from '../engine/check.js'
import { type Glide, motionsOf } from './controls/motions.js'
import { approach, copyRig, createRig, moveRigTo, readRig, writeRig } from './controls/rig.js'

const rig = createRig()
const goal = createRig()

/** It is the target that travels in a straight line, so the camera swings round what it shows and not through it. */
export function advanceGlide(world: World, camera: number, glide: Glide, dt: number): void {
  const { from, to, seconds } = glide
  const { Camera } = world.components
  glide.elapsed += dt
  const arrived = glide.elapsed >= seconds * (1 - 1e-9)
  const progress = arrived ? 1 : glide.elapsed / seconds
  const t = progress * progress * (3 - 2 * progress)
  moveRigTo(readRig(rig, world, camera, true), from)
  moveRigTo(copyRig(goal, rig), to)
  approach(rig, goal, t, false)
  writeRig(world, camera, arrived ? goal : rig)
  Camera.fov[camera] = from.fov * (1 - t) + to.fov * t
  Camera.wPerspective[camera] = from.wPerspective * (1 - t) + to.wPerspective * t
  Camera.orthographic[camera] = Number(to.orthographic)
  Camera.section[camera] = Number(to.section)
  if (arrived) motionsOf(world).glides.delete(camera)
}

/** Moves the cameras that `glideTo` has set going. */
export function glideSystem(world: World, dt: number): void {
  finite(dt, 'dt')
  const { glides } = motionsOf(world)
  if (glides.size > 0) for (const [camera, glide] of glides) advanceGlide(world, camera, glide, dt)
}
