// Calls that change where an entity is: by a matrix, or by a new parent.
import type { World } from '../components/core.js'
import { checkHasTransform } from '../ecs/entity-checks.js'
import { Has, storeOf } from '../ecs/store.js'
import { checkNoCycle, checkParent, link, unlink } from '../ecs/tree.js'
import { boolean, fields, vectorOf } from '../engine/check.js'
import { GlomeError } from '../engine/errors.js'
import * as affine4 from '../engine/math/affine4.js'
import type { Numbers } from '../engine/math/types.js'
import { createPose, currentWorldFromLocal, type Pose, readPose, writePose } from '../systems/transform/local-pose.js'
import { refresh } from './refresh.js'

function leavesWAlone(matrix: Numbers): boolean {
  const size = Math.max(1, ...Array.from(matrix, Math.abs))
  return [3, 7, 11, 12, 13, 14, 15, 19].every((i) => Math.abs(matrix[i] - Number(i === 15)) < 1e-9 * size)
}

/** Whether it is the same before `mesh.wPerspective` as after it. */
function commutesWithPerspective(matrix: Float64Array): boolean {
  return leavesWAlone(matrix) && Math.hypot(...matrix.subarray(16)) < 1e-9
}

function poseFrom(eid: number, matrix: Numbers, is4D: boolean): Pose {
  if (!is4D && !leavesWAlone(matrix)) {
    throw new GlomeError('missing-component', `That pose reaches into w, so entity ${eid} needs a Transform4D.`)
  }
  const pose = { ...createPose(), is4D }
  affine4.decompose(pose.position, pose.rotation, pose.scale, matrix)
  return pose
}

/**
 * Sets a transform from a matrix: a `Mat4` (16 numbers) or an `affine4` (20). On an entity with both transforms,
 * the first sets the Transform3D and the second the Transform4D. Shear is refused.
 */
export function setMatrix(world: World, eid: number, matrix: Numbers): void {
  const has = storeOf(world).has[checkHasTransform(world, eid, 'eid')]
  const numbers = vectorOf(16, 20)(matrix, 'matrix')
  const isMat4 = numbers.length === 16
  const is4D = isMat4 ? !(has & Has.Transform3D) : (has & Has.Transform4D) > 0
  writePose(world, eid, poseFrom(eid, isMat4 ? affine4.fromMat4(affine4.create(), numbers) : numbers, is4D))
}

/** The change goes into the Transform3D where that can hold it, so that a carried 4D object keeps its own pose. */
function keepWorldPose(world: World, eid: number, parent: number): void {
  const store = storeOf(world)
  const has = store.has[eid]
  const change = affine4.invert(affine4.create(), currentWorldFromLocal(affine4.create(), world, parent))
  affine4.multiply(change, change, currentWorldFromLocal(affine4.create(), world, store.parent[eid]))
  const matrixOf = (is4D: boolean): Float64Array => {
    const { position, rotation, scale } = readPose(createPose(), world, eid, is4D)
    return affine4.compose(affine4.create(), position, rotation, scale)
  }
  const has3D = (has & Has.Transform3D) > 0
  if (has3D) affine4.multiply(change, change, matrixOf(false))
  const is4D = (has & Has.Transform4D) > 0 && !(has3D && leavesWAlone(change))
  if (is4D && has & Has.Mesh && world.components.Mesh.wPerspective[eid] && !commutesWithPerspective(change)) {
    throw has3D
      ? new GlomeError(
          'needs-shear',
          `Entity ${eid} is flattened by mesh.wPerspective, so its pose cannot reach into w.`,
        )
      : new GlomeError(
          'missing-component',
          `Entity ${eid} has mesh.wPerspective, so it needs a Transform3D to move by.`,
        )
  }
  if (is4D) affine4.multiply(change, change, matrixOf(true))
  writePose(world, eid, poseFrom(eid, change, is4D))
  if (is4D && has3D) writePose(world, eid, poseFrom(eid, affine4.create(), false))
}

/**
 * Puts an entity under `parent`, or under nothing for null. It keeps its own transform or, with `keepWorldPose`,
 * its place in the world; that throws `needs-shear` where no position, rotation and scale can hold it.
 */
export function setParent(
  world: World,
  eid: number,
  parent: number | null,
  options: { keepWorldPose?: boolean } = {},
): void {
  const store = storeOf(world)
  const has = store.has[checkHasTransform(world, eid, 'eid')]
  const keep = fields(options, 'options', { keepWorldPose: boolean }).keepWorldPose
  const above = parent === null ? 0 : checkParent(world, parent, (has & Has.Static) > 0)
  checkNoCycle(store, eid, above)
  if (keep) keepWorldPose(world, eid, above)
  unlink(store, eid)
  if (above) link(world, eid, above)
  refresh(world, eid)
}
