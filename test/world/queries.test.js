import * as glome from 'glome'
import { test } from 'uvu'
import * as assert from 'uvu/assert'
import { near, randomAngles, refuses, seeded } from '../support/near.js'

const { box, closestPoint, createShape, createWorld, pick, raycast, spawn, step, tesseract, toScreen, toWorld } = glome
const ORIGIN = [0, 0, 0, 0]
const minus = (a, b) => a.map((value, i) => value - b[i])
const unit = (a) => a.map((value) => value / Math.hypot(...a))

function scene(init, camera = {}, stereo) {
  const world = createWorld({ capacity: 16 })
  const eid = spawn(world, { ...init, mesh: { shape: tesseract(), ...init.mesh } })
  const eye = spawn(world, { transform4D: { position: [0, 0, 5, 0] }, camera, ...(stereo && { stereo }) })
  step(world, 0)
  return { world, eid, eye }
}

test('a ray meets each cell of a turned, stretched and mirrored tesseract, with the normal facing out', () => {
  const random = seeded(1)
  for (const scale of [1, [1, 2, 3, 0.5], [-1, 2, 1, 1]]) {
    const { world, eid } = scene({ transform4D: { position: [1, 2, 3, 4], rotation: randomAngles(random), scale } })
    for (let cell = 0; cell < 8; cell++) {
      const local = ORIGIN.map(() => random(-0.45, 0.45))
      const at = (height) => toWorld(world, eid, local.with(cell >> 1, cell & 1 ? height : -height))
      const hit = raycast(world, at(3), minus(at(0.5), at(3)))
      assert.equal([hit.entity, hit.cell], [eid, cell])
      near(hit.point, at(0.5), 1e-4)
      near(hit.normal, unit(minus(at(3), at(0.5))), 1e-4)
      near(hit.distance, Math.hypot(...minus(at(3), at(0.5))), 1e-4)
    }
  }
})

test('a ray takes the nearest visible mesh on its layers and within its reach', () => {
  const { world, eid } = scene({})
  const nearer = spawn(world, { transform4D: { position: [0, 0, 0, 2] }, mesh: { shape: tesseract(), layers: 2 } })
  const cast = (options) => raycast(world, [0, 0, 0, 5], [0, 0, 0, -9], options)?.entity
  assert.equal([cast(), cast({ layers: 1 }), cast({ maxDistance: 2.4 })], [nearer, eid, undefined])
  world.components.Mesh.visible[nearer] = 0
  assert.is(cast(), eid)
  glome.despawn(world, eid)
  assert.is(cast(), undefined)
  refuses(() => raycast(world, ORIGIN, ORIGIN), 'invalid-value', /direction/)
})

test('a ray meets a 3D shape, with or without a cell, only in its own space', () => {
  const positions = [
    [0.5, -1, -1],
    [0.5, 1, -1],
    [0.5, 0, 1],
    [-1, 0, 0],
  ]
  const faces = ['012', '013', '023', '123'].map((face) => [...face].map(Number))
  for (const shape of [box(), createShape({ positions, faces, cells: [[0, 1, 2, 3]] })]) {
    const { world } = scene({ mesh: { shape } })
    const hit = raycast(world, [3, 0.1, 0, 0], [-1, 0, 0, 0])
    near([...hit.point, ...hit.normal], [0.5, 0.1, 0, 0, 1, 0, 0, 0])
    assert.is(raycast(world, [3, 0.1, 0, 0.1], [-1, 0, 0, 0]), null)
  }
})

test('rays and pixels meet a shape where mesh.wPerspective puts it', () => {
  // The +w cell grows to 0.5 / (1 - 0.5) each way.
  const { world, eye } = scene({ transform3D: { position: [1, 0, 0] }, transform4D: {}, mesh: { wPerspective: 1 } })
  const point = [1.9, 0.2, 1, 0]
  near(raycast(world, [1.9, 0.2, 5, 0], [0, 0, -1, 0]).point, point)
  near(pick(world, eye, toScreen(world, eye, point).slice(0, 2)).point, point)
  near(closestPoint(world, 1, [1.9, 0.2, 3, 0]).distance, 2)
})

const OUTPUTS = [undefined, 'side-by-side', 'top-bottom', 'anaglyph', 'interlaced', 'wiggle', 'off']
const CAMERAS = [
  {},
  { wPerspective: 0.3 },
  { orthographic: true },
  { section: true },
  { viewport: [0.5, 0.2, 0.5, 0.7] },
]

test('in every view and stereo output, a picked point is on the shape and lands on its pixel', () => {
  const random = seeded(2)
  for (const output of OUTPUTS) {
    for (const camera of CAMERAS) {
      const stereo = output && { output, separation: 0.4, toeIn: random() > 0, swap: random() > 0 }
      const { world, eid, eye } = scene({ transform4D: { rotation: randomAngles(random), scale: 2 } }, camera, stereo)
      const split = output === 'side-by-side' || output === 'top-bottom'
      for (const side of output ? ['left', 'right'] : [undefined]) {
        const inside = toScreen(world, eye, [random(-0.4, 0.4), random(-0.4, 0.4), 0, 0], side)
        const hit = pick(world, eye, inside.slice(0, 2), split ? undefined : side)
        const landed = toScreen(world, eye, hit.point, side)
        near(landed.slice(0, 2), inside.slice(0, 2), 1e-3, `${output} ${JSON.stringify(camera)}`)
        assert.ok(hit.entity === eid && hit.cell !== null && landed[2] < inside[2])
        near([closestPoint(world, eid, hit.point).distance, Math.hypot(...hit.normal)], [0, 1], 1e-5)
        if (camera.section) near(hit.point[3], 0)
      }
      assert.is(pick(world, eye, [2, 2]), null)
    }
  }
})

test('a pick in a section gives the cell that is cut, and misses what lies off the section', () => {
  const { world, eid, eye } = scene({ transform4D: { position: [0, 0, 0, 0.2] } }, { section: true })
  const hit = pick(world, eye, [400, 300])
  near([...hit.point, ...hit.normal, hit.distance, hit.cell], [0, 0, 0.5, 0, 0, 0, 1, 0, 4.5, 5])
  world.components.Transform4D.position[eid * 4 + 3] = 0.6
  step(world, 0)
  assert.is(pick(world, eye, [400, 300]), null)
})

test('a section that is drawn as outlines is picked on them, and not between them', () => {
  const material = glome.createMaterial({ faces: false, edges: true })
  const { world, eye } = scene({ mesh: { material } }, { section: true })
  const point = [0.5, 0.2, 0.5, 0]
  const pixel = toScreen(world, eye, point).slice(0, 2)
  near(pick(world, eye, pixel).point, point)
  assert.is(pick(world, eye, [400, 300]), null)
  material.opacity = 0
  assert.is(pick(world, eye, pixel), null)
})

test("a mirrored shape's picked normal faces the camera", () => {
  for (const mirror of [1, -1]) {
    const { world, eye } = scene({ transform3D: { scale: [mirror, 1, 1] }, mesh: { shape: box() } })
    const hit = pick(world, eye, [410, 290])
    near([...hit.normal, hit.face], [0, 0, 1, 0, 5])
  }
})

test("a pick respects the camera's layers and near plane, and reaches a few pixels for an edge", () => {
  assert.is(pick(scene({}, { layers: 2 }).world, 2, [400, 300]), null)
  near(pick(scene({ mesh: { shape: box() } }, { near: 5 }).world, 2, [400, 300]).point, [0, 0, -0.5, 0])
  const positions = [-1, 1].map((x) => [x, 0, 0])
  const { world, eye } = scene({ mesh: { shape: createShape({ positions, edges: [[0, 1]] }) } })
  near(pick(world, eye, [400, 302]).point, ORIGIN)
  assert.is(pick(world, eye, [400, 305]), null)
})

test('closestPoint agrees with the distance to a box, inside and out, in 4D and 3D, mirrored or not', () => {
  const random = seeded(3)
  for (let i = 0; i < 200; i++) {
    const axes = i & 1 ? 4 : 3
    const transform4D = { position: [1, 2, 3, 4], rotation: randomAngles(random), scale: [i & 2 ? -1 : 1, 1, 1, 1] }
    const { world, eid } = scene({ transform4D, mesh: { shape: axes === 4 ? tesseract() : box() } })
    const local = ORIGIN.map((_, axis) => (axis < axes ? random(-0.8, 0.8) : 0))
    const past = local.slice(0, axes).map((value) => Math.abs(value) - 0.5)
    const expected = Math.hypot(...past.map((value) => Math.max(value, 0))) + Math.min(Math.max(...past), 0)
    const target = toWorld(world, eid, local)
    const { point, normal, distance } = closestPoint(world, eid, target)
    near(distance, expected, 1e-5, `case ${i}`)
    near(
      minus(target, point),
      normal.map((value) => value * expected),
      1e-5,
    )
  }
})

test("on the surface itself the normal still points out, even into a ring's hole or off a sheet", () => {
  near(closestPoint(scene({}).world, 1, [0.1, 0.2, 0.3, -0.5]).normal, [0, 0, 0, -1])
  near(closestPoint(scene({ mesh: { shape: glome.plane() } }).world, 1, [0.1, 0, 0.2, 0]).normal, [0, 1, 0, 0])
  const { world, eid } = scene({ mesh: { shape: glome.torus() } })
  const direction = [0.6, 0.05, 0.02, 0]
  const hit = raycast(world, ORIGIN, direction)
  near(closestPoint(world, eid, hit.point).normal, hit.normal, 1e-4)
})

test('updateShape moves the vertices for culling and queries in every world, static or not', () => {
  const shape = tesseract()
  const scenes = [{}, { static: true }].map((init) => scene({ transform4D: {}, mesh: { shape }, ...init }))
  const rows = Array.from({ length: 16 }, (_, i) => [...shape.positions.subarray(i * 4, i * 4 + 4)])
  const cast = (world) => raycast(world, [0, 0, 0, 9], [0, 0, 0, -1]).distance
  near(cast(scenes[0].world), 8.5)
  glome.updateShape(shape, { positions: rows.map((row) => row.map((value) => value * 6)) })
  near(shape.radius, 6)
  for (const { world } of scenes) {
    step(world, 0)
    near(cast(world), 6)
  }
  refuses(() => glome.updateShape(shape, { positions: rows.slice(1) }), 'invalid-value', /positions/)
  near([shape.radius, shape.counts.cells], [6, 8])
})

test.run()
