// Glome's calls mixed with plain bitecs, and made at awkward moments.
import { addComponent, addEntity, getAllEntities, observe, onAdd, query } from 'bitecs'
import * as glome from 'glome'
import { test } from 'uvu'
import * as assert from 'uvu/assert'
import { near, refuses } from '../support/near.js'

const { addSystem, despawn, frameEntities, raycast, spawn, step, tesseract, toScreen, toWorld } = glome
const shape = tesseract()
const ORIGIN = [0, 0, 0, 0]

function scene() {
  const world = glome.createWorld()
  const camera = spawn(world, { transform4D: { position: [0, 0, 5, 0] }, camera: {} })
  step(world, 0)
  return { world, camera, ...world.components }
}

test('what is spawned or refreshed after the transform system is in its place in that same frame', () => {
  const { world, Transform4D } = scene()
  const once = (action) => {
    const added = addSystem(world, action, { stage: 'afterTransform' })
    step(world, 0)
    added.remove()
  }
  let eid
  once(() => {
    eid = spawn(world, { transform4D: { position: [1, 0, 0, 0] }, mesh: { shape }, static: true })
    spawn(world, { transform4D: { position: [99, 0, 0, 0] }, mesh: { shape } })
  })
  assert.equal(world.frame.stats, { drawn: 1, culled: 1 })
  once(() => {
    Transform4D.position[eid * 4] = 50
    glome.refresh(world, eid)
  })
  near(toWorld(world, eid, ORIGIN), [50, 0, 0, 0])
  assert.equal(world.frame.stats, { drawn: 0, culled: 2 })
})

test('a query loop that casts rays and despawns visits every entity', () => {
  const { world, Spin } = scene()
  for (let i = 0; i < 10; i++) spawn(world, { mesh: { shape }, spin: {} })
  let hits = 0
  for (const eid of query(world, [Spin])) {
    if (raycast(world, [0, 0, 0, 3], [0, 0, 0, -1])) hits++
    despawn(world, eid)
  }
  assert.is(hits, 10)
  assert.is(raycast(world, [0, 0, 0, 3], [0, 0, 0, -1]), null)
})

test('queries meet a static entity as it was frozen', () => {
  const { world, Mesh } = scene()
  const eid = spawn(world, { mesh: { shape }, static: true })
  step(world, 0)
  Mesh.shape[eid] = glome.hyperbox({ size: 3 })
  const distance = () => {
    step(world, 0)
    return raycast(world, [0, 0, 0, 3], [0, 0, 0, -1]).distance
  }
  near(distance(), 2.5)
  glome.refresh(world, eid)
  near(distance(), 1.5)
})

test('a static entity with mesh.wPerspective comes into view when its shape grows', () => {
  const { world } = scene()
  const line = glome.createShape({
    positions: [
      [0, 0, 0],
      [1, 0, 0],
    ],
    edges: [[0, 1]],
  })
  spawn(world, { transform3D: { position: [20, 0, 0] }, mesh: { shape: line, wPerspective: 0.01 }, static: true })
  step(world, 0)
  assert.is(world.frame.stats.drawn, 0)
  glome.updateShape(line, {
    positions: [
      [0, 0, 0],
      [-20, 0, 0],
    ],
  })
  step(world, 0)
  assert.is(world.frame.stats.drawn, 1)
})

test("spawn keeps its values when a game's observer adds a component, and undoes itself when one throws", () => {
  const { world, Camera, Fly, Orbit, Spin } = scene()
  observe(world, onAdd(Camera), (eid) => addComponent(world, eid, Fly))
  const flyer = spawn(world, { camera: {}, fly: { moveSpeed: 9, damping: 7 } })
  assert.is(Fly.moveSpeed[flyer], 9)
  assert.is(Orbit.damping[addEntity(world, Orbit)], 0.04)
  const before = getAllEntities(world)
  observe(world, onAdd(Spin), () => {
    throw new Error('refused by the game')
  })
  assert.throws(() => spawn(world, { spin: {} }), /refused by the game/)
  assert.equal(getAllEntities(world), before)
})

test('a wrong value written while running is reported by name', () => {
  const mistakes = [
    [({ material }) => Object.assign(material, { emissive: 0xff0000 }), /material\.emissive/],
    [({ material }) => Object.assign(material, { edgeColor: 'red' }), /material\.edgeColor/],
    [({ material }) => Object.assign(material, { ramp: [] }), /material\.ramp/],
    [({ Stereo, eye }) => Object.assign(Stereo.output, { [eye]: 'anaglph' }), /Stereo\.output/],
    [({ Camera, eye }) => Camera.fov.set([60], eye), /Camera\.fov.*radians/],
  ]
  for (const [write, message] of mistakes) {
    const parts = { ...scene(), material: glome.createMaterial() }
    spawn(parts.world, { mesh: { shape, material: parts.material } })
    write({ ...parts, eye: spawn(parts.world, { camera: {}, stereo: {} }) })
    refuses(() => step(parts.world, 0), 'invalid-value', message)
  }
})

test("a new camera on a reused id has nothing of the old one's view", () => {
  const { world, camera } = scene()
  despawn(world, camera)
  assert.is(toScreen(world, spawn(world, { camera: {} }), ORIGIN), null)
})

test('framing fits entities with mesh.wPerspective or shear, even before the canvas has a size', () => {
  const tilted = glome.rotor.between([], [1, 1, 1, 1], [0, 1, 0, 0])
  const cases = [
    [{ position: [0, 0, 0, 0.7] }, 0.5],
    [{ scale: 1.6 }, 0.5],
    [{ position: [1, 0, 0, -10] }, 0.5],
    [{ rotation: tilted }, 0, [1, 10, 1, 1]],
  ]
  for (const [transform4D, wPerspective, scale = 1] of cases) {
    const { world, camera } = scene()
    const parent = spawn(world, { transform4D: { scale } })
    const eid = spawn(world, { transform4D, mesh: { shape, wPerspective }, parent })
    Object.assign(world.frame, { width: 0, height: 0 })
    frameEntities(world, camera, [eid])
    Object.assign(world.frame, { width: 600, height: 600 })
    step(world, 0)
    const reaches = Array.from({ length: 16 }, (_, i) => {
      const [x, y] = toScreen(world, camera, toWorld(world, eid, shape.positions.subarray(i * 4, i * 4 + 4)))
      return Math.hypot(x - 300, y - 300) / 300
    })
    assert.ok(Math.max(...reaches) < 1 && Math.max(...reaches) > 0.4, `${Math.max(...reaches)}`)
  }
})

test('the section of a box is one square outline', () => {
  assert.equal(glome.sectionOf(glome.box(), [0, 1, 0, 0]).counts, { vertices: 4, edges: 4, faces: 0, cells: 0 })
})

test.run()
