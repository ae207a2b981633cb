// Reads world.input.events. Writes the gestures that the controls act on. Runs as a part of the input system.
import { commitRemovals, observe, onRemove } from 'bitecs'
import type { World } from '../components/core.js'
import { perWorld } from '../ecs/world.js'
import type { Button, InputEvent, Modifiers } from '../engine/input/input.js'
import { contains, eyeViewportAt, type Viewport, viewportOf } from './camera/viewport.js'
import { drawsAfter } from './camera/views.js'
import { controlsIn } from './controls/controlled-cameras.js'

/** A movement, in CSS pixels from the centre of the picture where it began. */
export interface Drag extends Viewport {
  fromX: number
  fromY: number
  x: number
  y: number
}

export interface Gesture {
  camera: number
  /** As in bindings. */
  name: string
  modifiers: Modifiers
  drag?: Drag
  /** Of the wheel; a pinch gives the travel that zooms as far. */
  travel: number
  /** Where the fingers of a pinch are. */
  about?: Drag
}

interface Point {
  x: number
  y: number
}

interface Pointer extends Point {
  camera: number
  button: Button
  start: Point
  dragged: boolean
}

/** CSS pixels that a click may wander. */
const CLICK_SLOP = 4
/** The wheel's travel for one e-fold of zoom. */
export const TRAVEL_PER_E_FOLD = 1000

export const gesturesOf = perWorld((world: World) => {
  const state = {
    list: [] as Gesture[],
    pointers: new Map<number, Pointer>(),
    /** The camera that was pointed at last. */
    active: 0,
  }
  // The id may be another camera's by the time the pointer moves again.
  observe(world, onRemove(world.components.Camera), (eid) => {
    for (const [id, pointer] of state.pointers) if (pointer.camera === eid) state.pointers.delete(id)
  })
  return state
})

/** The top camera with a control at this point, or 0. */
export function cameraAt(world: World, { x, y }: Point): number {
  commitRemovals(world)
  let top = 0
  for (const camera of controlsIn(world).flatMap(({ cameras }) => cameras)) {
    if (contains(viewportOf(world, camera), x, y) && (!top || drawsAfter(world, camera, top))) top = camera
  }
  return top
}

/** The camera that keys and gamepads move: the one pointed at last, else the first with an enabled control, or 0. */
export function keyboardCamera(world: World): number {
  commitRemovals(world)
  const { active } = gesturesOf(world)
  const enabled = controlsIn(world).flatMap(({ columns, cameras }) => cameras.filter((eid) => columns.enabled[eid]))
  return enabled.includes(active) ? active : enabled.length && Math.min(...enabled)
}

function dragIn(viewport: Viewport, from: Point, to: Point): Drag {
  const centreX = viewport.left + viewport.width / 2
  const centreY = viewport.top + viewport.height / 2
  return { ...viewport, fromX: from.x - centreX, fromY: from.y - centreY, x: to.x - centreX, y: to.y - centreY }
}

function movePointer(world: World, pointer: Pointer, event: Point & Modifiers): void {
  const { list, pointers } = gesturesOf(world)
  const { camera, button } = pointer
  const touch = button === 'Touch'
  const group = touch
    ? [...pointers.values()].filter((each) => each.button === button && each.camera === camera)
    : [pointer]
  const mean = (axis: 'x' | 'y'): number => group.reduce((sum, each) => sum + each[axis], 0) / group.length
  const measure = (): Point & { spread: number } => ({
    x: mean('x'),
    y: mean('y'),
    spread: group.length === 2 ? Math.hypot(group[0].x - group[1].x, group[0].y - group[1].y) : 0,
  })
  const before = measure()
  pointer.x = event.x
  pointer.y = event.y
  pointer.dragged ||= Math.hypot(event.x - pointer.start.x, event.y - pointer.start.y) > CLICK_SLOP
  const after = measure()
  const drag = dragIn(eyeViewportAt(world, camera, group[0].start.x, group[0].start.y), before, after)
  list.push({ camera, name: touch ? `Touch${group.length}` : button, modifiers: event, drag, travel: 0 })
  if (before.spread > 1 && after.spread > 1) {
    const travel = Math.log(before.spread / after.spread) * TRAVEL_PER_E_FOLD
    list.push({ camera, name: 'Pinch', modifiers: {}, travel, about: drag })
  }
}

function readEvent(world: World, event: InputEvent): void {
  const state = gesturesOf(world)
  const { list, pointers } = state
  const add = (camera: number, name: string, travel = 0, drag?: Drag): void => {
    list.push({ camera, name, modifiers: event, travel, drag })
  }
  if (event.type === 'down') {
    const { x, y, button } = event
    const camera = cameraAt(world, event)
    state.active = camera || state.active
    pointers.set(event.id, { camera, button, x, y, start: event, dragged: false })
  } else if (event.type === 'wheel') {
    add(cameraAt(world, event), event.pinch ? 'Pinch' : 'Wheel', event.travel)
  } else if (event.type === 'press') {
    add(keyboardCamera(world), event.name)
  } else if (event.type === 'look') {
    const camera = keyboardCamera(world)
    const right = [...pointers.values()].find((pointer) => pointer.button === 'Right')
    if (right) right.dragged = true
    const drag = { ...eyeViewportAt(world, camera, 0, 0), fromX: 0, fromY: 0, x: event.dx, y: event.dy }
    // Games hold the right button to aim, which must not stop the looking.
    const usesRight = controlsIn(world).some(({ columns }) => columns.pointerLock && columns.bindings[camera]?.Right)
    add(camera, right && usesRight ? 'Right' : 'Mouse', 0, drag)
  } else {
    const pointer = pointers.get(event.id)
    if (!pointer) return
    if (event.type === 'move') movePointer(world, pointer, event)
    else pointers.delete(event.id)
    if (event.type === 'up' && !pointer.dragged) add(pointer.camera, `${pointer.button}Click`)
  }
}

export function gesturesSystem(world: World): void {
  const { list } = gesturesOf(world)
  const { events } = world.input
  if (list.length > 0) list.length = 0
  for (let i = 0; i < events.length; i++) readEvent(world, events[i])
}
