// A canvas whose world takes the page's events, and a twin that takes the headless helpers. Neither needs GL.
import { attachInput, createWorld, saveView, spawn, step } from 'glome'
import { click, drag, key, stepFor, touch, wheel } from 'glome/testing'

const HELPERS = { click, drag, key, touch, wheel }

let detach
let real
let twin

function createScene(control, init) {
  const world = createWorld({ width: 300, height: 200, capacity: 8 })
  const camera = spawn(world, {
    transform4D: { position: [0, 0, 5, 0] },
    camera: {},
    [control]: { damping: 0, ...init },
  })
  return { world, camera }
}

function poseOf({ world, camera }) {
  const { position, rotation, focus } = saveView(world, camera)
  return [...position, ...rotation, focus]
}

export function begin(control, init) {
  window.canvas ??= window.makeCanvas(300, 200)
  detach?.()
  real = createScene(control, init)
  twin = createScene(control, init)
  detach = attachInput(real.world, window.canvas)
  window.world = real.world
  step(real.world, 0)
}

export function end() {
  detach()
}

export function advance(seconds) {
  stepFor(real.world, seconds)
}

/** The two poses, once the real world has taken its events and the twin has run these [helper, ...arguments]. */
export function poses(calls) {
  step(real.world, 0)
  for (const [name, ...rest] of calls) HELPERS[name](twin.world, ...rest)
  return [poseOf(real), poseOf(twin)]
}

/** True if the page may go on to act on the event. */
export function fire(Type, type, init) {
  const event = new window[Type](type, { bubbles: true, cancelable: true, clientX: 150, clientY: 100, ...init })
  return window.canvas.dispatchEvent(event)
}
