// A game does anything to any entity at any time. What reaches the GPU must always be the world as its columns have it.
import { addComponent, entityExists, hasComponent, query, removeComponent, setComponent } from 'bitecs'
import {
  box,
  createWorld,
  despawn,
  parentOf,
  refresh,
  setParent,
  spawn,
  step,
  tesseract,
  toScreen,
  toWorld,
} from 'glome'
import { addSystem } from 'glome/core'
import { test } from 'uvu'
import * as assert from 'uvu/assert'
import { createInstanceReader } from '../support/instances.js'
import { near, randomAngles, seeded } from '../support/near.js'

const SHAPES = [box({ size: 0.5 }), tesseract()]
const PROBE = [0.2, -0.2, 0.1, 0]

function createGame(random) {
  const world = createWorld({ capacity: 3000 })
  const camera = spawn(world, { transform4D: { position: [0, 0, 14, 0] }, camera: {} })
  const { Transform3D, Transform4D, Mesh, Static } = world.components
  const choose = (list) => list[Math.floor(random(0, list.length))]
  const chance = (part) => random(0, 1) < part
  const poseOf = (size) => ({
    position: Array.from({ length: size }, (_, i) => random(-1, 1) * (i < 2 ? 7 : 1)),
    rotation: randomAngles(random, size === 3 ? ['xy', 'yz', 'xz'] : undefined),
    scale: Array.from({ length: size }, () => random(0.5, 1.1) * choose([1, 1, -1])),
  })
  let born = 0
  // Its red is its name, since instances carry no id.
  const meshInit = () => ({ shape: choose(SHAPES), color: [++born / 65536, 0, 0, 1] })
  let living = []
  const isStatic = (eid) => hasComponent(world, eid, Static)
  const hasTransform = (eid) => hasComponent(world, eid, Transform3D) || hasComponent(world, eid, Transform4D)
  const isUnder = (eid, above) => eid !== null && (eid === above || isUnder(parentOf(world, eid), above))
  const toggle = (component, init) => (eid) => {
    if (hasComponent(world, eid, component)) removeComponent(world, eid, component)
    else if (component !== Mesh || hasTransform(eid)) setComponent(world, eid, component, init())
  }

  function add(near) {
    const parent = near && chance(0.3) && hasTransform(near) ? near : null
    const init = choose([{ transform3D: poseOf(3) }, { transform3D: poseOf(3) }, { transform4D: poseOf(4) }])
    if (chance(0.2)) Object.assign(init, { transform3D: poseOf(3), transform4D: poseOf(4) })
    if (chance(0.9)) init.mesh = { ...meshInit(), wPerspective: chance(0.1) ? 0.2 : 0 }
    const eid = spawn(world, { ...init, parent, static: chance(0.2) && (!parent || isStatic(parent)) })
    living.push(eid)
    return eid
  }

  const edits = [
    add,
    add,
    add,
    (eid) => toWorld(world, add(eid), PROBE),
    (eid) => despawn(world, eid),
    (eid) => despawn(world, eid),
    (eid) => hasComponent(world, eid, Transform3D) && setComponent(world, eid, Transform3D, poseOf(3)),
    (eid) => hasComponent(world, eid, Transform4D) && setComponent(world, eid, Transform4D, poseOf(4)),
    (eid) => hasComponent(world, eid, Mesh) && setComponent(world, eid, Mesh, meshInit()),
    (eid) => Object.assign(Mesh.color, { [eid * 4 + 3]: choose([0.5, 1]) }),
    (eid) => Object.assign(Mesh.wPerspective, { [eid]: choose([0, 0.1, 0.2]) }),
    (eid) => Object.assign(Mesh.visible, { [eid]: choose([0, 1]) }),
    toggle(Transform3D, () => poseOf(3)),
    toggle(Transform4D, () => poseOf(4)),
    toggle(Mesh, meshInit),
    (eid) => removeComponent(world, eid, Static),
    (eid) => parentOf(world, eid) === null && hasTransform(eid) && addComponent(world, eid, Static),
    (eid, other) => {
      const fits = hasTransform(other) && !isUnder(other, eid) && (isStatic(other) || !isStatic(eid))
      if (hasTransform(eid)) setParent(world, eid, fits && chance(0.7) ? other : null)
    },
  ]

  function edit(count, among = edits) {
    for (let i = 0; i < count; i++) {
      const eid = choose(living)
      choose(among)(eid, choose(living))
      if (entityExists(world, eid)) refresh(world, eid)
      living = living.filter((each) => entityExists(world, each))
    }
  }
  for (let i = 0; i < 500; i++) add(living.at(-1))
  // More than a page of one parent's children, which are culled in its frame.
  const mother = spawn(world, { transform3D: {}, transform4D: { scale: 2 } })
  for (let i = 0; i < 600; i++) spawn(world, { transform3D: poseOf(3), mesh: meshInit(), parent: mother })
  addSystem(world, () => chance(0.5) && setComponent(world, mother, Transform4D, poseOf(4)))
  living.push(...Array.from({ length: 100 }, (_, i) => mother + 1 + i))
  const shown = () => query(world, [Mesh]).filter((eid) => Mesh.visible[eid])
  return { world, camera, edit, shown, spawnOrDespawn: edits.slice(0, 6) }
}

for (const seed of [1, 2]) {
  test(`every mesh in view is sent once, where it stands, after any edits (seed ${seed})`, () => {
    const { world, camera, edit, shown, spawnOrDespawn } = createGame(seeded(seed))
    const { color } = world.components.Mesh
    const read = createInstanceReader(world)
    addSystem(world, () => edit(seed === 1 ? 3 : 0, spawnOrDespawn), { stage: 'afterTransform' })
    for (let round = 0; round < 15; round++) {
      edit([150, 12, 1, 0, 1][round % 5])
      if (round % 3 === 0) world.components.Transform4D.position[camera * 4] = round % 4
      step(world, 0)
      const [{ opaque, translucent }] = world.frame.views
      const sent = [...opaque, ...translucent].flatMap(read)
      const byName = new Map(sent.map((instance) => [instance.color[0], instance]))
      assert.is(byName.size, sent.length, 'none twice')
      assert.ok(world.frame.stats.drawn > 100 && world.frame.stats.culled > 20, JSON.stringify(world.frame.stats))
      for (const eid of shown()) {
        const expected = toWorld(world, eid, PROBE, { current: true })
        near(toWorld(world, eid, PROBE), expected, 1e-4, `the last step's place of ${eid}, in round ${round}`)
        const instance = byName.get(color[eid * 4])
        byName.delete(color[eid * 4])
        const [x, y] = toScreen(world, camera, expected) ?? []
        if (x > 0 && x < 800 && y > 0 && y < 600) assert.ok(instance, `${eid} is in view, in round ${round}`)
        if (!instance) continue
        near(instance.toWorld(PROBE), expected, 1e-4, `${eid}, in round ${round}`)
        assert.is(instance.color[3], color[eid * 4 + 3])
      }
      assert.is(byName.size, 0, 'none that is hidden or gone')
    }
  })
}

test('a small world with entities of every kind outgrows its first tables, and loses nothing', () => {
  const world = createWorld({ capacity: 40 })
  spawn(world, { transform3D: { position: [0, 0, 30] }, camera: {} })
  const [first, read, expected] = [world.frame.tables.colors, createInstanceReader(world), []]
  for (let kind = 0; kind < 16; kind++) {
    const [transform3D, transform4D] = [1, 2].map((bit) => (kind & bit ? {} : undefined))
    const isStatic = (kind & 4) > 0
    const parent = spawn(world, { transform3D, transform4D, static: isStatic, light: { intensity: 0 } })
    const position = [kind / 2, 0, 0]
    const pose = kind & 8 ? { transform3D: { position } } : { transform4D: { position: [...position, 0] } }
    spawn(world, { transform3D, transform4D, ...pose, parent, static: isStatic, mesh: { shape: SHAPES[0] } })
    expected.push(kind / 2)
    step(world, 0)
    const sent = world.frame.views[0].opaque.flatMap(read).map((instance) => instance.toWorld([0, 0, 0, 0])[0])
    assert.equal(sent.sort(), expected)
  }
  assert.is.not(world.frame.tables.colors, first)
})

test('the tables do not grow while as many entities go as come', () => {
  const world = createWorld()
  const init = (i) => ({ transform3D: {}, mesh: { shape: SHAPES[0] }, static: i % 2 === 0 })
  const family = (i) => parentOf(world, spawn(world, { ...init(i), parent: spawn(world, init(i)) }))
  const roots = Array.from({ length: 100 }, (_, i) => family(i))
  const pagesAfter = (rounds) => {
    for (let i = 0; i < rounds; i++) {
      despawn(world, roots.shift())
      roots.push(family(i))
      toWorld(world, roots.at(-1), PROBE)
      step(world, 0)
    }
    return world.frame.tables.lengths.length
  }
  assert.is(pagesAfter(10), pagesAfter(1000))
})

test.run()
