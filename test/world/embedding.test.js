import * as bitecs from 'bitecs'
import * as glome from 'glome'
import { test } from 'uvu'
import * as assert from 'uvu/assert'
import { near, randomAngles, refuses, seeded } from '../support/near.js'

const { addSystem, attachWorld, createWorld, parentOf, setParent, spawn, step, tesseract, toWorld } = glome
const ORIGIN = [0, 0, 0, 0]
const KEEP = { keepWorldPose: true }
const addCamera = (world, camera = {}, others = {}) =>
  spawn(world, { transform4D: { position: [0, 0, 5, 0] }, camera, ...others })

test('systems run by stage, and within a stage in the order they were added', () => {
  const world = createWorld()
  const ran = []
  for (const stage of ['afterFrame', 'update', 'afterTransform', 'beforeControls'])
    addSystem(world, () => ran.push(stage), { stage })
  addSystem(world, (given, dt) => ran.push(given === world && dt))
  step(world, 0.25)
  assert.equal(ran, ['beforeControls', 'update', 0.25, 'afterTransform', 'afterFrame'])
})

test('a move in update is placed by afterTransform, and in the frame by afterFrame', () => {
  const world = createWorld()
  addCamera(world)
  const eid = spawn(world, { transform4D: { position: [99, 0, 0, 0] }, mesh: { shape: tesseract() } })
  step(world, 0)
  const seen = []
  addSystem(world, () => world.components.Transform4D.position.set([1], eid * 4))
  for (const stage of ['update', 'afterTransform', 'afterFrame'])
    addSystem(world, () => seen.push(toWorld(world, eid, ORIGIN)[0], world.frame.stats.drawn), { stage })
  step(world, 0)
  assert.equal(seen, [99, 0, 1, 0, 1, 1])
})

test('a fixed step runs as often in a second at any frame rate, and tells what is left over', () => {
  for (const rate of [7, 30, 60, 144]) {
    const world = createWorld()
    const steps = []
    const added = addSystem(world, (_, dt) => steps.push(dt), { fixedStep: 0.02 })
    for (let i = 0; i < rate; i++) step(world, 1 / rate)
    step(world, 0.005)
    assert.equal(steps, Array(50).fill(0.02))
    near(added.progress, 0.25)
  }
})

test('a system may remove itself or a later one, even between fixed steps', () => {
  const world = createWorld()
  const ran = []
  const first = addSystem(
    world,
    () => {
      ran.push('first')
      first.remove()
      second.remove()
    },
    { fixedStep: 0.1 },
  )
  const second = addSystem(world, () => ran.push('second'))
  addSystem(world, () => ran.push('third'))
  step(world, 1)
  step(world, 1)
  assert.equal(ran, ['first', 'third', 'third'])
})

test('a system that throws leaves a whole frame, and step throws its error afterwards', () => {
  const world = createWorld()
  addCamera(world)
  spawn(world, { mesh: { shape: tesseract() } })
  const broken = addSystem(world, () => {
    throw new Error('mine')
  })
  assert.throws(() => step(world, 0), /mine/)
  assert.is(world.frame.stats.drawn, 1)
  broken.remove()
  step(world, 0)
})

test('a wrong system, stage or fixed step is refused', () => {
  const world = createWorld()
  refuses(() => addSystem(world, null), 'invalid-value', /system/)
  refuses(() => addSystem(world, () => {}, { stage: 'later' }), 'invalid-value', /afterFrame/)
  refuses(() => addSystem(world, () => {}, { fixedStep: 0 }), 'invalid-value', /fixedStep/)
})

test('the exported systems, called one by one, give the same frame as step', () => {
  const names = 'clock input trackball orbit fly glide spin transform stereo modelView'.split(' ')
  const exported = { ...glome }
  const byHand = (world, dt) => {
    for (const name of names) exported[`${name}System`](world, dt)
  }
  const [expected, actual] = [step, byHand].map((advance) => {
    const world = createWorld()
    addCamera(world, { wPerspective: 0.2 }, { trackball: {}, stereo: { output: 'wiggle' } })
    spawn(world, { transform4D: {}, spin: { xw: 1 }, mesh: { shape: tesseract() } })
    advance(world, 0)
    world.input.queue.push({ type: 'down', id: 0, button: 'Left', x: 400, y: 300 })
    return Array.from({ length: 5 }, (_, i) => {
      world.input.queue.push({ type: 'move', id: 0, x: 420 + 20 * i, y: 310 })
      advance(world, 0.11)
      const { time, stats, blocks, tables } = world.frame
      return [time, { ...stats }, [...blocks.data], tables.lefts.join()]
    })
  })
  assert.equal(actual, expected)
})

test("attachWorld keeps a game's entities, components and fields", () => {
  const components = { Health: [] }
  const mine = bitecs.createWorld({ components, score: 3 })
  const hero = bitecs.addEntity(mine)
  bitecs.addComponent(mine, hero, components.Health)
  const world = attachWorld(mine, { capacity: 8 })
  const { Health, Mesh } = world.components
  bitecs.addComponent(world, hero, bitecs.set(Mesh, { shape: tesseract() }))
  addCamera(world)
  step(world, 0)
  assert.ok(world === mine && world.score === 3 && Health === components.Health)
  assert.equal([...bitecs.query(world, [Health, Mesh])], [hero])
  assert.is(world.frame.stats.drawn, 1)
  assert.is.not(attachWorld(bitecs.createWorld({ components })).components.Mesh, Mesh)
})

test('attachWorld refuses a clash of names, versioned ids and what is no world, and changes nothing', () => {
  const clashing = bitecs.createWorld({ components: { Mesh: {} }, input: 1 })
  refuses(() => attachWorld(clashing), 'name-clash', /world\.input, world\.components\.Mesh/)
  assert.equal(Object.keys(clashing), ['components', 'input'])
  refuses(() => attachWorld(createWorld()), 'name-clash')
  const versioned = bitecs.createWorld(bitecs.createEntityIndex(bitecs.withVersioning(8)))
  refuses(() => attachWorld(versioned), 'invalid-value', /versioned/)
  refuses(() => attachWorld({}), 'invalid-value', /bitecs/)
})

test('a camera draws the visible meshes that share a layer with it', () => {
  const world = createWorld()
  const camera = addCamera(world, { layers: 0b011 })
  const shape = tesseract()
  const [first] = [0b001, 0b110, 0b100].map((layers) => spawn(world, { mesh: { shape, layers } }))
  const drawn = () => {
    step(world, 0)
    return world.frame.stats.drawn
  }
  assert.is(drawn(), 2)
  world.components.Mesh.visible[first] = 0
  assert.equal([drawn(), world.frame.stats.culled], [1, 2])
  world.components.Camera.layers[camera] = 0b101
  assert.is(drawn(), 2)
  world.components.Mesh.visible[first] = 1
  assert.is(drawn(), 3)
})

function placeOf(world, eid) {
  step(world, 0)
  return [ORIGIN, [1, 0, 0, 0], [0, 1, 0, 0], [0, 0, 1, 0], [0.1, 0.2, 0.3, 0.4]].flatMap((p) => toWorld(world, eid, p))
}

test('keepWorldPose leaves every point where it was, with either transform or both, mirrored or not', () => {
  const random = seeded(7)
  const vector = (length) => Array.from({ length }, () => random(-2, 2))
  const in4D = (scale) => ({ position: vector(4), rotation: randomAngles(random), scale })
  const in3D = (scale) => ({ position: vector(3), rotation: randomAngles(random, ['xy', 'yz', 'xz']), scale })
  const cases = [
    () => [{ transform4D: in4D(2) }, { transform4D: in4D([1, 2, -3, 0.5]) }],
    () => [{ transform4D: in4D([-2, 2, 2, 2]) }, { transform4D: in4D(1), transform3D: in3D(1) }],
    () => [{ transform3D: in3D(2) }, { transform3D: in3D([1, -2, 3]) }],
    () => [{ transform3D: in3D(1) }, { transform4D: in4D(1) }],
    () => [
      { transform3D: in3D(3) },
      { transform4D: in4D(1), transform3D: in3D(1), mesh: { shape: tesseract(), wPerspective: 0.2 } },
    ],
  ]
  for (let i = 0; i < 50; i++) {
    const world = createWorld({ capacity: 8 })
    const make = cases[i % cases.length]
    const [from, to] = [spawn(world, make()[0]), spawn(world, make()[0])]
    const eid = spawn(world, { ...make()[1], parent: from })
    const before = placeOf(world, eid)
    for (const parent of [to, null, from]) {
      setParent(world, eid, parent, KEEP)
      near(placeOf(world, eid), before, 1e-4, `case ${i}`)
    }
  }
})

test('a pose that cannot be kept is refused, and nothing changes', () => {
  const mesh = { shape: tesseract(), wPerspective: 0.4 }
  const cases = [
    ['needs-shear', { transform4D: { scale: [1, 3, 1, 1] } }, { transform4D: { rotation: { xy: 0.5 } } }],
    ['missing-component', { transform4D: { rotation: { xw: 1 } } }, { transform3D: {} }],
    ['missing-component', { transform3D: { position: [1, 0, 0] } }, { transform4D: {}, mesh }],
    ['needs-shear', { transform4D: { rotation: { xw: 1 } } }, { transform4D: {}, transform3D: {}, mesh }],
  ]
  for (const [code, above, own] of cases) {
    const world = createWorld({ capacity: 8 })
    const parent = spawn(world, above)
    const eid = spawn(world, { ...own, parent })
    const before = placeOf(world, eid)
    refuses(() => setParent(world, eid, null, KEEP), code)
    assert.is(parentOf(world, eid), parent)
    assert.equal(placeOf(world, eid), before)
  }
})

test.run()
