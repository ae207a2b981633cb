// The step that all three controls share: input moves a goal, and the camera follows the goal with damping.
import { commitRemovals } from 'bitecs'
import type { CirclingColumns, ControlColumns } from '../../components/controls/shared.js'
import type { World } from '../../components/core.js'
import { finite } from '../../engine/check.js'
import { actionOf, type Bindings, CHANNELS } from '../../engine/input/bindings.js'
import { heldModifiers } from '../../engine/input/input.js'
import { LONGEST_STEP } from '../clock.js'
import { type Gesture, gesturesOf, keyboardCamera, TRAVEL_PER_E_FOLD } from '../gestures.js'
import type { Controlled } from './controlled-cameras.js'
import { currentView } from './current-view.js'
import { applyLag, lagBetween, motionsOf } from './motions.js'
import { applyDrag, applyMotion, type Handling, type Motion, motionOf, pan } from './moves.js'
import { approach, copyRig, createRig, moveRigTo, type Rig, readRig, writeRig } from './rig.js'

/** For each second that a key is held: radians, e-folds of zoom, and parts of the focus. */
const TURN_RATE = 1.5
const ZOOM_RATE = 1.5
const PAN_RATE = 0.6

export interface Control {
  controlledIn(world: World): Controlled
  circling: boolean
  handlingOf(world: World, camera: number): Handling
}

const rig = createRig()
const goal = createRig()

export function commonHandling(
  world: World,
  columns: ControlColumns | CirclingColumns,
  camera: number,
): Omit<Handling, 'turnPerPixel'> {
  return {
    upright: false,
    lowestPitch: -Math.PI / 2,
    highestPitch: Math.PI / 2,
    nearest: 'minDistance' in columns ? columns.minDistance[camera] : 0,
    farthest: 'maxDistance' in columns ? columns.maxDistance[camera] : Infinity,
    turnSpeed: columns.turnSpeed[camera],
    zoomSpeed: columns.zoomSpeed[camera],
    fov: world.components.Camera.fov[camera],
  }
}

/** Adds to the channel that an action such as '-xw' names. Other actions name none. */
function addSigned(motion: Motion, action: string, amount: number): void {
  const channel = CHANNELS.indexOf(action.slice(1))
  if (channel >= 0) motion[channel] += action[0] === '-' ? -amount : amount
}

function applyWheel(handling: Handling, bindings: Bindings, action: string, { travel, about }: Gesture): void {
  const motion = motionOf({})
  addSigned(motion, action, travel / TRAVEL_PER_E_FOLD)
  for (let axis = 0; axis < 4; axis++) motion[axis] *= goal.focus
  // Fingers that pan as well keep hold of the point between them.
  const anchor = goal.circling && bindings.Touch2 === 'pan' ? about : undefined
  if (anchor) pan(goal, handling, anchor, -anchor.x, -anchor.y)
  applyMotion(goal, handling, motion)
  if (anchor) pan(goal, handling, anchor, anchor.x, anchor.y)
}

/** What the held keys and sticks ask for in `dt`, or null. */
function heldMotion(world: World, bindings: Bindings, handling: Handling, { focus }: Rig, dt: number): Motion | null {
  const motion = motionOf({})
  const modifiers = heldModifiers(world.input)
  for (const [name, strength] of world.input.held)
    addSigned(motion, actionOf(bindings, name, modifiers) ?? '', strength)
  if (!motion.some(Boolean)) return null
  // A diagonal is no faster than a straight line.
  const moveRate = (handling.moveSpeed ?? PAN_RATE * focus) / Math.max(1, Math.hypot(...motion.subarray(0, 4)))
  return motion.map((amount, i) => amount * dt * (i < 4 ? moveRate : i < 10 ? TURN_RATE : ZOOM_RATE))
}

function steerCamera(world: World, control: Control, camera: number, dt: number): void {
  const { columns } = control.controlledIn(world)
  const { lags, glides } = motionsOf(world)
  const bindings = columns.bindings[camera]
  const handling = control.handlingOf(world, camera)
  const lag = lags.get(camera)
  const lagging = lag?.control === columns
  copyRig(goal, readRig(rig, world, camera, control.circling))
  if (lagging) applyLag(goal, lag)

  let touched = false
  for (const gesture of gesturesOf(world).list) {
    const action = gesture.camera === camera && actionOf(bindings, gesture.name, gesture.modifiers)
    if (!action) continue
    touched = true
    if (gesture.drag) applyDrag(goal, handling, action, gesture.drag)
    else if (action === 'reset') moveRigTo(goal, columns.home[camera] ?? currentView(world, camera))
    else if (gesture.travel) applyWheel(handling, bindings, action, gesture)
  }
  const held = keyboardCamera(world) === camera ? heldMotion(world, bindings, handling, goal, dt) : null
  if (touched || held) glides.delete(camera)
  else if (!lagging) return

  const decays = columns.damping[camera] > 0 ? (Math.LN2 * dt) / columns.damping[camera] : Infinity
  const caughtUp = 1 - Math.exp(-decays)
  approach(rig, goal, caughtUp, handling.upright)
  if (held && dt > 0) {
    // The exact response to steady input over the step, so that the lag is the same at any frame rate.
    applyMotion(goal, handling, held)
    applyMotion(rig, handling, held, 1 - caughtUp / decays)
  }
  const left = lagBetween(rig, goal, columns)
  if (left) lags.set(camera, left)
  else lags.delete(camera)
  // NaN from an event or a column would otherwise stay in the pose for ever.
  if (Number.isFinite(goal.focus + goal.position[0] + goal.rotation[0])) writeRig(world, camera, left ? rig : goal)
}

export function steer(world: World, control: Control, dt: number): void {
  finite(dt, 'dt')
  const { columns, cameras } = control.controlledIn(world)
  commitRemovals(world)
  for (let i = 0; i < cameras.length; i++) {
    const camera = cameras[i]
    const { lags } = motionsOf(world)
    if (!columns.home[camera]) {
      const view = currentView(world, camera)
      // A column that holds NaN for now must not spoil every later reset.
      if (
        Object.values(view)
          .flat()
          .every((value) => !Number.isNaN(value))
      )
        columns.home[camera] = view
    }
    if (!columns.enabled[camera]) {
      if (lags.get(camera)?.control === columns) lags.delete(camera)
    } else if (lags.has(camera) || gesturesOf(world).list.length > 0 || world.input.held.size > 0) {
      steerCamera(world, control, camera, Math.min(dt, LONGEST_STEP))
    }
  }
}
