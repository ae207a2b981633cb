import * as glome from 'glome'
import { test } from 'uvu'
import * as assert from 'uvu/assert'
import { minus, pointsOf, rows } from '../shapes/support-4d.js'
import { near, randomAngles, seeded } from '../support/near.js'
import { prismOn, star } from '../support/star-prism.js'

const { box, createShape, extrude, mergeShapes, tesseract, transformShape } = glome
const ORIGIN = [0, 0, 0, 0]
const at = (shape, position, scale = 1) => transformShape(shape, { position, scale })

/** `ask` takes a point in the shape's own frame. */
function placed(shape, transform4D = {}, mesh = {}) {
  const world = glome.createWorld({ capacity: 4 })
  const eid = glome.spawn(world, { transform4D, mesh: { shape, ...mesh } })
  const toWorld = (local) => glome.toWorld(world, eid, local)
  return { toWorld, ask: (local) => glome.closestPoint(world, eid, mesh.wPerspective ? local : toWorld(local)) }
}

/** The signed distance to a union of unit cubes. The way out passes one side of each, so every choice is tried. */
function distanceToCubes(centres, point, axes) {
  const offsets = centres.map((centre) => minus(point, centre).slice(0, axes))
  const outside = Math.min(...offsets.map((offset) => Math.hypot(...offset.map((x) => Math.max(Math.abs(x) - 0.5, 0)))))
  const escapeBy = ([offset, ...others], lows, highs) => {
    if (lows.some((low, axis) => low >= highs[axis] - 1e-9)) return Infinity
    if (!offset) return Math.hypot(...lows.map((low, axis) => Math.max(low, -highs[axis], 0)))
    const ways = offset.flatMap((x, axis) => [
      escapeBy(others, lows.with(axis, Math.max(lows[axis], 0.5 - x)), highs),
      escapeBy(others, lows, highs.with(axis, Math.min(highs[axis], -0.5 - x))),
    ])
    return Math.min(...ways)
  }
  return outside || -escapeBy(offsets, new Array(axes).fill(-9), new Array(axes).fill(9))
}

test('inside merged solids, the distance is to the nearest way out of them all', () => {
  const hit = placed(mergeShapes([tesseract(), at(tesseract(), [0.6, 0.1, 0.1, 0.1])])).ask([0.3, 0, 0, 0])
  near(hit.distance, -Math.hypot(0.2, 0.4))

  const random = seeded(4)
  for (let i = 0; i < 40; i++) {
    const axes = i & 1 ? 4 : 3
    // On a grid, solids touch, coincide and share hyperplanes, and points fall on their seams.
    const snap = (x) => (i & 2 ? Math.round(x * 2) / 2 : x)
    const somewhere = (reach, round) => ORIGIN.map((_, axis) => (axis < axes ? round(random(-reach, reach)) : 0))
    const centres = [ORIGIN, somewhere(0.8, snap), somewhere(0.8, snap)]
    const shape = mergeShapes(centres.map((centre) => at(axes === 4 ? tesseract() : box(), centre)))
    const scale = [i & 4 ? -1 : 1, 1, 1, 1]
    const { ask, toWorld } = placed(shape, { position: [1, 2, 3, 4], rotation: randomAngles(random), scale })
    for (let j = 0; j < 6; j++) {
      const local = somewhere(0.6, j & 1 ? (x) => Math.round(x * 4) / 4 : Number)
      const { point, normal, distance } = ask(local)
      const expected = distanceToCubes(centres, local, axes)
      near(distance, expected, 2e-5, `case ${i}, point ${j}`)
      near(minus(toWorld(local), point), glome.vec4.scale([], normal, expected), 2e-5)
    }
  }
})

test('between finely curved solids the way out is near the nearest, and ends outside', () => {
  const ball = glome.hypersphere({ segments: 20 })
  const { ask } = placed(mergeShapes([ball, at(ball, [1, 0, 0, 0])]))
  const { distance, point, normal } = ask([0.5, 0.3, 0, 0])
  // The balls meet in a sphere of radius sqrt(3) / 2, less what their facets cut off.
  near(distance, 0.3 - Math.sqrt(3) / 2, 0.04)
  assert.ok(ask(glome.vec4.addScaled([], point, normal, 1e-3)).distance > 0)
})

test('a wall between solids that touch, and a solid inside another, are no way out', () => {
  for (const shape of [tesseract(), box(), glome.duocylinder({ segments: 4, radius: Math.SQRT1_2 })]) {
    near(placed(mergeShapes([shape, shape])).ask(ORIGIN).distance, -0.5)
    near(placed(mergeShapes([at(shape, ORIGIN, 0.2), shape])).ask(ORIGIN).distance, -0.5)
  }
  const { ask } = placed(mergeShapes([tesseract(), at(tesseract(), [1, 0, 0, 0])]))
  for (const x of [0.45, 0.5]) near([ask([x, 0.2, 0, 0]).distance, ...ask([x, 0.2, 0, 0]).normal], [-0.3, 0, 1, 0, 0])
})

test('a 3D surface that is wound inward is a cavity within another, and a solid by itself', () => {
  const inward = createShape({ positions: box().positions, faces: rows(box().faces).map((row) => row.toReversed()) })
  const { ask } = placed(mergeShapes([box({ size: 3 }), inward]))
  near([ask([0.1, 0, 0, 0]).distance, ask([0.7, 0, 0, 0]).distance], [0.4, -0.2])
  near(placed(mergeShapes([box(), at(inward, [0.6, 0, 0, 0])])).ask([0.3, 0, 0, 0]).distance, -0.5)
})

test("a star's middle is inside, and so is that of a shape whose cells wPerspective lays over each other", () => {
  const notch = Math.cos((2 * Math.PI) / 5) / Math.cos(Math.PI / 5)
  const prism = prismOn(star(5, 2))
  for (const shape of [prism, extrude(prism)]) {
    const { ask } = placed(shape, { rotation: randomAngles(seeded(6)) })
    near([ask(ORIGIN).distance, ask([0, 0, 0.6, 0]).distance, ask([0, 0, 0.4, 0]).distance], [-notch, 0.1, -0.1], 1e-5)
  }
  // The outer cube reaches 0.5 / (1 - 0.5) each way.
  near(placed(tesseract(), {}, { wPerspective: 1 }).ask([0.1, 0.2, 0, 0]).distance, -0.8)
})

test('a surface is closed across creases, seams and T-junctions', () => {
  const [a, b, c, d] = rows(box().faces)[0]
  const corners = pointsOf(box())
  const middles = [glome.vec4.lerp([], corners[a], corners[b], 0.3), glome.vec4.lerp([], corners[d], corners[c], 0.3)]
  const faces = [...rows(box().faces).slice(1), [a, 8, 9, d], [8, b, c, 9]]
  for (const shape of [
    createShape({ positions: [...corners, ...middles], faces }),
    glome.shrinkCells(box(), 1),
    glome.shrinkCells(tesseract(), 1),
    glome.spherinder({ segments: 8 }),
    glome.cylinder({ segments: 8 }),
  ]) {
    near(
      placed(shape).ask([0.05, 0.02, 0.03, 0]).distance,
      shape.name === 'spherinder' ? -0.5 : shape.name === 'cylinder' ? -0.48 : -0.45,
    )
  }
})

/** Ridges along z and w, as cells: y = |x| - 1 with x taken round from -1 to 1. */
function ridges() {
  const profile = createShape({
    positions: [-4, -3, -2, -1, 0, 1, 2, 3, 4]
      .map((x) => [x, Math.abs(x % 2) - 1, 0])
      .flatMap(([x, y]) => [-4, 4].map((z) => [x, y, z])),
    faces: Array.from({ length: 8 }, (_, i) => [2 * i, 2 * i + 1, 2 * i + 3, 2 * i + 2]),
  })
  return [profile, extrude(profile, { length: 8 })]
}

test('an open sheet has no inside: a ball is pushed to the side that it is on, and up from the sheet itself', () => {
  const random = seeded(8)
  for (const ground of ridges()) {
    for (const shape of [ground, mergeShapes([ground, at(ground, [0, 5, 0, 0])])]) {
      const { ask } = placed(shape)
      for (let i = 0; i < 60; i++) {
        const x = random(-3.5, 3.5)
        const height = [random(0.01, 1), 0, random(-1, -0.01)][i % 3]
        const y = Math.abs(x - 2 * Math.round(x / 2)) - 1 + height
        const { distance, normal } = ask([x, y, random(-3, 3), shape.is3D ? 0 : random(-3, 3)])
        assert.ok(distance >= 0 && Math.sign(normal[1]) === (Math.sign(height) || 1), `${x} ${height}`)
      }
    }
  }
  const { positions, faces, cells } = tesseract()
  const bowl = createShape({ positions, faces, cells: rows(cells).slice(1) })
  const { ask } = placed(mergeShapes([bowl, at(tesseract(), [3, 0, 0, 0])]))
  near([ask([0.1, 0, 0, 0]).distance, ask([3.1, 0, 0, 0]).distance], [0.4, -0.4])
})

test.run()
