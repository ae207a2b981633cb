// A camera's pose, described from the point that it turns about. Orbiting is then a plain turn, and zooming a
// plain change of focus.
import type { World } from '../../components/core.js'
import * as rotor from '../../engine/math/rotor.js'
import type { Numbers } from '../../engine/math/types.js'
import * as vec4 from '../../engine/math/vec4.js'
import type { SavedView } from '../../engine/saved-view.js'
import { createPose, type Pose, readPose, writePose } from '../transform/local-pose.js'

/** `position` is the pivot: the target if `circling`, else the camera itself. */
export interface Rig extends Pose {
  focus: number
  circling: boolean
}

export function createRig(): Rig {
  return { ...createPose(), focus: 1, circling: true }
}

const UP = [0, 1, 0, 0]
const vector = vec4.create()
const turning = rotor.create()
const level = rotor.create()
const placed = createRig()

export function copyRig(out: Rig, rig: Rig): Rig {
  out.position.set(rig.position)
  out.rotation.set(rig.rotation)
  out.scale.set(rig.scale)
  out.is4D = rig.is4D
  out.focus = rig.focus
  out.circling = rig.circling
  return out
}

/** Moves along the pose's own axes, in its own units. */
export function shift(pose: Pose, offset: Numbers): void {
  for (let i = 0; i < 4; i++) vector[i] = offset[i] * pose.scale[i]
  vec4.add(pose.position, pose.position, rotor.apply(vector, pose.rotation, vector))
}

function slideBack(rig: Rig, sign: number): Rig {
  vector.fill(0)[2] = rig.circling ? sign * rig.focus : 0
  shift(rig, vector)
  return rig
}

export function readRig(rig: Rig, world: World, camera: number, circling: boolean): Rig {
  readPose(rig, world, camera)
  rig.focus = world.components.Camera.focus[camera]
  rig.circling = circling
  return slideBack(rig, -1)
}

export function writeRig(world: World, camera: number, rig: Rig): void {
  writePose(world, camera, slideBack(copyRig(placed, rig), 1))
  world.components.Camera.focus[camera] = rig.focus
}

export function moveRigTo(rig: Rig, view: SavedView): Rig {
  rig.position.set(view.position)
  rig.rotation.set(view.rotation)
  rig.focus = view.focus
  return slideBack(rig, -1)
}

/** Turns by a rotor in the pose's own frame. */
export function turnBy(pose: Pose, local: Numbers): void {
  rotor.normalize(pose.rotation, rotor.multiply(pose.rotation, pose.rotation, local))
}

/** Turns by radians in six planes at once. A 3D pose ignores the planes with w. */
export function turnInPlanes(pose: Pose, planes: Float64Array): void {
  if (!pose.is4D) planes.fill(0, 3)
  turnBy(pose, rotor.exp(turning, planes))
}

function upInOwnFrame(rotation: Numbers): Float64Array {
  return rotor.apply(vector, rotor.invert(turning, rotation), UP)
}

/**
 * Radians by which the line of sight of a pose with no roll rises above the parent's horizon. It goes on past the
 * pole: folding back there would double any rounding error at each push against the limit.
 */
export function pitchOf(rotation: Numbers): number {
  const up = upInOwnFrame(rotation)
  return Math.atan2(-up[2], up[1])
}

export function pitchBy(out: Float64Array, rotation: Numbers, angle: number): Float64Array {
  return rotor.multiply(out, rotation, rotor.fromAngles(turning, { yz: angle }))
}

/** Rolls about the line of sight until the parent's +y is up. Straight up or down, any roll is as good as another. */
export function standUp(pose: Pose): void {
  const up = upInOwnFrame(pose.rotation)
  up[2] = 0
  if (vec4.length(up) > 1e-6) turnBy(pose, rotor.between(turning, UP, up))
}

/** Goes a part `t` of the way to `goal`. If `upright`, heading and pitch go on their own, so that no roll creeps in. */
export function approach(rig: Rig, goal: Rig, t: number, upright: boolean): void {
  const pitch = upright ? pitchOf(rig.rotation) : 0
  const goalPitch = upright ? pitchOf(goal.rotation) : 0
  pitchBy(rig.rotation, rig.rotation, -pitch)
  rotor.slerp(rig.rotation, rig.rotation, pitchBy(level, goal.rotation, -goalPitch), t)
  pitchBy(rig.rotation, rig.rotation, pitch + (goalPitch - pitch) * t)
  vec4.lerp(rig.position, rig.position, goal.position, t)
  rig.focus *= (goal.focus / rig.focus) ** t
}
