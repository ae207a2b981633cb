// The controls' moves, as plain functions for game code. Each writes the Transform4D if there is one, else the
// Transform3D, which ignores whatever involves w.
import type { World } from '../components/core.js'
import { checkHasTransform } from '../ecs/entity-checks.js'
import { Has, storeOf } from '../ecs/store.js'
import { boolean, fields, finite, invalid, point, positive } from '../engine/check.js'
import * as affine4 from '../engine/math/affine4.js'
import { anglesIn } from '../engine/math/angles.js'
import * as rotor from '../engine/math/rotor.js'
import { type Angles, type Numbers, PLANES } from '../engine/math/types.js'
import * as vec4 from '../engine/math/vec4.js'
import { createRig, readRig, standUp, turnBy, turnInPlanes, writeRig } from '../systems/controls/rig.js'
import { createPose, currentWorldFromOuter, type Pose, readPose, writePose } from '../systems/transform/local-pose.js'
import { checkCamera } from './saved-views.js'

const checkAngles = anglesIn(6)

function planesOf(angles: Angles): Float64Array {
  const checked = checkAngles(angles, 'angles')
  return Float64Array.from(PLANES, (plane) => checked[plane] ?? 0)
}

function poseOf(world: World, eid: number): Pose {
  return readPose(createPose(), world, checkHasTransform(world, eid, 'eid'))
}

/** Finite arguments may still be too large to compute with, and the result would hide the entity for good. */
function checkResult<Result extends Pose>(
  world: World,
  eid: number,
  result: Result,
  path: string,
  value: unknown,
): Result {
  const isFinitePose = ({ position, rotation }: Pose): boolean => [...position, ...rotation].every(Number.isFinite)
  // An entity that held NaN before is not this call's fault.
  if (!isFinitePose(result) && isFinitePose(poseOf(world, eid)))
    throw invalid(path, 'small enough to give a finite pose', value)
  return result
}

/** Moves an entity along its own axes (xyz or xyzw), in its parent's units. */
export function move(world: World, eid: number, offset: Numbers): void {
  const pose = poseOf(world, eid)
  vec4.add(pose.position, pose.position, rotor.apply(vec4.create(), pose.rotation, point(offset, 'offset')))
  writePose(world, eid, checkResult(world, eid, pose, 'offset', offset))
}

/** Turns an entity on the spot, by radians in its own planes, all at once. */
export function turn(world: World, eid: number, angles: Angles): void {
  const pose = poseOf(world, eid)
  turnInPlanes(pose, planesOf(angles))
  writePose(world, eid, checkResult(world, eid, pose, 'angles', angles))
}

/** Turns an entity about its line of sight. A positive angle, in radians, lifts its right side. */
export function roll(world: World, eid: number, angle: number): void {
  turn(world, eid, { xy: finite(angle, 'angle') })
}

/** Turns a camera as `turn` does, but about its target: the point `focus` ahead of it. */
export function orbit(world: World, camera: number, angles: Angles): void {
  const rig = readRig(createRig(), world, checkCamera(world, camera), true)
  turnInPlanes(rig, planesOf(angles))
  writeRig(world, camera, checkResult(world, camera, rig, 'angles', angles))
}

/** Multiplies a camera's distance from its target, which stays where it is. */
export function dolly(world: World, camera: number, factor: number): void {
  const rig = readRig(createRig(), world, checkCamera(world, camera), true)
  rig.focus = positive(rig.focus * positive(factor, 'factor'), 'camera.focus')
  writeRig(world, camera, rig)
}

export interface LookAtOptions {
  /** Also roll until the parent's +y is up. Default true; false gives the smallest turn. */
  upright?: boolean
  /** Leave a camera's `focus` as it is. By default the point becomes its target. */
  keepFocus?: boolean
}

/** Turns an entity's -z toward a point of the world (xyz or xyzw). Looking at its own position changes nothing. */
export function lookAt(world: World, eid: number, target: Numbers, options: LookAtOptions = {}): void {
  const pose = poseOf(world, eid)
  const { upright = true, keepFocus } = fields(options, 'options', { upright: boolean, keepFocus: boolean })
  const outerFromWorld = affine4.invert(affine4.create(), currentWorldFromOuter(affine4.create(), world, eid))
  const toward = affine4.transformPoint(vec4.create(), outerFromWorld, point(target, 'target'))
  vec4.subtract(toward, toward, pose.position)
  if (!pose.is4D) toward[3] = 0
  const distance = vec4.length(toward)
  if (distance === 0) return
  if (distance === Infinity) throw invalid('target', 'near enough for its distance to be computed', target)
  rotor.apply(toward, rotor.invert(rotor.create(), pose.rotation), toward)
  turnBy(pose, rotor.between(rotor.create(), [0, 0, -pose.scale[2], 0], toward))
  if (upright) standUp(pose)
  writePose(world, eid, pose)
  if (!keepFocus && storeOf(world).has[eid] & Has.Camera) {
    world.components.Camera.focus[eid] = distance / Math.abs(pose.scale[2])
  }
}
