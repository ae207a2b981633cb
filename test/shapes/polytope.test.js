import { test } from 'uvu'
import * as assert from 'uvu/assert'
import { polytope } from '../../engine/shapes/polytope.js'
import { near, refuses } from '../support/near.js'
import { isWeldedAndClosed, volume } from './support.js'
import { closesUp, countsOf, edgeLengths, hypervolume, pointsOf } from './support-4d.js'

// Vertices, edges, faces and cells of the uniform polychora, family by family.
const KNOWN = `
  x3o3o3o 5 10 10 5            o3x3o3o 10 30 30 10           x3x3o3o 20 40 30 10           x3o3x3o 30 90 80 20
  x3o3o3x 20 60 70 30          o3x3x3o 30 60 40 10           x3x3x3o 60 120 80 20          x3x3o3x 60 150 120 30
  x3x3x3x 120 240 150 30
  x4o3o3o 16 32 24 8           o4x3o3o 32 96 88 24           o4o3x3o 24 96 96 24           o4o3o3x 8 24 32 16
  x4x3o3o 64 128 88 24         x4o3x3o 96 288 248 56         x4o3o3x 64 192 208 80         o4x3x3o 96 192 120 24
  o4x3o3x 96 288 240 48        o4o3x3x 48 120 96 24          x4x3x3o 192 384 248 56        x4x3o3x 192 480 368 80
  x4o3x3x 192 480 368 80       o4x3x3x 192 384 240 48        x4x3x3x 384 768 464 80
  x3o4o3o 24 96 96 24          o3x4o3o 96 288 240 48         x3x4o3o 192 384 240 48        x3o4x3o 288 864 720 144
  x3o4o3x 144 576 672 240      o3x4x3o 288 576 336 48        x3x4x3o 576 1152 720 144      x3x4o3x 576 1440 1104 240
  x3x4x3x 1152 2304 1392 240
  x5o3o3o 600 1200 720 120     o5x3o3o 1200 3600 3120 720    o5o3x3o 720 3600 3600 720     o5o3o3x 120 720 1200 600
  x5x3o3o 2400 4800 3120 720   x5o3x3o 3600 10800 9120 1920  x5o3o3x 2400 7200 7440 2640   o5x3x3o 3600 7200 4320 720
  o5x3o3x 3600 10800 8640 1440 o5o3x3x 1440 4320 3600 720    x5x3x3o 7200 14400 9120 1920  x5x3o3x 7200 18000 13440 2640
  x5o3x3x 7200 18000 13440 2640 o5x3x3x 7200 14400 8640 1440 x5x3x3x 14400 28800 17040 2640
  x12o2x5o 60 120 77 17        x3x2x4o 24 48 34 10           x2x5o3o 40 80 54 14           x4x3x2x 96 192 124 28
  x2x2x7o 28 56 39 11          x2x2x2x 16 32 24 8`

function isUniform(shape) {
  const lengths = edgeLengths(shape)
  assert.ok(lengths.every((length) => Math.abs(length - lengths[0]) < 1e-12))
  assert.ok(pointsOf(shape).every((point) => Math.abs(Math.hypot(...point) - 1) < 1e-12))
}

for (const entry of KNOWN.match(/\S+( \d+){4}/g)) {
  const [diagram, ...numbers] = entry.split(' ')
  test(`${diagram} has its known counts, equal edges and radius 1, and closes up`, () => {
    const shape = polytope(diagram)
    const [vertices, edges, faces, cells] = countsOf(shape)
    assert.equal([vertices, edges, faces, cells], numbers.map(Number))
    assert.is(vertices - edges + faces - cells, 0)
    isUniform(shape)
    if (vertices <= 2400) closesUp(shape)
  })
}

test('the regular polychora go by name, and have their known hypervolumes', () => {
  const root5 = Math.sqrt(5)
  const perEdge = {
    '5-cell': root5 / 96,
    '8-cell': 1,
    tesseract: 1,
    '16-cell': 1 / 6,
    '24-cell': 2,
    '120-cell': (15 / 4) * (105 + 47 * root5),
    '600-cell': (25 / 4) * (2 + root5),
  }
  for (const [name, expected] of Object.entries(perEdge)) {
    const shape = polytope(name)
    assert.is(shape.name, name)
    near(hypervolume(shape) / edgeLengths(shape)[0] ** 4, expected, 1e-9, name)
  }
})

test('cubic symmetry lines up with the axes, and a prism runs along the last one', () => {
  for (const diagram of ['x4o3o3o', 'o3o3o4x', 'x x4o3o']) {
    near(polytope(diagram).positions.map(Math.abs), new Array(64).fill(0.5), 1e-12)
  }
  for (const point of pointsOf(polytope('16-cell')))
    near(
      point.map(Math.abs).sort((a, b) => a - b),
      [0, 0, 0, 1],
    )
  const prism = polytope('x x5o3o')
  for (const [, , , w] of pointsOf(prism)) near(Math.abs(w), edgeLengths(prism)[0] / 2)
})

test('a space and a 2 both mean no link', () => {
  assert.equal(polytope('x5o x5o').positions, polytope('x5o2x5o').positions)
})

test('three nodes make a 3D solid that faces outward and has no cells', () => {
  const solids = [
    ['x3o3o', [4, 6, 4, 0], Math.SQRT2 / 12],
    ['x5o3o', [20, 30, 12, 0], (15 + 7 * Math.sqrt(5)) / 4],
    ['x3x4o', [24, 36, 14, 0], 8 * Math.SQRT2],
    ['x5x3x', [120, 180, 62, 0], 95 + 50 * Math.sqrt(5)],
    ['x x6o', [12, 18, 8, 0], 1.5 * Math.sqrt(3)],
  ]
  for (const [diagram, counts, expected] of solids) {
    const shape = polytope(diagram)
    assert.equal(countsOf(shape), counts)
    isUniform(shape)
    isWeldedAndClosed(shape)
    near(volume(shape) / edgeLengths(shape)[0] ** 3, expected)
  }
})

test('two nodes make a polygon, and one a segment', () => {
  assert.equal(countsOf(polytope('x1024x')), [2048, 2048, 1, 0])
  near(edgeLengths(polytope('o6x')), new Array(6).fill(1))
  near(edgeLengths(polytope('x')), [2])
})

test('what is not a convex polytope is refused with the reason', () => {
  const reasons = {
    x4o3o4o: /infinite/,
    x6o3o: /infinite/,
    x5o3o5o: /infinite/,
    'x5/2o5o3o': /star/,
    s3s4o3o: /snub/,
    o3o3o: /no ring/,
    'x3o o5o': /no ring/,
    x3o3o3o3o: /5 dimensions/,
    x1o: /from 2 to 1024/,
    x99999999999o: /from 2 to 1024/,
    '': /linear diagram/,
    constructor: /600-cell/,
  }
  for (const [diagram, reason] of Object.entries(reasons)) refuses(() => polytope(diagram), 'invalid-value', reason)
  refuses(() => polytope(), 'invalid-value', /string/)
  refuses(() => polytope('x1000o x1000o'), 'too-large', /1000000 vertices/)
})

test.run()
