import { addComponent, removeComponent, set } from 'bitecs'
import { createWorld, despawn, move, step } from 'glome'
import { click, drag, key, stepFor, touch, wheel } from 'glome/testing'
import { test } from 'uvu'
import * as assert from 'uvu/assert'
import { near, refuses } from '../support/near.js'
import { CENTRE, COLUMNS, CONTROLS, down, inBoth, moveTo, START, send, stage, X } from './support.js'

const { cos, sin, exp, PI } = Math
const row = (...xs) => xs.map((x) => [x, 300])

test('the 4D gestures do nothing to a 3D camera', () => {
  for (const control of CONTROLS) {
    const { world, pose } = stage(control, {}, { size: 3 })
    drag(world, CENTRE, [500, 200], { shift: true })
    wheel(world, CENTRE, 300, { shift: true })
    touch(world, row(100, 200, 300), row(200, 300, 400))
    for (const keys of ['KeyE', 'PageUp', ['ShiftLeft', 'ArrowUp'], 'PadRight']) key(world, keys, 0.2)
    near(pose(), START)
  }
})

inBoth(test, 'one finger, the arrow keys and a stick turn as the mouse does', (stage) => {
  for (const control of CONTROLS) {
    const pixels = { trackball: 150, orbit: 100, fly: 150 }[control]
    const gestures = [
      (world) => drag(world, CENTRE, [400 + pixels, 300]),
      (world) => touch(world, [CENTRE], row(400 + pixels)),
      (world) => key(world, 'ArrowRight', PI / 9),
      (world) => key(world, 'RightStickRight', PI / 9),
    ]
    for (const gesture of gestures) {
      const { world, axis } = stage(control)
      gesture(world)
      near(axis(X), [cos(PI / 6), 0, sin(PI / 6), 0], 1e-5, control)
    }
  }
})

inBoth(test, 'two fingers pinch and pan, and keep hold of the points under them', (stage) => {
  for (const control of ['trackball', 'orbit']) {
    const { world, pixel, focus } = stage(control)
    const points = [0.5, 1.5].map((x) => [x, 1, 0, 0])
    const from = points.map(pixel)
    const to = row(200, 200 + 2 * (from[1][0] - from[0][0]))
    touch(world, from, to, { moves: 20 })
    near([...points.flatMap(pixel), focus()], [...to.flat(), 2.5], 1e-3)
  }
})

test('spreading two fingers flies forward', () => {
  const { world, position } = stage('fly')
  touch(world, row(350, 450), row(300, 500), { moves: 10 })
  near(position()[2], 5 - 5 * Math.LN2, 1e-4)
})

inBoth(test, 'when one of two fingers is cancelled, the other goes on with no jump', (stage) => {
  const { world, pose, position } = stage('trackball', { radius: 200 })
  send(world, down(100, 100, 'Touch', 1), down(400, 300, 'Touch', 2), { type: 'cancel', id: 1 })
  send(world, moveTo(400, 300, 2), moveTo(0, 0, 1), { type: 'up', id: 1 })
  near(pose(), START)
  send(world, moveTo(500, 300, 2))
  near(position()[0], -2.5, 1e-5)
})

test('bindings can be changed, taken away and checked', () => {
  const { world, pose, pixel } = stage('trackball', { bindings: { Left: 'pan', Wheel: null } })
  wheel(world, CENTRE, 100)
  near(pose(), START)
  drag(world, CENTRE, [450, 320])
  near(pixel([0, 0, 0, 0]), [450, 320], 1e-3)
  refuses(() => stage('orbit', { bindings: { Left: '+x' } }), 'invalid-value', /orbit.bindings.Left/)
  refuses(() => stage('fly', { bindings: { w: '+x' } }), 'invalid-value', /KeyW/)
})

test('a key with Ctrl is left to the browser', () => {
  const { world, pose } = stage('fly')
  key(world, ['ControlLeft', 'KeyS'], 0.2)
  near(pose(), START)
})

inBoth(test, 'damping is a half-life, and the camera ends where it would without it', (stage) => {
  const { world, axis } = stage('orbit', { damping: 0.1 })
  drag(world, CENTRE, [700, 300])
  stepFor(world, 0.1)
  near(axis(X), [cos(PI / 4), 0, sin(PI / 4), 0], 1e-5)
  stepFor(world, 4)
  near(axis(X), [0, 0, 1, 0], 1e-5)
})

inBoth(test, 'the same flick or key gives the same pose at 30, 60 and 240 Hz', (stage) => {
  for (const [control, init] of [...CONTROLS.map((name) => [name]), ['orbit', { upright: true }]]) {
    const [slow, ...others] = [30, 60, 240].map((rate) => {
      const { world, pose } = stage(control, { damping: 0.1, ...init })
      drag(world, CENTRE, [520, 210])
      wheel(world, CENTRE, 200)
      stepFor(world, 0.2, { rate })
      const flicked = pose()
      stepFor(world, 3, { rate })
      key(world, 'KeyW', 0.3, { rate })
      return [...flicked, ...pose()]
    })
    for (const other of others) near(other, slow, 1e-4, control)
  }
})

inBoth(test, 'a step of a minute moves the camera no more than a quarter of a second', (stage) => {
  const { world, position } = stage('fly', { moveSpeed: 4 })
  key(world, 'KeyW', 60, { rate: 1 / 60 })
  near(position(), [0, 0, 4, 0], 1e-5)
})

inBoth(test, 'ten notches in and out give the first distance, and a thousand in do not trap the camera', (stage) => {
  for (const control of ['trackball', 'orbit']) {
    const { world, pose, focus, target } = stage(control)
    const notches = (count, travel) => {
      for (let i = 0; i < count; i++) wheel(world, CENTRE, travel)
    }
    notches(10, -100)
    notches(10, 100)
    near(pose(), START, 1e-5)
    notches(1000, -100)
    notches(80, 100)
    near([focus(), ...target()], [0.001 * exp(8), 0, 0, 0, 0], 1e-4)
  }
})

test('enabled can be switched in mid-drag, and what the hand did meanwhile is dropped', () => {
  for (const control of CONTROLS) {
    const [{ world, camera, pose }, other] = [stage(control), stage(control)]
    const { enabled } = world.components[COLUMNS[control]]
    send(world, down(100, 100))
    enabled[camera] = 0
    send(world, moveTo(400, 300))
    near(pose(), START)
    enabled[camera] = 1
    send(world, moveTo(450, 300))
    drag(other.world, CENTRE, [450, 300])
    near(pose(), other.pose())
  }
})

test('a drag follows a canvas that is resized under it', () => {
  const { world, position } = stage('trackball', { radius: 200 })
  send(world, down(200, 200))
  Object.assign(world.frame, { width: 400, height: 400 })
  send(world, moveTo(300, 200))
  near(position(), [-2.5, 0, 5 * cos(PI / 6), 0], 1e-5)
})

test('game code can move the camera or swap its control with no jump', () => {
  const { world, camera, pose, position } = stage('trackball', { damping: 0.1 })
  wheel(world, CENTRE, 1000 * Math.LN2)
  move(world, camera, [1, 0, 0])
  stepFor(world, 0.1)
  near(position(), [1, 0, 5 * Math.SQRT2, 0], 1e-5)
  const before = pose()
  removeComponent(world, camera, world.components.Trackball)
  addComponent(world, camera, set(world.components.Fly, { moveSpeed: 1 }))
  stepFor(world, 1)
  near(pose(), before)
})

test('a gesture goes to the viewport where it began, and keys to the one pressed last', () => {
  const world = createWorld()
  const [left, right] = [0, 0.5].map((x) => stage('trackball', {}, { world, camera: { viewport: [x, 0, 0.5, 1] } }))
  drag(world, [600, 300], [100, 300], { moves: 5 })
  key(world, 'KeyR', 0.5)
  near([...left.pose(), ...right.position()], [...START, 5, 1.5, 0, 0], 1e-4)
  wheel(world, [100, 300], 100)
  near([left.focus(), right.focus()], [5 * exp(0.1), 5])
})

test('a drag does not pass to a camera that takes the id of its own', () => {
  const { world, camera } = stage('orbit')
  send(world, down(400, 300))
  despawn(world, camera)
  const { pose } = stage('orbit', {}, { world })
  send(world, moveTo(500, 300))
  near(pose(), START)
})

test('an event that holds NaN leaves the pose alone', () => {
  const { world, pose } = stage('trackball', { damping: 0.1 })
  send(world, down(400, 300), moveTo(Number.NaN, 0), { type: 'wheel', x: 1, y: 1, travel: Number.NaN })
  stepFor(world, 0.1)
  near(pose(), START)
})

test('game code sees each event for one step, and the helpers check what they are given', () => {
  const { world } = stage()
  click(world, CENTRE)
  assert.equal(
    world.input.events.map(({ type }) => type),
    ['down', 'up'],
  )
  step(world, 0)
  assert.is(world.input.events.length, 0)
  refuses(() => drag(world, [1], CENTRE), 'invalid-value', /from/)
  refuses(() => touch(world, [CENTRE], []), 'invalid-value', /finger/)
  refuses(() => stepFor(world, -1), 'invalid-value', /seconds/)
})

test('controls at rest add no garbage to a step', () => {
  const bytesPerStep = (controls) => {
    const world = createWorld()
    for (const control of controls) stage(control, { damping: 0.04 }, { world })
    drag(world, CENTRE, [500, 200])
    stepFor(world, 3)
    const samples = Array.from({ length: 60 }, () => {
      const before = process.memoryUsage().heapUsed
      for (let i = 0; i < 500; i++) step(world, 1)
      return (process.memoryUsage().heapUsed - before) / 500
    })
    return Math.min(...samples.filter((bytes) => bytes >= 0))
  }
  const bare = bytesPerStep([null, null, null])
  const extra = bytesPerStep(CONTROLS) - bare
  assert.ok(extra < 8, `${extra} bytes a step`)
})

test.run()
