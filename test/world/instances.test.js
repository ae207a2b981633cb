// Only what has changed goes to the GPU. Whatever is done to a batch, what arrives there must be what was asked for.
import { setComponent } from 'bitecs'
import {
  box,
  createMaterial,
  createWorld,
  despawn,
  raycast,
  setParent,
  spawn,
  step,
  tesseract,
  toWorld,
  transformSystem,
} from 'glome'
import { test } from 'uvu'
import * as assert from 'uvu/assert'
import { IDENTITY, product, scaling, transform, translation, turns } from '../math/oracle.js'
import { createInstanceReader } from '../support/instances.js'
import { near, randomAngles, seeded } from '../support/near.js'

const COUNT = 260
const PROBE = [0.3, -0.5, 0.7, 0.2]
const FAR_AWAY = 500

/** A batch in full view, and a record of each member. A member's red is its name, since instances carry no id. */
function batchOf(size, random) {
  const world = createWorld({ capacity: 600 })
  const camera = spawn(world, { transform3D: { position: [0, 0, 30] }, camera: {} })
  const shape = size === 3 ? box() : tesseract()
  const vector = (low, high) => Array.from({ length: size }, () => random(low, high))
  const make = {
    position: () => vector(-5, 5),
    rotation: () => randomAngles(random, size === 3 ? ['xy', 'yz', 'xz'] : undefined),
    scale: () => vector(-1, 1),
  }
  const members = new Map()
  let born = 0
  function add() {
    const pose = { position: make.position(), rotation: make.rotation(), scale: make.scale() }
    const color = [++born / 1024, 0.5, 0.5, 1]
    const eid = spawn(world, { [`transform${size}D`]: pose, mesh: { shape, color } })
    members.set(eid, { pose, color, shown: true, above: IDENTITY })
  }
  for (let i = 0; i < COUNT; i++) add()
  return { world, camera, members, make, add, Transform: world.components[`Transform${size}D`] }
}

/** Where a member puts the probe. The oracle is slow, so the answer is kept with the pose. */
function placeOf({ pose, above }) {
  const [x, y, z, w = 0] = pose.position
  pose.probe ??= transform(product(translation([x, y, z, w]), turns(pose.rotation), scaling(pose.scale)), PROBE)
  return transform(above, pose.probe)
}

/** Each changes one member. Some return what undoes them. */
function editsOf({ world, camera, members, make, add, Transform }, size, random) {
  const { Mesh, Transform3D } = world.components
  const repose = (eid, fields) => {
    setComponent(world, eid, Transform, fields)
    Object.assign(members.get(eid).pose, fields, { probe: null })
  }
  const hideBy = (eid, column, at, value) => {
    const before = column[at]
    column[at] = value
    members.get(eid).shown = false
    return () => {
      column[at] = before
      members.get(eid).shown = true
    }
  }
  return {
    nothing: () => {},
    move: (eid) => repose(eid, { position: make.position() }),
    turn: (eid) => repose(eid, { rotation: make.rotation() }),
    scale: (eid) => repose(eid, { scale: make.scale() }),
    lengthenRotation: (eid) => {
      const floats = size === 3 ? 4 : 8
      for (let i = eid * floats; i < (eid + 1) * floats; i++) Transform.rotation[i] *= 1.5
    },
    recolour: (eid) => {
      members.get(eid).color[2] = Mesh.color[eid * 4 + 2] = random(0, 1)
    },
    moveCamera: () => {
      Transform3D.position[camera * 3] = random(-2, 2)
    },
    fade: (eid) => {
      const setAlpha = (alpha) => {
        members.get(eid).color[3] = Mesh.color[eid * 4 + 3] = alpha
      }
      setAlpha(0.5)
      return () => setAlpha(1)
    },
    hide: (eid) => hideBy(eid, Mesh.visible, eid, 0),
    leaveLayer: (eid) => hideBy(eid, Mesh.layers, eid, 0),
    leaveView: (eid) => hideBy(eid, Transform.position, eid * size + 1, FAR_AWAY),
    spoilPosition: (eid) => hideBy(eid, Transform.position, eid * size + 2, Number.NaN),
    spoilRotation: (eid) => hideBy(eid, Transform.rotation, eid * (size === 3 ? 4 : 8), Number.NaN),
    spoilScale: (eid) => hideBy(eid, Transform.scale, eid * size, Infinity),
    adopt: (eid) => {
      const parent = spawn(world, { transform4D: { position: [1, 2, 0, 3] } })
      setParent(world, eid, parent)
      members.get(eid).above = translation([1, 2, 0, 3])
      return () => {
        setParent(world, eid, null)
        despawn(world, parent)
        members.get(eid).above = IDENTITY
      }
    },
    bearChild: (eid) => {
      const child = spawn(world, { transform4D: {}, parent: eid })
      near(toWorld(world, child, PROBE), placeOf(members.get(eid)), 1e-4, 'a newborn child')
      return () => despawn(world, child)
    },
    replace: (eid) => {
      despawn(world, eid)
      members.delete(eid)
      return add
    },
  }
}

for (const size of [3, 4]) {
  test(`a ${size}D batch is sent as it stands after every kind of change, and after its undoing`, () => {
    const random = seeded(size)
    const batch = batchOf(size, random)
    const { world, members } = batch
    const read = createInstanceReader(world)
    const draws = () => [...world.frame.views[0].opaque, ...world.frame.views[0].translucent]
    function stepAndCheck(label) {
      step(world, 0)
      const sent = draws().flatMap(read)
      const shown = [...members.values()].filter((member) => member.shown)
      assert.is(sent.length, shown.length, label)
      const byName = new Map(sent.map((instance) => [instance.color[0], instance]))
      for (const member of shown) {
        const instance = byName.get(member.color[0])
        near(instance?.color, member.color, 1e-6, label)
        near(instance.toWorld(PROBE), placeOf(member), 1e-4, label)
      }
    }
    stepAndCheck('at first')
    for (const [name, edit] of Object.entries(editsOf(batch, size, random))) {
      const undo = edit([...members.keys()][Math.floor(random(1, COUNT - 1))])
      stepAndCheck(name)
      stepAndCheck(`a step after ${name}`)
      undo?.()
      stepAndCheck(`${name}, undone`)
      stepAndCheck(`a step after ${name}, undone`)
      assert.ok(draws().length === 1, `it is one draw again after ${name}`)
    }
  })
}

test('each view draws a batch whole or culls it, by what that view sees', () => {
  const { world, members } = batchOf(3, seeded(9))
  spawn(world, { transform3D: { position: [0, 0, 6] }, camera: {} })
  step(world, 0)
  const read = createInstanceReader(world)
  const [whole, part] = world.frame.views.map((view) => view.opaque.flatMap(read))
  assert.is(whole.length, COUNT)
  assert.ok(part.length > 20 && part.length < COUNT - 20, `${part.length} were drawn`)
  const byName = new Map([...members.values()].map((member) => [member.color[0], member]))
  for (const { color, toWorld } of [...whole, ...part]) near(toWorld(PROBE), placeOf(byName.get(color[0])), 1e-4)
})

test('pages that stay still are listed afresh when anything else decides that other members are seen', () => {
  const world = createWorld()
  const camera = spawn(world, { transform4D: { position: [0, 0, 30, 0] }, camera: { section: true } })
  const mesh = { shape: tesseract(), material: createMaterial({ ghostRange: 5 }) }
  const { Camera, Mesh, Transform4D } = world.components
  // Three pages: one in the section, one half in it and on layer 2, and one far to the side.
  const placeOf = (i) => [i < 512 ? i / 100 : 90 + i / 100, 0, 0, i >> 8 === 1 ? (i % 2) * 3 : 0]
  const members = Array.from({ length: 768 }, (_, i) =>
    spawn(world, { transform4D: { position: placeOf(i) }, mesh: { ...mesh, layers: i >> 8 === 1 ? 2 : 1 } }),
  )
  const read = createInstanceReader(world)
  const expectAfter = (edit, isSeen) => {
    edit()
    for (let i = 0; i < 2; i++) {
      step(world, 0)
      const sent = world.frame.views[0].opaque.flatMap(read).map(({ toWorld }) => toWorld([0, 0, 0, 0])[0])
      const expected = [...members.keys()].filter(isSeen).map((i) => placeOf(i)[0])
      near(sent, expected, 1e-4, String(edit))
    }
  }
  const write = (column, at, value) => () => Reflect.set(column, at, value)
  const isCut = (i) => i < 256 || (i < 512 && i % 2 === 0)
  expectAfter(() => {}, isCut)
  expectAfter(write(Mesh.visible, members[3], 0), (i) => isCut(i) && i !== 3)
  expectAfter(write(Mesh.visible, members[3], 1), isCut)
  expectAfter(write(Camera.layers, camera, 1), (i) => i < 256)
  expectAfter(write(Camera.layers, camera, 3), isCut)
  expectAfter(write(mesh.material, 'ghostOpacity', 0.5), (i) => i < 512)
  expectAfter(write(Transform4D.position, camera * 4, 96), (i) => i >= 512)
  expectAfter(write(Transform4D.position, camera * 4, 0), (i) => i < 512)
})

test('a section leaves out the members of a batch that are too far off in w to be cut', () => {
  const world = createWorld()
  spawn(world, { transform4D: { position: [0, 0, 30, 0] }, camera: { section: true } })
  const shape = tesseract()
  const members = Array.from({ length: COUNT }, () => spawn(world, { transform4D: {}, mesh: { shape } }))
  step(world, 0)
  assert.equal(world.frame.stats, { drawn: COUNT, culled: 0 })
  for (const [i, w] of [1.1, -1.1].entries()) world.components.Transform4D.position[members[i] * 4 + 3] = w
  step(world, 0)
  assert.equal(world.frame.stats, { drawn: COUNT - 2, culled: 2 })
})

test('a new mesh does not take over the wPerspective of one that is gone', () => {
  const world = createWorld()
  const shape = tesseract()
  const old = spawn(world, { mesh: { shape, wPerspective: 0.5 } })
  step(world, 0)
  despawn(world, old)
  step(world, 0)
  step(world, 0)
  const eid = spawn(world, { mesh: { shape } })
  step(world, 0)
  near(toWorld(world, eid, [1, 0, 0, 1]), [1, 0, 0, 1])
})

test('a finished frame is drawn as it was, whatever is despawned, spawned, placed or asked before the next', () => {
  const world = createWorld()
  spawn(world, { transform3D: { position: [0, 0, 30] }, camera: {} })
  const at = (x, more) => spawn(world, { transform3D: { position: [x, 0, 0] }, ...more })
  const [parent, lone] = [at(1), at(2, { mesh: { shape: box() } })]
  const child = at(0, { mesh: { shape: box() }, parent })
  at(3, { mesh: { shape: tesseract() } })
  step(world, 0)
  const read = createInstanceReader(world)
  const drawn = () => world.frame.views[0].opaque.flatMap(read).map((each) => each.toWorld([0, 0, 0, 0])[0])
  assert.equal(drawn(), [2, 1, 3])
  despawn(world, lone)
  despawn(world, child)
  despawn(world, parent)
  assert.is(at(-3), parent)
  near(toWorld(world, at(0, { mesh: { shape: box() }, parent }), [0, 0, 0, 0]), [-3, 0, 0, 0])
  transformSystem(world)
  assert.equal(drawn(), [2, 1, 3])
  step(world, 0)
  assert.equal(drawn().sort(), [-3, 3])
})

test('trying many places for an entity, with no step between, takes bounded room', () => {
  const world = createWorld()
  const mesh = { shape: box() }
  for (let i = 0; i < 20_000; i++) {
    const eid = spawn(world, { transform3D: { position: [i, 0, 0] }, mesh })
    assert.is(toWorld(world, eid, [0, 0, 0, 0])[0], i)
    despawn(world, eid)
  }
  assert.ok(world.frame.tables.lengths.length < 25)
})

test('queries meet a member of a batch where the last step drew it', () => {
  const world = createWorld()
  const shape = tesseract()
  const members = Array.from({ length: COUNT }, (_, i) =>
    spawn(world, {
      transform4D: { position: [3 * i, 0, 0, 0], scale: [1, 1, 1, 2] },
      mesh: { shape },
      spin: { xw: 1 },
    }),
  )
  step(world, Math.PI / 4)
  world.components.Transform4D.position[members[7] * 4 + 1] = 100
  const hit = raycast(world, [21, 0, 0, 5], [0, 0, 0, -1])
  assert.is(hit.entity, members[7])
  near(hit.distance, 5 - Math.SQRT1_2, 1e-5)
})

test.run()
