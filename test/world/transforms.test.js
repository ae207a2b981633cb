import { mat4 } from 'gl-matrix'
import { affine4, createWorld, Mat4, rotor, setMatrix, spawn, step, tesseract, toScreen, toWorld, vec4 } from 'glome'
import { test } from 'uvu'
import * as assert from 'uvu/assert'
import { cell, near, randomAngles, refuses, seeded } from '../support/near.js'

const PLANES = ['xy', 'yz', 'xz', 'yw', 'xw', 'zw']

/** The oracle: scale, six plane turns and a shift, one coordinate pair at a time. */
function transformed(point, { position = [], rotation = {}, scale = [] } = {}) {
  const p = point.map((value, i) => value * (scale[i] ?? 1))
  for (const plane of PLANES) {
    const [a, b] = [...plane].map((axis) => 'xyzw'.indexOf(axis))
    const [cos, sin] = [Math.cos(rotation[plane] ?? 0), Math.sin(rotation[plane] ?? 0)]
    ;[p[a], p[b]] = [cos * p[a] - sin * p[b], sin * p[a] + cos * p[b]]
  }
  return p.map((value, i) => value + (position[i] ?? 0))
}

function randomTransform(random, size) {
  const list = (low, high) => Array.from({ length: size }, () => random(low, high))
  return {
    position: list(-1, 1),
    rotation: randomAngles(random, PLANES.slice(0, size === 3 ? 3 : 6)),
    scale: list(0.5, 1.3),
  }
}

test('the worked transform holds', () => {
  const world = createWorld()
  const rotation = { xy: 0.1, yz: 0.2, xz: 0.3, yw: 0.4, xw: 0.5, zw: 0.6 }
  const eid = spawn(world, { transform4D: { position: [1, 2, 3, 4], rotation, scale: [1, 2, 3, 4] } })
  step(world, 0)
  near(toWorld(world, eid, [0.5, 0.5, 0.5, 0.5]), [-0.1204, 1.8899, 3.3983, 6.4645], 1e-4)
})

test('the worked mono pixels hold, for a 4D camera and a 3D one', () => {
  for (const pose of [{ transform4D: { position: [0, 0, 5, 0] } }, { transform3D: { position: [0, 0, 5] } }]) {
    const world = createWorld({ width: 800, height: 600 })
    const [flat, deep] = [0, 0.25].map((wPerspective) => spawn(world, { ...pose, camera: { wPerspective } }))
    step(world, 0)
    near(toScreen(world, flat, [1, 1, 1, 1]).slice(0, 2), [529.904, 170.096], 1e-3)
    near(toScreen(world, deep, [1, 1, 1, 1]).slice(0, 2), [588.951, 111.049], 1e-3)
    assert.is(toScreen(world, deep, [0, 0, 0, 5]), null, 'beyond the 4D eye')
  }
})

test('near and far have depth -1 and 1, and what is outside them is null', () => {
  const world = createWorld()
  const camera = spawn(world, { camera: { near: 1, far: 10 } })
  step(world, 0)
  near(
    [-1, -10].map((z) => toScreen(world, camera, [0, 0, z, 0])[2]),
    [-1, 1],
  )
  for (const z of [-0.9, -10.1, 3]) assert.is(toScreen(world, camera, [0, 0, z, 0]), null)
})

test('an orthographic view is 2 focus tan(fov / 2) high, in its viewport, and sees behind itself', () => {
  const world = createWorld()
  const camera = spawn(world, {
    camera: { orthographic: true, fov: Math.PI / 2, focus: 2, far: 8, viewport: [0.5, 0.5, 0.5, 0.5] },
  })
  step(world, 0)
  near(toScreen(world, camera, [1, 2, 4, 0]), [675, 300, -0.5])
})

test('random trees of 3D, 4D and mixed entities agree with the oracle', () => {
  const random = seeded(1)
  const world = createWorld()
  const nodes = []
  for (let i = 0; i < 200; i++) {
    const parent = i % 7 ? nodes[Math.floor(random(0, nodes.length))] : undefined
    const transform3D = i % 3 ? randomTransform(random, 3) : undefined
    const transform4D = i % 3 === 1 ? undefined : randomTransform(random, 4)
    const k = i % 4 ? 0 : 0.15
    const eid = spawn(world, {
      transform3D,
      transform4D,
      parent: parent?.eid,
      mesh: { shape: tesseract(), wPerspective: k },
    })
    nodes.push({ eid, parent, transform3D, transform4D, k })
  }
  const expected = (node, point, k) => {
    let p = transformed(point, node.transform4D)
    if (k) p = [p[0], p[1], p[2], 0].map((value) => value / (1 - k * p[3]))
    p = transformed(p, node.transform3D)
    return node.parent ? expected(node.parent, p, 0) : p
  }
  for (let pass = 0; pass < 2; pass++) {
    step(world, 0)
    for (const node of nodes) {
      const point = [random(), random(), random(), random()]
      near(toWorld(world, node.eid, point), expected(node, point, node.k), 1e-4)
    }
  }
})

test('a camera turned in all six planes sees its own frame as an unturned one sees the world', () => {
  const random = seeded(2)
  const world = createWorld()
  const pose = randomTransform(random, 4)
  const turned = spawn(world, { transform4D: pose, camera: { wPerspective: 0.2 } })
  const plain = spawn(world, { camera: { wPerspective: 0.2 } })
  step(world, 0)
  near(toScreen(world, turned, transformed([1, -1, -4, 1], pose)), toScreen(world, plain, [1, -1, -4, 1]), 1e-3)
})

function checkSpin(key, planes, start) {
  const spin = randomAngles(seeded(3), planes)
  const velocity = (p) => {
    const v = [0, 0, 0, 0]
    for (const plane of planes) {
      const [a, b] = [...plane].map((axis) => 'xyzw'.indexOf(axis))
      v[a] -= spin[plane] * p[b]
      v[b] += spin[plane] * p[a]
    }
    return v
  }
  let expected = transformed([1, 2, 3, 4], { rotation: start })
  for (let i = 0; i < 20_000; i++) {
    const middle = vec4.addScaled([], expected, velocity(expected), 0.5 / 20_000)
    expected = vec4.addScaled([], expected, velocity(middle), 1 / 20_000)
  }
  for (const steps of [1, 240]) {
    const world = createWorld()
    const eid = spawn(world, { [key]: { rotation: start }, spin })
    for (let i = 0; i < steps; i++) step(world, 1 / steps)
    near(toWorld(world, eid, [1, 2, 3, 4]), expected, 1e-5, key)
  }
}

test("spin is one simultaneous rotation in the parent's planes, whatever the step", () => {
  checkSpin('transform4D', PLANES, { xy: 0.7, zw: -0.4 })
  checkSpin('transform3D', ['xy', 'yz', 'xz'], { xy: 0.7, yz: -0.4 })
})

test('spin turns a Transform3D in 3D alone, and leaves it be when there is a Transform4D', () => {
  const world = createWorld()
  const flat = spawn(world, { transform3D: {}, spin: { xz: Math.PI / 2, xw: 1 } })
  const both = spawn(world, { transform3D: {}, transform4D: {}, spin: { xw: Math.PI / 2 } })
  step(world, 1)
  near(toWorld(world, flat, [1, 0, 0, 2]), [0, 0, 1, 2])
  near(toWorld(world, both, [1, 0, 0, 0]), [0, 0, 0, 1])
  assert.equal(cell(world.components.Transform3D.rotation, both, 4), [0, 0, 0, 1])
})

test('a million small spins leave a unit rotor', async () => {
  const { spinSystem } = await import('../../systems/spin.js')
  const world = createWorld()
  const eid = spawn(world, { spin: randomAngles(seeded(4)) })
  for (let i = 0; i < 1e6; i++) spinSystem(world, 1 / 60)
  const halves = cell(world.components.Transform4D.rotation, eid, 8)
  near([vec4.length(halves), vec4.length(halves.slice(4))], [1, 1], 1e-8)
})

test('a transform set from a matrix moves points as the matrix does, mirrors included', () => {
  const world = createWorld()
  const matrix = new Mat4().translate([1, 2, 3]).rotate(0.8, [1, 2, 3]).scale([2, -3, 4])
  const expected = [...matrix.transformPoint([1, 1, 1]), 5]
  const affine = affine4.compose(
    affine4.create(),
    [1, 2, 3, 4],
    rotor.fromAngles(rotor.create(), { xw: 1 }),
    [1, 2, 3, -4],
  )
  const [flat, deep, full] = [{ transform3D: {} }, { transform4D: {} }, { transform4D: {} }].map((init) =>
    spawn(world, init),
  )
  setMatrix(world, flat, matrix)
  setMatrix(world, deep, matrix)
  setMatrix(world, full, affine)
  refuses(() => setMatrix(world, flat, affine), 'missing-component', /Transform4D/)
  refuses(() => setMatrix(world, flat, mat4.set([], 1, 0, 0, 0, 1, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1)), 'needs-shear')
  step(world, 0)
  for (const eid of [flat, deep]) near(toWorld(world, eid, [1, 1, 1, 5]), expected, 1e-5)
  near(
    toWorld(world, full, [1, 1, 1, 1]),
    transformed([1, 1, 1, 1], { position: [1, 2, 3, 4], rotation: { xw: 1 }, scale: [1, 2, 3, -4] }),
    1e-5,
  )
})

test.run()
