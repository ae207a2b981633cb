// A world goes on working after ids run out, numbers go wrong, or a static entity is moved.
import { addEntity, removeEntity } from 'bitecs'
import * as entry from 'glome'
import { key, stepFor } from 'glome/testing'
import { test } from 'uvu'
import * as assert from 'uvu/assert'
import { cell, near, refuses } from '../support/near.js'

const glome = { ...entry }
const { createWorld, spawn, step, tesseract, toWorld } = glome
const [ORIGIN, X] = [
  [0, 0, 0, 0],
  [1, 0, 0, 0],
]

test('ids past the capacity that plain bitecs has freed do not keep spawn from the ids within it', () => {
  for (const order of [(ids) => ids, (ids) => ids.reverse()]) {
    const world = createWorld({ capacity: 20 })
    for (const eid of order(Array.from({ length: 50 }, () => addEntity(world)))) removeEntity(world, eid)
    const spawned = Array.from({ length: 20 }, () => spawn(world, { transform3D: {} }))
    assert.equal([new Set(spawned).size, Math.max(...spawned)], [20, 20])
    refuses(() => spawn(world), 'world-full')
    removeEntity(world, 7)
    assert.is(spawn(world), 7)
  }
})

test('the six systems that take a dt refuse a missing one, and the other four need none', () => {
  const world = createWorld()
  const eid = spawn(world, { spin: { xy: 1 } })
  for (const name of ['clock', 'trackball', 'orbit', 'fly', 'glide', 'spin']) {
    for (const dt of [undefined, Number.NaN, '1'])
      refuses(() => glome[`${name}System`](world, dt), 'invalid-value', /dt/)
  }
  for (const name of ['input', 'transform', 'stereo', 'modelView']) glome[`${name}System`](world)
  assert.equal([world.frame.time, toWorld(world, eid, X)], [0, X])
})

test('a spin waits while its rate is no number, and goes on once that is mended', () => {
  for (const [transform, plane] of [
    ['transform3D', 'yz'],
    ['transform4D', 'xw'],
    ['transform4D', 'yz'],
  ]) {
    for (const bad of [Number.NaN, Infinity, 1e200]) {
      const world = createWorld()
      const eid = spawn(world, { [transform]: {}, spin: { xy: Math.PI / 2 } })
      world.components.Spin[plane][eid] = bad
      step(world, 1)
      world.components.Spin[plane][eid] = 0
      step(world, 1)
      near(toWorld(world, eid, X), [0, 1, 0, 0])
    }
  }
})

test('a control that starts on a NaN can still reset, once that is mended', () => {
  const world = createWorld()
  const camera = spawn(world, { transform3D: { position: [0, 0, 5] }, camera: {}, orbit: { damping: 0 } })
  const { position } = world.components.Transform3D
  position[camera * 3] = Number.NaN
  step(world, 0)
  position[camera * 3] = 0
  step(world, 0)
  key(world, 'ArrowLeft', 0.5)
  key(world, 'Home')
  near(cell(position, camera, 3), [0, 0, 5])
})

test('a huge angle or quaternion gives a rotation, and what cannot be computed is refused and changes nothing', () => {
  for (const transform of ['transform3D', 'transform4D']) {
    const world = createWorld()
    const rotation = transform === 'transform3D' ? [0, 0, 1e200, 0] : { xw: 1e300 }
    const eid = spawn(world, { [transform]: { rotation }, camera: {} })
    glome.roll(world, eid, 1e200)
    glome.turn(world, eid, { xy: 1e308, yz: -1e308 })
    step(world, 0)
    near(glome.vec4.length(toWorld(world, eid, X)), 1)
    const far = spawn(world, { [transform]: {}, camera: {} })
    glome.move(world, far, [1e308, 0, 0])
    const before = glome.saveView(world, far)
    refuses(() => glome.move(world, far, [1e308, 0, 0]), 'invalid-value', /offset/)
    refuses(() => glome.lookAt(world, far, [0, 0, 0]), 'invalid-value', /target/)
    assert.equal(glome.saveView(world, far), before)
  }
})

test('every call that moves an entity moves a static one, and those below it, as it does any other', () => {
  const calls = {
    move: [[1, 2, 3]],
    turn: [{ xw: 1 }],
    roll: [1],
    lookAt: [[3, 0, 0]],
    orbit: [{ xz: 1 }],
    dolly: [2],
    setMatrix: [[1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 4, 5, 6, 1]],
    frameEntities: [[1]],
    glideTo: [
      {
        version: 1,
        position: [1, 1, 1, 1],
        rotation: [0, 0, 0, 1, 0, 0, 0, 1],
        focus: 5,
        fov: 1,
        wPerspective: 0,
        orthographic: false,
        section: false,
      },
    ],
  }
  for (const [name, rest] of Object.entries(calls)) {
    const [frozen, free] = [true, false].map((isStatic) => {
      const world = createWorld({ capacity: 8 })
      spawn(world, { mesh: { shape: tesseract() } })
      const parent = spawn(world, { camera: {}, static: isStatic })
      const child = spawn(world, { transform4D: { position: X }, parent, static: isStatic })
      step(world, 0)
      glome[name](world, parent, ...rest)
      stepFor(world, 1)
      return toWorld(world, child, ORIGIN)
    })
    near(frozen, free, 1e-6, name)
    assert.ok(glome.vec4.distance(free, X) > 0.1, name)
  }
})

test('pixels of the wrong kind or size are refused by name', () => {
  const data = new Uint8Array(4)
  refuses(() => glome.createTexture({ width: 1, height: 1, data: new Int8Array(4) }), 'invalid-value', /Int8Array/)
  refuses(() => glome.createTexture({ width: 0.5, height: 2, data }), 'invalid-value', /0.5 by 2/)
  refuses(() => glome.createTexture({ width: '1', height: 1, data }), 'invalid-value', /whole pixels/)
  refuses(() => glome.createTexture({ width: 1, height: 1 }), 'invalid-value', /image.data/)
  refuses(() => glome.createTexture(null), 'invalid-value', /image/)
})

test.run()
