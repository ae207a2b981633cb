import { createWorld, spawn, step, toScreen, toWorld } from 'glome'

export const CENTRE = [400, 300]
export const CONTROLS = ['trackball', 'orbit', 'fly']
export const COLUMNS = { trackball: 'Trackball', orbit: 'Orbit', fly: 'Fly' }
export const [X, Y, Z, W] = [0, 1, 2, 3].map((axis) => [0, 1, 2, 3].map((i) => Number(i === axis)))
/** `pose()` of a camera that has not moved: its position, then its four axes. */
export const START = [0, 0, 5, 0, ...X, ...Y, ...Z, ...W]

/** An undamped camera 5 from the origin, on 800 by 600. */
export function stage(control, init = {}, { size = 4, camera: lens = {}, transform, world = createWorld() } = {}) {
  const camera = spawn(world, {
    [`transform${size}D`]: { position: [0, 0, 5, 0].slice(0, size), ...transform },
    camera: lens,
    ...(control && { [control]: { damping: 0, ...init } }),
  })
  step(world, 0)
  const at = (point) => toWorld(world, camera, point)
  const position = () => at([0, 0, 0, 0])
  const axis = (local) => at(local).map((value, i) => value - position()[i])
  const focus = () => world.components.Camera.focus[camera]
  return {
    world,
    camera,
    position,
    axis,
    focus,
    target: () => at([0, 0, -focus(), 0]),
    pose: () => [position(), ...[X, Y, Z, W].map(axis)].flat(),
    pixel: (point) => toScreen(world, camera, point).slice(0, 2),
  }
}

/** Adds the test for a 3D camera and for a 4D one. */
export function inBoth(test, title, body) {
  for (const size of [3, 4]) {
    test(`${title} (${size}D)`, () => body((control, init, more) => stage(control, init, { size, ...more }), size))
  }
}

/** Gives raw events, for gestures that the helpers would finish. */
export function send(world, ...events) {
  world.input.queue.push(...events)
  step(world, 0)
}

export const down = (x, y, button = 'Left', id = 0) => ({ type: 'down', id, button, x, y })
export const moveTo = (x, y, id = 0) => ({ type: 'move', id, x, y })
