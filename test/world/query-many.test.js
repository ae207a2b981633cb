// Worlds with enough meshes to have a tree over their bounds.
import { addComponent, entityExists, hasComponent, removeComponent, set } from 'bitecs'
import * as glome from 'glome'
import { test } from 'uvu'
import * as assert from 'uvu/assert'
import { pointsOf } from '../shapes/support-4d.js'
import { minus } from '../support/brute-force.js'
import { near, randomAngles, seeded } from '../support/near.js'

const { affine4, createWorld, despawn, pick, raycast, spawn, step, tesseract, toWorld, vec4 } = glome
const AXES = [0, 1, 2, 3]

/** Gives the distance along a ray to the nearest of some entities, whose shapes are all cubes round their origins. */
function scannerOf(world, entities, options) {
  const cubes = entities.map((eid) => {
    const origin = toWorld(world, eid, [0, 0, 0, 0], options)
    const axes = AXES.flatMap((axis) => minus(toWorld(world, eid, [0, 0, 0, 0].with(axis, 1), options), origin))
    return { fromWorld: affine4.invert([], [...axes, ...origin]), half: world.components.Mesh.shape[eid].radius / 2 }
  })
  return (origin, direction) =>
    cubes.reduce((best, { fromWorld, half }) => {
      const from = affine4.transformPoint([], fromWorld, origin)
      const run = affine4.transformVector([], fromWorld, direction)
      const enters = Math.max(...AXES.map((i) => (-half * Math.sign(run[i]) - from[i]) / run[i]))
      const leaves = Math.min(...AXES.map((i) => (half * Math.sign(run[i]) - from[i]) / run[i]))
      return enters <= leaves && leaves >= 0 ? Math.min(best, enters >= 0 ? enters : leaves) : best
    }, 999)
}

function gameOf(seed) {
  const random = seeded(seed)
  const world = createWorld({ capacity: 1024 })
  const { Mesh, Static, Transform3D, Transform4D } = world.components
  const shapes = [tesseract(), tesseract(), tesseract()]
  const somewhere = (reach) => AXES.map(() => random(-reach, reach))
  const oneOf = (list) => list[Math.floor(random(0, list.length))]
  const eye = spawn(world, { transform4D: { position: [0, 0, 25, 0] }, camera: { wPerspective: 0.02 } })
  const isStatic = (eid) => hasComponent(world, eid, Static)
  let entities = []
  const living = () => {
    entities = [...new Set(entities)].filter((eid) => entityExists(world, eid))
    return entities
  }
  const add = () => {
    const parent = random(0, 1) < 0.3 ? oneOf(living()) : undefined
    const [x, y, z, w] = somewhere(parent ? 1 : 8)
    const transform4D = { position: [x, y, z, w], rotation: randomAngles(random), scale: random(0.6, 1.2) }
    const transform3D = { position: [z, x, y], scale: [1, 1.2, 0.8] }
    const transforms = oneOf([{ transform4D }, { transform4D }, { transform3D }, { transform3D, transform4D }])
    const stays = random(0, 1) < 0.4 && (!parent || isStatic(parent))
    entities.push(spawn(world, { ...transforms, parent, static: stays, mesh: { shape: oneOf(shapes) } }))
  }
  const shift = (eid, reach) => {
    if (isStatic(eid)) return
    Transform4D.position[eid * 4 + oneOf(AXES)] += random(-reach, reach)
    Transform3D.position[eid * 3] += random(-reach, reach)
  }
  const changes = [
    () => Array.from({ length: 6 }, add),
    () => Array.from({ length: 3 }, () => despawn(world, oneOf(living()))),
    () => living().map((eid) => shift(eid, 1)),
    () => living().map((eid) => eid % 16 === 0 && shift(eid, 6)),
    () => glome.turn(world, oneOf(living()), { xy: 2 }),
    () => glome.move(world, oneOf(living().filter(isStatic)), [5, 0, 0, 0]),
    () => {
      const shape = oneOf(shapes)
      const scale = random(0.5, 3) / shape.radius
      glome.updateShape(shape, { positions: pointsOf(shape).map((point) => vec4.scale([], point, scale)) })
    },
    () => {
      const eid = oneOf(living().filter((each) => !isStatic(each)))
      if (hasComponent(world, eid, Mesh)) removeComponent(world, eid, Mesh)
      else addComponent(world, eid, set(Mesh, { shape: oneOf(shapes) }))
    },
  ]
  for (let i = 0; i < 300; i++) add()

  /** Most rays are aimed at an entity, so that a box that is out of date would show. */
  function check(rays, options, label) {
    const meshes = living().filter((eid) => hasComponent(world, eid, Mesh))
    const aims = Array.from({ length: rays }, () => toWorld(world, oneOf(meshes), somewhere(0.6), options))
    const casts = aims.map((aim) => {
      const origin = vec4.add([], aim, somewhere(4))
      const direction = vec4.normalize([], minus(aim, origin))
      return { origin, direction, found: raycast(world, origin, direction, options)?.distance ?? 999 }
    })
    const scan = scannerOf(world, meshes, options)
    for (const { origin, direction, found } of casts) near(found, scan(origin, direction), 1e-3, label)
  }
  return { world, eye, random, check, change: () => oneOf(changes)() }
}

test('in a game that spawns, despawns, moves and reshapes, rays find what a scan does, between steps too', () => {
  for (const seed of [1, 2]) {
    const { world, check, change } = gameOf(seed)
    for (let round = 0; round < 40; round++) {
      const rays = round % 10 < 5 ? 1 : 30
      for (let i = 0; i < 3; i++) change()
      if (round % 3 === 0) check(rays, {}, `seed ${seed}, before step ${round}`)
      if (round % 8 === 0) check(8, { current: true }, `seed ${seed}, current before step ${round}`)
      step(world, 0)
      if (round % 7 < 5) check(rays, {}, `seed ${seed}, after step ${round}`)
    }
  }
})

test('a pick through the tree is the pick that a scan of the current poses gives', () => {
  const { world, eye, random, change } = gameOf(3)
  let hits = 0
  for (let round = 0; round < 12; round++) {
    change()
    world.components.Camera.section[eye] = round & 1
    step(world, 0)
    for (let i = 0; i < 12; i++) {
      const pixel = [random(250, 550), random(150, 450)]
      const [kept, scanned] = [false, true].map((current) => pick(world, eye, pixel, { current }))
      assert.is(kept?.entity, scanned?.entity)
      hits += Number(kept !== null)
    }
  }
  assert.ok(hits > 30)
})

function row() {
  const world = createWorld({ capacity: 256 })
  const mesh = { shape: tesseract() }
  const entities = Array.from({ length: 200 }, (_, i) =>
    spawn(world, { transform4D: { position: [10 * i, 0, 0, 0] }, mesh }),
  )
  step(world, 0)
  /** Often enough for the tree to be used, and not just scanned. */
  const cast = (x, options) =>
    Array.from({ length: 40 }, () => raycast(world, [x, 9, 0, 0], [0, -1, 0, 0], options)?.entity).at(-1)
  return { world, entities, cast }
}

test('hiding a mesh or changing its layers shows at once, and a larger shape or a spoilt transform after a step', () => {
  const { world, entities, cast } = row()
  const { Mesh, Transform4D } = world.components
  const eid = entities[5]
  assert.equal([cast(50), cast(53)], [eid, undefined])
  Mesh.visible[eid] = 0
  Mesh.layers[eid] = 4
  assert.equal([cast(50), cast(50, { includeInvisible: true, layers: 4 })], [undefined, eid])
  Mesh.visible[eid] = 1
  Mesh.shape[eid] = glome.hyperbox({ size: 8 })
  assert.is(cast(53, { current: true }), eid)
  step(world, 0)
  assert.is(cast(53), eid)
  for (const x of [Number.NaN, 50]) {
    Transform4D.position[eid * 4] = x
    step(world, 0)
    assert.equal([cast(50), cast(60)], [x ? eid : undefined, entities[6]])
  }
})

test('a wide point is picked far from the bounds of its entity', () => {
  const { world } = row()
  const material = glome.createMaterial({ pointSize: 60 })
  const shape = glome.createShape({ positions: [[0, 0, 0]] })
  const eid = spawn(world, { transform4D: { position: [0, 50, 0, 0] }, mesh: { shape, material } })
  const eye = spawn(world, { transform4D: { position: [0, 50, 5, 0] }, camera: {} })
  step(world, 0)
  assert.equal([pick(world, eye, [428, 300])?.entity, pick(world, eye, [432, 300])], [eid, null])
})

test.run()
