import * as glome from 'glome'
import { test } from 'uvu'
import * as assert from 'uvu/assert'
import { pointsOf } from '../shapes/support-4d.js'
import { crossings, depthFinder, distanceTo, minus, simplicesIn } from '../support/brute-force.js'
import { near, randomAngles, seeded } from '../support/near.js'

const { closestPoint, createWorld, pick, raycast, spawn, step, toScreen, toWorld, updateShape, vec4 } = glome

function posesOf(random) {
  const turned = (scale) => ({ rotation: randomAngles(random), position: [0.2, -0.1, 0.3, 0.1], scale })
  return {
    plain: {},
    turned: { transform4D: turned(1.5) },
    'stretched and mirrored': { transform4D: turned([-0.3, 1, 2, 0.7]) },
    sheared: { above: turned([2, 0.2, 1, 1.5]), transform4D: turned([1, 0.5, 1.5, 1]) },
    'both transforms': { transform3D: { scale: [2, 1, 0.5] }, transform4D: turned(1) },
    flattened: { above: turned([1, 2, 1, 1]), transform4D: turned(1), wPerspective: 0.3 },
  }
}

function sceneOf(shape, { above = {}, wPerspective = 0, ...transforms }) {
  const world = createWorld({ capacity: 4 })
  const parent = spawn(world, { transform4D: above })
  const eid = spawn(world, { parent, ...transforms, mesh: { shape, wPerspective } })
  const eye = spawn(world, { transform4D: { position: [0, 0, 9, 0] }, camera: { wPerspective: 0.1 } })
  step(world, 0)
  return { world, eid, eye }
}

/** From outside, from inside and from near the centre. Returns how many rays and pixels hit. */
function compare({ world, eid, eye }, random, label) {
  const { shape, wPerspective } = world.components.Mesh
  const { is3D, counts } = shape[eid]
  const isFlattened = wPerspective[eid] !== 0
  const simplices = simplicesIn(world, eid, counts.cells && !isFlattened ? 3 : 2)
  const depthAt = depthFinder(world, eye, simplicesIn(world, eid, 2))
  const within = (reach) =>
    toWorld(
      world,
      eid,
      [0, 1, 2, 3].map((axis) => (is3D && axis === 3 ? 0 : random(-reach, reach))),
    )
  let hits = 0
  for (const reach of [1.4, 0.9, 0.5, 0.01]) {
    const [from, to] = [within(reach), within(0.6)]
    const direction = vec4.normalize([], minus(to, from))
    const distances = crossings(simplices, from, direction)
    near(raycast(world, from, direction)?.distance ?? -1, distances[0] ?? -1, 1e-5, `${label}, ray`)

    // Flattened cells overlap, so there the nearest surface is the answer only from outside.
    const target = isFlattened ? vec4.addScaled([], from, direction, -12) : from
    const sign = !isFlattened && distances.length % 2 ? -1 : 1
    const { distance, point } = closestPoint(world, eid, target)
    near(distance, sign * distanceTo(simplices, target), 1e-5, `${label}, nearest`)
    near(vec4.distance(point, target), Math.abs(distance), 1e-9)

    const pixel = toScreen(world, eye, from).slice(0, 2)
    const picked = pick(world, eye, pixel)
    near(picked ? toScreen(world, eye, picked.point)[2] : 2, Math.min(depthAt(pixel), 2), 1e-8, `${label}, pick`)
    hits += Number(distances.length > 0) + Number(picked !== null)
  }
  return hits
}

const SHAPES = {
  hypersphere: () => glome.hypersphere({ segments: 10 }),
  duocylinder: () => glome.duocylinder({ segments: 5 }),
  torus: () => glome.torus({ segments: 16 }),
}

test('queries find what a search of every simplex does, however the entity is placed', () => {
  const random = seeded(11)
  for (const [name, make] of Object.entries(SHAPES)) {
    const shape = make()
    const hits = Object.entries(posesOf(random)).map(([pose, init]) =>
      compare(sceneOf(shape, init), random, `${name}, ${pose}`),
    )
    assert.ok(hits.reduce((a, b) => a + b) > 12, name)
  }
})

test('they still do after each updateShape, small or large, with no step between', () => {
  const random = seeded(12)
  for (const make of [SHAPES.hypersphere, SHAPES.torus]) {
    const shape = make()
    const points = pointsOf(shape)
    const { sheared, flattened } = posesOf(random)
    const scenes = [sheared, flattened].map((init) => sceneOf(shape, init))
    for (const twist of [0, 0.1, 0.6]) {
      const turn = ([x, y, z, w], angle) => [
        x * Math.cos(angle) - z * Math.sin(angle),
        y,
        x * Math.sin(angle) + z * Math.cos(angle),
        w,
      ]
      if (twist) updateShape(shape, { positions: points.map((point) => turn(point, twist * (4 + point[1]))) })
      for (const scene of scenes) compare(scene, random, `${shape.name}, twisted by ${twist}`)
    }
  }
})

test('a shape that a scale of 0 has squashed is hit where it lies', () => {
  const { world, eid } = sceneOf(glome.sphere(), { transform4D: { position: [0, 1, 0, 0], scale: [1, 0, 1, 1] } })
  near(raycast(world, [0.2, 3, 0.1, 0], [0, -1, 0, 0]).distance, 2)
  near(closestPoint(world, eid, [0.2, 3, 0.1, 0]).point, [0.2, 1, 0.1, 0])
})

test('a solid loses its inside when updateShape opens a seam, and has it again when that closes', () => {
  const shape = glome.shrinkCells(glome.box(), 1)
  const closed = pointsOf(shape)
  const { world, eid } = sceneOf(shape, {})
  const distances = [closed, pointsOf(glome.shrinkCells(glome.box(), 0.9)), closed].map((positions) => {
    updateShape(shape, { positions })
    return closestPoint(world, eid, [0.1, 0, 0, 0]).distance
  })
  near(distances, [-0.4, 0.4, -0.4])
})

test('an entity that takes the id of one that was just queried is found at its own place', () => {
  const world = createWorld({ capacity: 1 })
  const mesh = { shape: glome.tesseract() }
  for (const x of [0, 2, 4]) {
    const eid = spawn(world, { transform4D: { position: [x, 0, 0, 0] }, mesh })
    near(closestPoint(world, eid, [9, 0, 0, 0]).distance, 8.5 - x)
    glome.despawn(world, eid)
  }
})

test.run()
