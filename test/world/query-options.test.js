import * as glome from 'glome'
import { test } from 'uvu'
import * as assert from 'uvu/assert'
import { pointsOf } from '../shapes/support-4d.js'
import { near, randomAngles, refuses, seeded } from '../support/near.js'

const { closestPoint, createMaterial, createWorld, pick, raycast, spawn, step, tesseract, toScreen, toWorld } = glome
const ORIGIN = [0, 0, 0, 0]
const CURRENT = { current: true }

function scene(mesh, camera = {}, init = {}) {
  const world = createWorld({ capacity: 8 })
  const eid = spawn(world, { transform4D: {}, mesh: { shape: tesseract(), ...mesh }, ...init })
  const eye = spawn(world, { transform4D: { position: [0, 0, 5, 0] }, camera })
  step(world, 0)
  const pixelOf = (point) => toScreen(world, eye, toWorld(world, eid, point)).slice(0, 2)
  return { world, eid, eye, pixelOf, pickAt: (point) => pick(world, eye, pixelOf(point)) }
}

test('with current, a fixed-step system sees each move that it makes, and without it the last step', () => {
  const { world, eid, eye } = scene({})
  const depths = (options) => [
    toWorld(world, eid, [0, 0, 0.5, 0], options)[2],
    raycast(world, [0, 0, 9, 0], [0, 0, -1, 0], options).point[2],
    closestPoint(world, eid, [0, 0, 9, 0], options).point[2],
    pick(world, eye, [400, 300], options).point[2],
  ]
  const seen = []
  const advance = () => {
    glome.move(world, eid, [0, 0, 1, 0])
    seen.push(...depths(CURRENT), ...depths())
  }
  glome.addSystem(world, advance, { fixedStep: 1 / 64 })
  step(world, 3 / 64)
  near(
    seen,
    [1.5, 2.5, 3.5].flatMap((z) => [z, z, z, z, 0.5, 0.5, 0.5, 0.5]),
  )
})

test('current gives what the next step gives, through parents, both transforms, wPerspective and a moved camera', () => {
  const random = seeded(9)
  const some = (count, low, high) => Array.from({ length: count }, () => random(low, high))
  for (let i = 0; i < 16; i++) {
    const world = createWorld({ capacity: 8 })
    const parent = spawn(world, { transform4D: { position: [40, 0, 0, 0] } })
    const parts = { ...(i & 1 && { transform3D: {} }), ...((i & 3) !== 1 && { transform4D: {} }) }
    const eid = spawn(world, { parent, ...parts, mesh: { shape: tesseract() } })
    const eye = spawn(world, { transform4D: { position: [0, 0, 5, 0] }, camera: { section: (i & 8) > 0 } })
    step(world, 0)
    const { Transform3D, Transform4D, Mesh } = world.components
    Transform4D.position.set([0.1, 0, 0, 0], parent * 4)
    Transform4D.scale.set(some(4, 2, 3), parent * 4)
    Transform4D.rotation.set(glome.rotor.fromAngles(glome.rotor.create(), randomAngles(random)), eid * 8)
    Transform3D.position.set(some(3, -0.1, 0.1), eid * 3)
    Mesh.wPerspective[eid] = i & 4 ? 0.5 : 0
    glome.move(world, eye, [0.2, 0.1, 1, 0.1])
    const answers = (options) => [
      ...toWorld(world, eid, [0.1, 0.2, 0.3, 0.4], options),
      ...[
        raycast(world, [0.1, 0.2, 9, 0], [0, 0, -1, 0], options),
        closestPoint(world, eid, [3, 2, 1, 1], options),
        pick(world, eye, [405, 290], options),
      ].flatMap(({ point, normal, distance }) => [...point, ...normal, distance]),
    ]
    const early = answers(CURRENT)
    step(world, 0)
    near(early, answers(), 1e-4, `case ${i}`)
  }
})

test('a bad option is named, and with current a spoilt transform is missed', () => {
  const { world, eid, eye } = scene({})
  refuses(() => toWorld(world, eid, ORIGIN, { now: true }), 'unknown-key', /current/)
  refuses(() => closestPoint(world, eid, ORIGIN, { current: 1 }), 'invalid-value', /options.current/)
  refuses(() => pick(world, eye, [0, 0], { eye: 'both' }), 'invalid-value', /options.eye/)
  world.components.Transform4D.position[eid * 4] = Number.NaN
  assert.is(raycast(world, [0, 0, 9, 0], [0, 0, -1, 0], CURRENT), null)
  refuses(() => closestPoint(world, eid, ORIGIN, CURRENT), 'invalid-value', /finite transform/)
})

test('includeInvisible lets a ray hit a hidden mesh on its layers, static or not', () => {
  for (const init of [{}, { static: true }]) {
    const { world, eid } = scene({ visible: false, layers: 2 }, {}, init)
    const cast = (options) => raycast(world, [0, 0, 0, 3], [0, 0, 0, -1], options)?.entity
    const hidden = { includeInvisible: true }
    assert.equal([cast(), cast(hidden), cast({ ...hidden, layers: 1 })], [undefined, eid, undefined])
  }
})

const TURNED = { transform4D: { rotation: { xz: 0.5, yz: 0.3 }, scale: 2 } }
const middleOf = (shape, edge) =>
  glome.vec4.lerp([], ...[0, 1].map((end) => pointsOf(shape)[shape.edges[edge * 2 + end]]), 0.5)

test('a pick names the vertex and the edge that are drawn there, and none that opaque faces hide', () => {
  const shape = glome.box()
  for (const [look, vertices, edges] of [
    [{ faces: false }, 8, 12],
    [{ opacity: 0.5 }, 8, 12],
    [{}, 7, 9],
    [{ faces: false, edges: false }, 8, 0],
    [{ points: false, edges: false }, 0, 0],
  ]) {
    const { pickAt } = scene({ shape, material: createMaterial({ edges: true, points: true, ...look }) }, {}, TURNED)
    const named = (points, part) =>
      points
        .map((point) => pickAt(point)?.[part] ?? null)
        .filter((found, i) => {
          assert.ok(found === null || found === i)
          return found === i
        }).length
    const middles = Array.from({ length: 12 }, (_, edge) => middleOf(shape, edge))
    assert.equal([named(pointsOf(shape), 'vertex'), named(middles, 'edge')], [vertices, edges], JSON.stringify(look))
    assert.ok(middles.every((middle) => (pickAt(middle)?.vertex ?? null) === null))
  }
})

test('edges and points that lie on no face are picked, and closestPoint names them too', () => {
  const positions = [
    [-1, 0, 0],
    [0, 0, 0],
    [0, 1, 0],
    [1, -1, 0],
    [1, 1, 0],
  ]
  const shape = glome.createShape({
    positions,
    edges: [
      [0, 1],
      [1, 3],
    ],
    faces: [[0, 1, 2]],
  })
  const { pickAt } = scene({ shape, material: createMaterial({ edges: true, points: true }) })
  const parts = ({ vertex, edge, face }) => [vertex, edge, face]
  assert.equal(parts(pickAt([0.5, -0.5, 0, 0])), [null, 1, null])
  assert.equal(parts(pickAt([1, 1, 0, 0])), [4, null, null])
  assert.equal(parts(pickAt([-0.3, 0.3, 0, 0])), [null, null, 0])
  const nearest = (init) => parts(closestPoint(scene({ shape: glome.createShape(init) }).world, 1, [1, -2, 0, 0]))
  assert.equal(
    [nearest({ positions }), nearest({ positions, edges: shape.edges })],
    [
      [3, null, null],
      [null, 1, null],
    ],
  )
})

test("a section's point is picked as the edge that is cut there", () => {
  const { pickAt } = scene({ material: createMaterial({ points: true }) }, { section: true })
  const { vertex, edge } = pickAt([0.5, 0.5, 0.5, 0])
  assert.is(vertex, null)
  near(middleOf(tesseract(), edge), [0.5, 0.5, 0.5, 0])
})

test("an inflated shape's points are picked at its own vertices alone", () => {
  const shape = glome.inflate(glome.box(), { segments: 2 })
  const { pickAt } = scene(
    { shape, material: createMaterial({ faces: false, edges: false, points: true }) },
    {},
    TURNED,
  )
  const picked = pointsOf(shape).flatMap((point) => pickAt(point)?.vertex ?? [])
  assert.equal(picked, [0, 1, 2, 3, 4, 5, 6, 7])
})

test.run()
