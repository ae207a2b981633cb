// People keep what the release saved, so all of it must open whole for ever.
import { readdirSync, readFileSync } from 'node:fs'
import { createWorld, glideTo, parseShapes, saveView, spawn, step, toScreen, toWorld } from 'glome'
import { key } from 'glome/testing'
import { test } from 'uvu'
import * as assert from 'uvu/assert'
import { near } from './support/near.js'
import { RELEASED_FILES } from './support/released-shapes.js'

const FOLDER = 'test/fixtures/released'
const read = (path) => readFileSync(`${FOLDER}/${path}`, 'utf8')
const rowsOf = ({ starts, items }) => Array.from(starts.slice(1), (end, i) => [...items.slice(starts[i], end)])
const edgeNames = (pairs) => [...new Set(pairs.map((pair) => pair.toSorted().join('-')))].sort()

test('every exported file has its expected shapes', () => {
  assert.equal(readdirSync(`${FOLDER}/files`).sort(), Object.keys(RELEASED_FILES).sort())
})

for (const [file, written] of Object.entries(RELEASED_FILES)) {
  test(`${file} opens with every name, coordinate, edge, face, cell and colour that was written`, () => {
    const shapes = parseShapes(read(`files/${file}`))
    assert.is(shapes.length, written.length)
    for (const [i, { name = '', positions, edges = [], faces = [], cells = [], ...colors }] of written.entries()) {
      const shape = shapes[i]
      assert.is(shape.name, name)
      assert.equal([...shape.positions], positions.flat())
      assert.equal([rowsOf(shape.faces), rowsOf(shape.cells)], [faces, cells])
      const sides = faces.flatMap((face) => face.map((vertex, j) => [face.at(j - 1), vertex]))
      const pairs = Array.from({ length: shape.counts.edges }, (_, j) => [...shape.edges.slice(j * 2, j * 2 + 2)])
      assert.equal(edgeNames(pairs), edgeNames([...edges, ...sides]))
      for (const field of ['colors', 'faceColors', 'cellColors']) {
        assert.equal(shape[field] && [...shape[field]], colors[field]?.flat().map(Math.fround) ?? null, field)
      }
    }
  })
}

// Each camera stood at `eye` and looked at `target`. The release showed each of `points` at the matching `pixels`.
const { width, height, points, cameras } = JSON.parse(read('views.json'))

for (const { name, transform, eye, target, view, pixels } of cameras) {
  const ways = {
    'at once': (world, camera) => glideTo(world, camera, view, 0),
    'by a glide': (world, camera) => glideTo(world, camera, view, 0.5),
    'as a home': (world) => key(world, 'Home'),
  }
  test(`the saved view of ${name} comes back at once, by a glide and as a home`, () => {
    for (const [way, open] of Object.entries(ways)) {
      const world = createWorld({ width, height, capacity: 4 })
      // A lens unlike any that was saved, so that each field has to be restored. A home sets only the pose and focus.
      const { fov, wPerspective, orthographic, section } = view
      const own = { fov, wPerspective, orthographic, section }
      const other = { fov: 0.3, wPerspective: 0.01, orthographic: !orthographic, section: !section }
      const lens = { ...(way === 'as a home' ? own : other), focus: 9 }
      const camera = spawn(world, { [transform]: {}, camera: lens, trackball: { home: view } })
      step(world, 0)
      open(world, camera)
      for (let i = 0; i < 120; i++) step(world, 1 / 60)
      near(toWorld(world, camera, [0, 0, 0, 0]), eye, 1e-5, way)
      near(toWorld(world, camera, [0, 0, -view.focus, 0]), target, 1e-5, way)
      for (const [i, point] of points.entries()) near(toScreen(world, camera, point), pixels[i], 1e-3, way)
      const saved = saveView(world, camera)
      for (const field of ['focus', 'fov', 'wPerspective']) near(saved[field], view[field], 1e-12, `${way}: ${field}`)
      assert.equal([saved.orthographic, saved.section], [orthographic, section], way)
    }
  })
}

test.run()
