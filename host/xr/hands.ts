// What the controllers do: a grip turns the entity that it points at, and the sticks move the rig.
import { Not, query } from 'bitecs'
import type { World } from '../../components/core.js'
import { Has, storeOf } from '../../ecs/store.js'
import { vertexAt } from '../../engine/geometry/flat.js'
import type { Controller, Headset } from '../../engine/input/headset.js'
import * as affine4 from '../../engine/math/affine4.js'
import { tryInvertAffine } from '../../engine/math/invert.js'
import * as quat from '../../engine/math/quat.js'
import * as rotor from '../../engine/math/rotor.js'
import { PLANE_AXES } from '../../engine/math/types.js'
import * as vec4 from '../../engine/math/vec4.js'
import {
  createPose,
  currentWorldFromLocal,
  currentWorldFromOuter,
  readPose,
  writePose,
} from '../../systems/transform/local-pose.js'
import { move, turn } from '../../world/moving.js'
import { selectOnly } from './read-device.js'

const PRESSED = 0.5
/** Turning in steps is easier on the stomach than turning smoothly. */
const SNAP_TURN = Math.PI / 6
const FORWARD = [0, 0, -1]

export interface Hands {
  /** Null for every mesh that is not static. */
  holdable: number[] | null
  /** Metres a second. */
  moveSpeed: number
  grips: WeakMap<Controller, { eid: number; rotation: number[] }>
  snapped: boolean
}

function hasTransform(world: World, eid: number): boolean {
  return (storeOf(world).has[eid] & (Has.Transform3D | Has.Transform4D)) !== 0
}

/** The entity whose origin is nearest to the controller's line of sight, or 0. */
function pointedAt(world: World, hands: Hands, camera: number, controller: Controller): number {
  const rigFromWorld = affine4.create()
  tryInvertAffine(rigFromWorld, currentWorldFromLocal(affine4.create(), world, camera))
  const aim = quat.apply([0, 0, 0, 0], controller.rotation, FORWARD)
  let best = 0
  let bestCosine = -Infinity
  for (const eid of hands.holdable ?? query(world, [world.components.Mesh, Not(world.components.Static)])) {
    if (!hasTransform(world, eid)) continue
    const origin = vertexAt(currentWorldFromLocal(affine4.create(), world, eid), 4)
    const toward = vec4.subtract(origin, affine4.transformPoint(origin, rigFromWorld, origin), [
      ...controller.position,
      0,
    ])
    const cosine = vec4.dot(aim, vec4.normalize(toward, toward))
    if (cosine > bestCosine) [best, bestCosine] = [eid, cosine]
  }
  return best
}

/** Turns an entity on the spot, by radians in the rig's planes. */
function turnInRigFrame(world: World, eid: number, camera: number, planes: number[]): void {
  const outerFromRig = affine4.create()
  if (!tryInvertAffine(outerFromRig, currentWorldFromOuter(affine4.create(), world, eid))) return
  affine4.multiply(outerFromRig, outerFromRig, currentWorldFromLocal(affine4.create(), world, camera))
  const axes = [0, 1, 2, 3].map((axis) => vec4.normalize([0, 0, 0, 0], vertexAt(outerFromRig, axis)))
  const pose = readPose(createPose(), world, eid)
  const outer = PLANE_AXES.map(([a, b]) =>
    PLANE_AXES.reduce((sum, [u, v], i) => sum + planes[i] * (axes[u][a] * axes[v][b] - axes[u][b] * axes[v][a]), 0),
  )
  if (!pose.is4D) outer.fill(0, 3)
  rotor.multiply(pose.rotation, rotor.exp(rotor.create(), outer), pose.rotation)
  writePose(world, eid, pose)
}

/** By the trigger or, for a source that has no second button, while the other hand pinches too. */
function turnsThroughW(world: World, controller: Controller): boolean {
  if (!selectOnly.has(controller)) return controller.trigger >= PRESSED
  return world.input.controllers.some((other) => other !== controller && other.trigger >= PRESSED)
}

function followGrip(world: World, hands: Hands, camera: number, controller: Controller): void {
  const grip = hands.grips.get(controller)
  if (controller.grip < PRESSED) {
    hands.grips.delete(controller)
    return
  }
  const eid = grip?.eid ?? pointedAt(world, hands, camera, controller)
  hands.grips.set(controller, { eid, rotation: [...controller.rotation] })
  if (!grip || !hasTransform(world, eid)) return
  const change = quat.multiply(quat.create(), controller.rotation, quat.invert(quat.create(), grip.rotation))
  const [xy, yz, xz] = rotor.log([0, 0, 0, 0, 0, 0], rotor.fromQuat(rotor.create(), change))
  // Through w, that axis takes the place of z, and the twist of the wrist turns z into w.
  turnInRigFrame(world, eid, camera, turnsThroughW(world, controller) ? [0, 0, 0, yz, xz, xy] : [xy, yz, xz, 0, 0, 0])
}

/** Turns the rig about the head, which would otherwise be swung sideways once it has left the rig's origin. */
function snapTurn(world: World, { camera, eyes }: Headset, angle: number): void {
  const { scale } = readPose(createPose(), world, camera)
  const head = [0, 1, 2].map((i) => eyes.reduce((sum, { position }) => sum + (position[i] * scale[i]) / eyes.length, 0))
  move(world, camera, head)
  turn(world, camera, { xz: angle })
  move(world, camera, [-head[0], -head[1], -head[2]])
}

function followStick(world: World, hands: Hands, headset: Headset, { hand, stick }: Controller, dt: number): void {
  const x = stick[0]
  const y = stick[1]
  const distance = hands.moveSpeed * dt
  if (hand === 'right') {
    const snapping = Math.abs(x) > PRESSED
    if (snapping && !hands.snapped) snapTurn(world, headset, Math.sign(x) * SNAP_TURN)
    hands.snapped = snapping
    // A flick to the side is never quite level, and must not also move the rig in w.
    if (Math.abs(y) > Math.abs(x)) move(world, headset.camera, [0, 0, 0, -y * distance])
  } else if (x || y) {
    // Level, and the way the head faces.
    const [rightX, , rightZ] = quat.apply([0, 0, 0], headset.rotation, [1, 0, 0])
    const scale = distance / (Math.hypot(rightX, rightZ) || 1)
    move(world, headset.camera, [(rightX * x - rightZ * y) * scale, 0, (rightZ * x + rightX * y) * scale])
  }
}

export function followHands(world: World, hands: Hands, headset: Headset, dt: number): void {
  if (!hasTransform(world, headset.camera)) return
  const { controllers } = world.input
  for (let i = 0; i < controllers.length; i++) {
    followGrip(world, hands, headset.camera, controllers[i])
    followStick(world, hands, headset, controllers[i], dt)
  }
}
