// Reads and writes an entity's own transform in one 4D form, whichever of the two components holds it.
import type { World } from '../../components/core.js'
import { Has, storeOf } from '../../ecs/store.js'
import { markStale } from '../../ecs/tree.js'
import { compose, create, identity, multiply } from '../../engine/math/affine4.js'
import * as rotor from '../../engine/math/rotor.js'

export interface Pose {
  position: Float64Array
  rotation: Float64Array
  scale: Float64Array
  /** False for a Transform3D, which cannot hold anything in w. */
  is4D: boolean
}

export function createPose(): Pose {
  return { position: new Float64Array(4), rotation: rotor.create(), scale: new Float64Array(4), is4D: true }
}

/** By default from the Transform4D if there is one, else from the Transform3D. */
export function readPose(
  pose: Pose,
  world: World,
  eid: number,
  is4D = (storeOf(world).has[eid] & Has.Transform4D) > 0,
): Pose {
  const { position, rotation, scale } = is4D ? world.components.Transform4D : world.components.Transform3D
  const size = is4D ? 4 : 3
  const turn = is4D ? 8 : 4
  pose.is4D = is4D
  for (let i = 0; i < 4; i++) {
    pose.position[i] = i < size ? position[eid * size + i] : 0
    pose.scale[i] = i < size ? scale[eid * size + i] : 1
  }
  for (let i = 0; i < turn; i++) pose.rotation[i] = rotation[eid * turn + i]
  if (!is4D) rotor.fromQuat(pose.rotation, pose.rotation)
  rotor.normalize(pose.rotation, pose.rotation)
  return pose
}

/** It moves a static entity too. */
export function writePose(world: World, eid: number, pose: Pose): void {
  const { position, rotation, scale } = pose.is4D ? world.components.Transform4D : world.components.Transform3D
  const size = pose.is4D ? 4 : 3
  const turn = pose.is4D ? 8 : 4
  for (let i = 0; i < size; i++) {
    position[eid * size + i] = pose.position[i]
    scale[eid * size + i] = pose.scale[i]
  }
  for (let i = 0; i < turn; i++) rotation[eid * turn + i] = pose.rotation[i]
  markStale(storeOf(world), eid)
}

const pose = createPose()
const part = create()

function applyPart(out: Float64Array, world: World, eid: number, is4D: boolean): void {
  if (!(storeOf(world).has[eid] & (is4D ? Has.Transform4D : Has.Transform3D))) return
  readPose(pose, world, eid, is4D)
  multiply(out, compose(part, pose.position, pose.rotation, pose.scale), out)
}

/** The map of the entity's Transform4D, from the columns as they are now, not as of the last step. */
export function currentInner(out: Float64Array, world: World, eid: number): Float64Array {
  applyPart(identity(out), world, eid, true)
  return out
}

function applyOuterParts(out: Float64Array, world: World, eid: number): Float64Array {
  const { parent } = storeOf(world)
  applyPart(out, world, eid, false)
  for (let each = parent[eid]; each; each = parent[each]) {
    applyPart(out, world, each, true)
    applyPart(out, world, each, false)
  }
  return out
}

/** All that comes after it: the entity's Transform3D, and its ancestors. */
export function currentOuter(out: Float64Array, world: World, eid: number): Float64Array {
  return applyOuterParts(identity(out), world, eid)
}

/** Both together. Entity 0 gives the identity. */
export function currentWorldFromLocal(out: Float64Array, world: World, eid: number): Float64Array {
  return applyOuterParts(currentInner(out, world, eid), world, eid)
}

/** The frame that `readPose` gives its pose in: the parent's, and the entity's own Transform3D if it has both. */
export function currentWorldFromOuter(out: Float64Array, world: World, eid: number): Float64Array {
  const store = storeOf(world)
  if (store.has[eid] & Has.Transform4D) return currentOuter(out, world, eid)
  return currentWorldFromLocal(out, world, store.parent[eid])
}
