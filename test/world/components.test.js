import * as bitecs from 'bitecs'
import { createMaterial, createWorld, despawn, parentOf, setParent, spawn, step, tesseract, toWorld } from 'glome'
import { test } from 'uvu'
import * as assert from 'uvu/assert'
import { cell, near, refuses } from '../support/near.js'

const { addComponent, addEntity, entityExists, getAllEntities, hasComponent, removeEntity, set, setComponent } = bitecs
const shape = tesseract()
const ORIGIN = [0, 0, 0, 0]

test('a camera starts with the documented defaults', () => {
  const world = createWorld()
  const eid = spawn(world, { camera: {} })
  const { Camera, Transform4D } = world.components
  near([Camera.fov[eid], Camera.focus[eid], Camera.near[eid], Camera.far[eid]], [Math.PI / 3, 5, 0.05, 5000])
  assert.equal(cell(Camera.viewport, eid, 4), [0, 0, 1, 1])
  assert.equal(cell(Transform4D.scale, eid, 4), [1, 1, 1, 1])
})

test('near and far follow the focus until they are set, by either route', () => {
  const world = createWorld()
  const { Camera } = world.components
  const eid = spawn(world, { camera: { far: 5000 } })
  const after = (focus) => {
    Camera.focus[eid] = focus
    step(world, 0)
    return [Camera.near[eid], Camera.far[eid]]
  }
  near(after(10), [0.1, 5000])
  after(Number.NaN)
  near(after(30), [0.3, 5000])
  Camera.near[eid] = 2
  near(after(20), [2, 5000])
  setComponent(world, eid, Camera, { near: null, far: null })
  near(after(40), [0.4, 40_000])
})

test('bad input to spawn names its cause and leaves the world as it was', () => {
  const world = createWorld()
  const bare = addEntity(world)
  const cases = [
    [{ transform4D: { position: [0, Number.NaN, 0, 0] } }, 'invalid-value', /transform4D\.position.*NaN/],
    [{ transform4D: { position: [0, 0, 0] } }, 'invalid-value', /position must be 4/],
    [{ transform3D: { rotation: { xw: 1 } } }, 'unknown-key', /"xw"/],
    [{ transform3D: { rotation: [0, 0, 0, 0] } }, 'invalid-value', /rotation/],
    [{ transform3D: {}, mesh: { shape, colour: [1, 1, 1] } }, 'unknown-key', /"colour".*color/],
    [{ transform: {} }, 'unknown-key', /"transform"/],
    [{ mesh: {} }, 'invalid-value', /mesh\.shape/],
    [{ mesh: { shape: [shape] } }, 'invalid-value', /one shape/],
    [{ mesh: { shape, material: { opacity: 1 } } }, 'invalid-value', /createMaterial/],
    [{ mesh: { shape, color: [255, 0, 0] } }, 'invalid-value', /0 to 1/],
    [{ camera: { fov: 60 } }, 'invalid-value', /radians/],
    [{ camera: { near: 10, far: 1 } }, 'invalid-value', /camera\.far/],
    [{ camera: { viewport: [0, 0, 800, 600] } }, 'invalid-value', /fractions/],
    [{ spin: { xy: '1' } }, 'invalid-value', /spin\.xy/],
    [{ parent: 99 }, 'no-entity', /parent/],
    [{ parent: bare }, 'missing-component', /Transform3D/],
  ]
  for (const [init, code, message] of cases) refuses(() => spawn(world, init), code, message)
  assert.equal(getAllEntities(world), [bare])
  refuses(() => step(world, Number.NaN), 'invalid-value', /dt/)
  refuses(() => createWorld({ capacity: 0.5 }), 'invalid-value', /capacity/)
  refuses(() => createMaterial({ opacity: 2 }), 'invalid-value', /opacity/)
  refuses(() => spawn(bitecs.createWorld(), {}), 'invalid-value', /world/)
})

test('a full world refuses more, by spawn or by plain bitecs, and takes more once there is room', () => {
  const world = createWorld({ capacity: 3 })
  const { Transform3D } = world.components
  const ids = [1, 2, 3].map(() => spawn(world, { transform3D: {} }))
  refuses(() => spawn(world, {}), 'world-full', /capacity/)
  assert.is(getAllEntities(world).length, 3)
  const extra = addEntity(world)
  refuses(() => addComponent(world, extra, Transform3D), 'world-full')
  assert.not(hasComponent(world, extra, Transform3D))
  assert.is(bitecs.query(world, [Transform3D]).length, 3)
  despawn(world, ids[1])
  assert.is(spawn(world, { transform3D: {} }), ids[1])
})

test('addComponent gives defaults, and set validates and changes only what it is given', () => {
  const world = createWorld()
  const { Transform4D } = world.components
  const eid = addEntity(world)
  refuses(() => addComponent(world, eid, set(Transform4D, { scale: [1] })), 'invalid-value')
  assert.not(hasComponent(world, eid, Transform4D), 'a refused add is undone')
  addComponent(world, eid, Transform4D)
  refuses(() => setComponent(world, eid, Transform4D, { position: [5, 5, 5, 5], scale: [1] }), 'invalid-value')
  assert.ok(hasComponent(world, eid, Transform4D), 'a refused change keeps the component')
  setComponent(world, eid, Transform4D, { scale: 2 })
  setComponent(world, eid, Transform4D, { position: [1, 0, 0, 0] })
  step(world, 0)
  near(toWorld(world, eid, [0, 0, 0, 1]), [1, 0, 0, 2])
})

test("a game's own add hook sees the spawned values", () => {
  const world = createWorld()
  const seen = []
  const { Camera } = world.components
  bitecs.observe(world, bitecs.onAdd(Camera), (eid) => seen.push(Camera.focus[eid]))
  spawn(world, { camera: { focus: 7 } })
  assert.equal(seen, [7])
})

test('a reused id has defaults, no old parent and no old mesh', () => {
  const world = createWorld()
  const { Mesh, Transform3D } = world.components
  spawn(world, { transform3D: { position: [0, 0, 20] }, camera: {} })
  const parent = spawn(world, { transform3D: { position: [1, 0, 0] } })
  const old = spawn(world, { transform3D: { scale: 3 }, mesh: { shape }, parent })
  step(world, 0)
  removeEntity(world, old)
  assert.not(Mesh.shape[old] ?? Mesh.material[old])
  const eid = addEntity(world, Transform3D)
  assert.is(eid, old)
  near(toWorld(world, eid, [1, 1, 1, 1]), [1, 1, 1, 1])
  step(world, 0)
  near(toWorld(world, eid, [1, 1, 1, 1]), [1, 1, 1, 1])
  assert.is(parentOf(world, eid), null)
  assert.is(world.frame.stats.drawn, 0)
})

test('two worlds that each hold entity 1 do not affect each other', () => {
  const [a, b] = [createWorld(), createWorld()]
  for (const world of [a, b]) assert.is(spawn(world, { transform4D: {}, mesh: { shape } }), 1)
  a.components.Transform4D.position[7] = 9
  a.components.Mesh.material[1].opacity = 0.5
  step(a, 0)
  step(b, 0)
  near(toWorld(a, 1, ORIGIN), [0, 0, 0, 9])
  near(toWorld(b, 1, ORIGIN), ORIGIN)
  assert.is(b.components.Mesh.material[1].opacity, 1)
})

test('a child that moved from A to B outlives A, and goes with B', () => {
  const world = createWorld()
  const [a, b] = [1, 2].map((x) => spawn(world, { transform3D: { position: [x, 0, 0] } }))
  const c = spawn(world, { transform3D: {}, parent: a })
  setParent(world, c, b)
  removeEntity(world, a)
  step(world, 0)
  assert.is(parentOf(world, c), b)
  near(toWorld(world, c, ORIGIN), [2, 0, 0, 0])
  removeEntity(world, b)
  assert.not(entityExists(world, c))
})

test('a parent cycle is refused and changes nothing', () => {
  const world = createWorld()
  const a = spawn(world, { transform3D: {} })
  const c = spawn(world, { parent: spawn(world, { parent: a }) })
  refuses(() => setParent(world, a, c), 'parent-cycle')
  refuses(() => setParent(world, c, c), 'parent-cycle')
  assert.is(parentOf(world, a), null)
})

test('a chain 16,000 deep is placed and removed without recursion', () => {
  const world = createWorld()
  const root = spawn(world, { transform3D: {} })
  let last = root
  for (let i = 0; i < 16_000; i++) last = spawn(world, { transform3D: { position: [1, 0, 0] }, parent: last })
  step(world, 0)
  near(toWorld(world, last, ORIGIN), [16_000, 0, 0, 0])
  despawn(world, root)
  assert.is(getAllEntities(world).length, 0)
})

test('removing a leaf from a wide tree reads only the links next to it', async () => {
  const { storeOf } = await import('../../ecs/store.js')
  const world = createWorld()
  const root = spawn(world, { transform3D: {} })
  const leaves = Array.from({ length: 16_000 }, () => spawn(world, { transform3D: {}, parent: root }))
  const store = storeOf(world)
  let reads = 0
  for (const links of ['parent', 'firstChild', 'nextSibling', 'previousSibling']) {
    const get = (target, key) => {
      reads++
      return target[key]
    }
    store[links] = new Proxy(store[links], { get, set: (target, key, value) => Reflect.set(target, key, value) })
  }
  despawn(world, leaves[8000])
  assert.ok(reads > 0 && reads < 20, `${reads} reads`)
})

test.run()
