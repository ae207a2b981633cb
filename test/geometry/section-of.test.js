import * as glome from 'glome'
import { test } from 'uvu'
import * as assert from 'uvu/assert'
import { rows } from '../shapes/support-4d.js'
import { filled, signedVolume } from '../support/measure-shapes.js'
import { near, seeded } from '../support/near.js'
import { listSamples, sampleText, withSamples } from '../support/samples.js'
import { prismOn, star, starArea } from '../support/star-prism.js'

const { duocylinder, extrude, mergeShapes, sectionOf, tesseract, transformShape } = glome
const ASKEW = [0.3, 0.2, 0.5, 1]

/** For each edge, the way that each face at it runs along it. */
function waysAtEdges({ faces }) {
  const sides = rows(faces).flatMap((row) => row.map((from, i) => [from, row[(i + 1) % row.length]]))
  const ways = {}
  for (const [from, to] of sides) {
    const edge = [from, to].sort()
    ways[edge] = [...(ways[edge] ?? []), Math.sign(to - from)]
  }
  return Object.values(ways)
}

const isClosedAndWound = (shape) =>
  shape.counts.faces > 0 && waysAtEdges(shape).every((ways) => ways.length === 2 && ways[0] === -ways[1])

test('shapes that are creased, concave or starred are cut in closed surfaces, wound alike', () => {
  assert.ok(isClosedAndWound(sectionOf(duocylinder(), ASKEW, 0.1)))
  const random = seeded(5)
  const shapes = [
    glome.colorByW(duocylinder({ segments: 8 })),
    glome.spherinder({ segments: 8 }),
    glome.pyramid(glome.cylinder({ segments: 7 })),
    glome.shrinkCells(tesseract(), 1),
    extrude(glome.torus({ segments: 12 })),
    extrude(prismOn(star(5, 2))),
    extrude(prismOn(star(8, 3))),
  ]
  for (const [index, shape] of shapes.entries()) {
    for (let i = 0; i < 12; i++) {
      // The first four run through vertices, edges and faces.
      const normal = ASKEW.map((_, axis) => (i < 4 ? Number(axis === i) : random()))
      const section = sectionOf(shape, normal, i < 4 ? 0 : random(-0.1, 0.1), { flatten: true })
      const isEven = waysAtEdges(section).every((ways) => ways.length % 2 === 0)
      assert.ok(i < 4 ? isEven : isClosedAndWound(section), `shape ${index}, cut ${i}`)
      assert.ok(signedVolume(section) > 0)
    }
  }
})

test("a section's polygons cover a star once, and leave a ring's hole open", () => {
  const prism = sectionOf(extrude(prismOn(star(5, 2))), [0, 0, 1, 0], 0.2)
  assert.equal(prism.counts, { vertices: 10, edges: 15, faces: 7, cells: 0 })
  near(filled(prism, 2), 2 * starArea(5, 2) + 5 * 2 * Math.sin((2 * Math.PI) / 5), 1e-5)

  const ring = sectionOf(extrude(glome.torus({ segments: 12, tube: 0.5 })), [0, 1, 0, 0], 0, { flatten: true })
  // A dodecagon of radius r has the area 3 r^2.
  const annulus = 3 * (1.5 ** 2 - 0.5 ** 2)
  near([filled(ring, 2), signedVolume(ring)], [2 * annulus + 2 * 24 * Math.sin(Math.PI / 12), annulus], 1e-5)
})

test('solids that only touch stay apart, and so do vertices of different colours', () => {
  const pair = mergeShapes([tesseract(), transformShape(tesseract(), { position: [1, 0, 0, 0] })])
  assert.equal(sectionOf(pair, [0, 0, 0, 1]).counts, { vertices: 16, edges: 24, faces: 12, cells: 0 })
  const rings = duocylinder({ segments: 4 })
  glome.updateShape(rings, { colors: Array.from({ length: 32 }, (_, i) => [Number(i < 16), 0, 0]) })
  const { faces, colors } = sectionOf(rings, ASKEW, 0.1)
  assert.ok(rows(faces).every((row) => row.every((vertex) => colors[vertex * 4] === colors[row[0] * 4])))
})

test('a closed surface without cells is cut in closed curves', () => {
  for (const shape of [prismOn(star(5, 2)), glome.shrinkCells(glome.box(), 1)]) {
    const { edges, counts } = sectionOf(shape, [1, 0.2, 0.1, 0], 0.05)
    assert.ok(counts.edges >= 4)
    for (let vertex = 0; vertex < counts.vertices; vertex++) assert.is(edges.filter((end) => end === vertex).length, 2)
  }
})

test('an open cell is cut as it is filled, with cones from its centroid', () => {
  const { positions, faces } = glome.box()
  const bowl = glome.createShape({ positions, faces, cells: [[0, 1, 2, 3, 4]] })
  // The missing face's pyramid takes a triangle out of the square.
  near(filled(sectionOf(bowl, [1, 0, 0, 0], 0.1), 2), 1 - (1 + 0.2) * 0.2, 1e-5)
})

test("a cut within a millionth of the shape's thickness of a vertex goes through it, at any size", () => {
  for (const scale of [1, 1e-6, 1e6]) {
    const shape = transformShape(tesseract(), { scale })
    const count = (normal, offset) => Object.values(sectionOf(shape, normal, offset * scale).counts)
    // Along this diagonal it is 2 thick.
    for (const offset of [1e-8, -1e-8, 1.9e-6]) assert.equal(count([1, 1, 1, 1], offset), [6, 12, 8, 0])
    assert.equal(count([1, 1 + 1e-7, 1 - 2e-7, 1], 0), [6, 12, 8, 0])
    assert.equal(count([1, 1, 1, 1], 2.1e-6), [12, 18, 8, 0])
    assert.equal(count([1e-8, 0, 0, 1], 0.5 + 1e-7), [8, 12, 6, 0])
  }
  const { positions } = sectionOf(tesseract(), [0, 0, 0, 1], 0.5 - 5e-7)
  near(positions[3], 0.5 - 5e-7, 1e-15)
  assert.is(sectionOf(glome.hyperbox({ size: [1, 1, 1, 1e-7] }), [0, 0, 0, 1]).counts.faces, 6)
})

withSamples(test)('the public stars and compounds are cut in closed surfaces', () => {
  for (const name of listSamples().filter((each) => /star|stellated|compound|centre/.test(each))) {
    const ways = waysAtEdges(sectionOf(glome.fitShape(glome.parseShapes(sampleText(name))[0]), ASKEW, 0.1))
    assert.ok(ways.length > 0 && ways.every((each) => each.length === 2), name)
  }
})

test.run()
