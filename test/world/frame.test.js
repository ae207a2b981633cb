import { addComponent, removeComponent } from 'bitecs'
import {
  createMaterial,
  createShape,
  createWorld,
  despawn,
  refresh,
  spawn,
  step,
  tesseract,
  toScreen,
  toWorld,
} from 'glome'
import { test } from 'uvu'
import * as assert from 'uvu/assert'
import { FrameWatch } from '../../engine/frame-watch.js'
import { createInstanceReader } from '../support/instances.js'
import { near, randomAngles, refuses, seeded } from '../support/near.js'

const shape = tesseract()

function scene(camera = {}, capacity = 4096) {
  const world = createWorld({ capacity })
  const eye = spawn(world, { transform4D: { position: [0, 0, 10, 0] }, camera })
  return { world, eye, counts: (pass = 'opaque') => world.frame.views[0][pass].map((draw) => draw.count) }
}

test('entities that share a shape and a material share a draw, with 3D and 4D transforms alike', () => {
  const { world, counts } = scene()
  spawn(world, { transform3D: {}, mesh: { shape } })
  spawn(world, { transform4D: {}, mesh: { shape, color: [1, 0, 0] } })
  const last = spawn(world, { transform3D: {}, transform4D: {}, mesh: { shape } })
  step(world, 0)
  assert.equal(counts(), [3])
  world.components.Mesh.material[last] = createMaterial({ edges: true })
  step(world, 0)
  assert.equal(counts(), [2, 1, 1])
  world.components.Mesh.color[last * 4 + 3] = 0.5
  step(world, 0)
  assert.equal([counts(), counts('translucent')], [[2], [1, 1]])
  // It is no longer cut in a section, so it cannot stay with the others.
  world.components.Mesh.wPerspective[last - 1] = 0.3
  step(world, 0)
  assert.equal(counts(), [1, 1])
})

test('culling drops what is out of view, and never an entity with a vertex on screen', () => {
  const random = seeded(5)
  const spot = (size) => Array.from({ length: size }, () => random(-9, 9))
  const cube = createShape({
    positions: [
      [1, 1, 1],
      [-1, 1, -1],
      [1, -1, -1],
    ],
    faces: [[0, 1, 2]],
  })
  let culled = 0
  for (let i = 0; i < 1500; i++) {
    const world = createWorld({ capacity: 4 })
    const camera = spawn(world, {
      transform4D: { rotation: randomAngles(random) },
      camera: { wPerspective: random(0, 0.2), orthographic: i % 5 === 0 },
    })
    const parent =
      i % 2 ? spawn(world, { [i % 4 > 1 ? 'transform3D' : 'transform4D']: { scale: random(0.1, 2) } }) : null
    const transform3D = i % 3 ? { position: spot(3), scale: random(0.05, 3) } : undefined
    const transform4D = i % 3 === 1 ? undefined : { position: spot(4), rotation: randomAngles(random), scale: spot(4) }
    const mesh = { shape: i % 7 < 2 ? cube : shape, wPerspective: i % 11 ? 0 : 0.04 }
    const eid = spawn(world, { transform3D, transform4D, mesh, parent, static: !parent && i % 4 === 0 })
    step(world, 0)
    if (world.frame.stats.drawn) continue
    culled++
    for (let at = 0; at < mesh.shape.positions.length; at += 4) {
      const pixel = toScreen(world, camera, toWorld(world, eid, mesh.shape.positions.subarray(at, at + 4)))
      assert.not(pixel && pixel[0] > 0 && pixel[0] < 800 && pixel[1] > 0 && pixel[1] < 600, `case ${i}`)
    }
  }
  assert.ok(culled > 300, `only ${culled} were culled`)
})

test('a stereo view draws what either eye sees, once', () => {
  const world = createWorld()
  const stereo = { output: 'anaglyph', separation: 4, convergence: 1000 }
  const camera = spawn(world, { transform3D: { position: [0, 0, 5] }, camera: {}, stereo })
  const dot = createShape({ positions: [[0, 0, 0]] })
  const material = createMaterial({ pointSize: 1e-6 })
  const random = seeded(8)
  const eyesOn = Array.from({ length: 700 }, () => [random(-9, 9), random(-4, 4), 0, 0]).map((point) => {
    spawn(world, { transform3D: { position: point.slice(0, 3) }, mesh: { shape: dot, material } })
    step(world, 0)
    const pixels = ['left', 'right'].map((side) => toScreen(world, camera, point, side))
    return pixels.map(([x, y]) => Number(x > 0 && x < 800 && y > 0 && y < 600)).join('')
  })
  assert.equal([...new Set(eyesOn)].sort(), ['00', '01', '10', '11'])
  assert.is(world.frame.stats.drawn, eyesOn.filter((eyes) => eyes !== '00').length)
})

test('a 3D entity that shares a draw with 4D ones is sent with its present map', () => {
  const { world } = scene()
  const flat = spawn(world, { transform3D: { scale: [2, 3, 4] }, mesh: { shape } })
  spawn(world, { transform4D: {}, mesh: { shape } })
  for (const x of [1, -1]) {
    world.components.Transform3D.position[flat * 3] = x
    step(world, 0)
    const [sent] = world.frame.views[0].opaque.flatMap(createInstanceReader(world))
    near(sent.toWorld([1, 2, 3, 4]), [2 + x, 6, 12, 4], 0)
  }
})

test('small batches of one material share a program, however their members are placed, and a large one keeps its own', () => {
  const { world } = scene()
  const parent = spawn(world, { transform3D: {} })
  for (const init of [{ transform3D: {} }, { transform4D: {} }, { transform3D: {}, parent }]) {
    spawn(world, { ...init, mesh: { shape: tesseract() } })
  }
  for (let i = 0; i < 200; i++) spawn(world, { transform3D: {}, mesh: { shape } })
  step(world, 0)
  const [first, ...others] = world.frame.views[0].opaque.map((draw) => draw.features)
  assert.equal(
    others.map((features) => features === first),
    [true, true, false],
  )
})

test('a NaN written into a column spoils that entity alone, until it is mended', () => {
  const columns = [
    ['Transform4D', 'position', 4],
    ['Transform4D', 'rotation', 8],
    ['Transform4D', 'scale', 4],
    ['Transform3D', 'position', 3],
    ['Transform3D', 'rotation', 4],
    ['Mesh', 'wPerspective', 1],
  ]
  for (const [name, field, size] of columns) {
    const { world, counts } = scene()
    const transform = name === 'Transform3D' ? { transform3D: {} } : {}
    const [, victim] = [0, 1, 2].map(() => spawn(world, { ...transform, mesh: { shape } }))
    const child = spawn(world, { transform3D: {}, parent: victim })
    const column = world.components[name][field]
    const before = column[victim * size]
    column[victim * size] = Number.NaN
    step(world, 0)
    assert.equal(counts(), [2], `${name}.${field}`)
    const sent = world.frame.views[0].opaque.flatMap(createInstanceReader(world))
    assert.ok(sent.flatMap((instance) => instance.toWorld([1, 2, 3, 4])).every(Number.isFinite))
    column[victim * size] = before
    step(world, 0)
    assert.equal(counts(), [3])
    near(toWorld(world, child, [1, 2, 3, 4]), [1, 2, 3, 4])
  }
})

test('a spoilt camera drops its own view alone', () => {
  const { world, eye } = scene()
  const other = spawn(world, { camera: {} })
  world.components.Transform4D.position[eye * 4] = Number.NaN
  step(world, 0)
  assert.equal(
    world.frame.views.map((view) => view.camera),
    [other],
  )
})

test('something that is no shape, written into the column, is reported by entity', () => {
  const { world } = scene()
  const eid = spawn(world, { mesh: { shape } })
  world.components.Mesh.shape[eid] = [shape]
  refuses(() => step(world, 0), 'invalid-value', /Mesh\.shape\[2\]/)
})

test('a frame counts as changed only when something in view has changed', () => {
  const { world } = scene()
  const parent = spawn(world, { transform4D: {} })
  const [seen, unseen] = [0, 99].map((x) => spawn(world, { transform4D: { position: [x, 0, 0, 0] }, mesh: { shape } }))
  spawn(world, { mesh: { shape }, parent })
  const { Transform4D, Mesh } = world.components
  const watch = new FrameWatch()
  const changesBy = (column, at) => {
    column[at] += 0.25
    step(world, 0)
    return !watch.isUnchanged(world.frame)
  }
  changesBy([], 0)
  for (const column of [Transform4D.position, Transform4D.scale, Mesh.color]) {
    assert.equal([changesBy(column, seen * 4), changesBy([], 0), changesBy(column, unseen * 4)], [true, false, false])
  }
  assert.ok(changesBy(Transform4D.rotation, seen * 8))
  assert.ok(changesBy(Transform4D.rotation, parent * 8))
  assert.not(changesBy([], 0))
})

test('a static entity is frozen until refresh, and moves again without the tag', () => {
  const { world, counts } = scene()
  const { Transform4D, Static } = world.components
  const parent = spawn(world, { static: true, spin: { xy: 1 } })
  const eid = spawn(world, { mesh: { shape }, parent, static: true })
  step(world, 1)
  Transform4D.position[parent * 4] = 100
  step(world, 1)
  near(toWorld(world, eid, [1, 0, 0, 0]), [1, 0, 0, 0])
  assert.equal(counts(), [1])
  refresh(world, parent)
  step(world, 1)
  near(toWorld(world, eid, [1, 0, 0, 0]), [101, 0, 0, 0])
  assert.equal(counts(), [])
  removeComponent(world, parent, Static)
  Transform4D.position[parent * 4] = 0
  step(world, 0)
  assert.equal(counts(), [1])
  refuses(() => addComponent(world, eid, Static), 'missing-component', /parent must be static/)
  refuses(() => spawn(world, { parent, static: true }), 'missing-component', /parent must be static/)
  despawn(world, parent)
  step(world, 0)
  assert.equal(counts(), [])
})

test('a large static batch is culled in chunks that keep all that is in view', () => {
  const drawn = (isStatic) => {
    const { world } = scene()
    const random = seeded(6)
    for (let i = 0; i < 4000; i++) {
      spawn(world, {
        transform3D: { position: [random(-200, 200), 0, random(-5, 0)] },
        mesh: { shape },
        static: isStatic,
      })
    }
    step(world, 0)
    return world.frame.views[0].opaque.flatMap(createInstanceReader(world)).map((each) => each.toWorld([0, 0, 0, 0])[0])
  }
  const frozen = new Set(drawn(true))
  const inView = drawn(false)
  assert.ok(inView.length > 100 && frozen.size < 1500, `${inView.length} are in view, and ${frozen.size} were drawn`)
  assert.ok(inView.every((x) => frozen.has(x)))
})

test.run()
