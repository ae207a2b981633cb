import { extrude, fitShape, mergeShapes, pyramid, sectionOf, updateShape } from 'glome'
import { test } from 'uvu'
import * as assert from 'uvu/assert'
import { createShape } from '../../engine/geometry/create-shape.js'
import { simplicesOf } from '../../engine/geometry/fill.js'
import { colorByCell } from '../../engine/operations/color-by-cell.js'
import { inflate } from '../../engine/operations/inflate.js'
import { shrinkCells } from '../../engine/operations/shrink-cells.js'
import { box } from '../../engine/shapes/box.js'
import { hyperbox } from '../../engine/shapes/hyperbox.js'
import { polytope } from '../../engine/shapes/polytope.js'
import { coversImage, isWeldedAndClosed, volume } from '../shapes/support.js'
import { closesUp, dot, edgeLengths, minus, pointsOf, rows } from '../shapes/support-4d.js'
import { near, refuses } from '../support/near.js'

test("a tesseract's edges become sixths of great circles, and are the only edges", () => {
  const shape = inflate(hyperbox({ size: 2 }), { segments: 5 })
  for (const point of pointsOf(shape)) near(Math.hypot(...point), 2)
  assert.is(shape.counts.edges, 32 * 5)
  near(
    edgeLengths(shape).reduce((sum, chord) => sum + 2 * Math.asin(chord / 4), 0),
    (32 * Math.PI) / 3,
  )
  assert.is(shrinkCells(shape, 0.9).counts.edges, 8 * 12 * 5)
})

test("only the shape's own vertices are drawn as points, whatever is made of it afterward", () => {
  const dots = (shape) => [...simplicesOf(shape, 0).owners]
  assert.equal(dots(inflate(polytope('120-cell'))), [...new Array(600).keys()])
  const [round, ball] = [hyperbox(), box()].map((shape) => inflate(shape, { segments: 3 }))
  const updated = structuredClone(round)
  updateShape(updated, { positions: round.positions.map((value) => value * 2) })
  for (const [shape, count] of [
    [updated, 16],
    [colorByCell(fitShape(round)), 16],
    [inflate(round, { segments: 2 }), 16],
    [mergeShapes([box(), round, ball]), 8 + 16 + 8],
    [shrinkCells(round, 0.5), 8 * 8],
    [sectionOf(round, [0, 0, 0, 1], 0.1), 8],
  ]) {
    assert.is(dots(shape).length, count)
  }
  // A smooth shape's caps have vertices of their own, in the same places.
  const places = (shape) =>
    new Set(dots(shape).map((vertex) => `${shape.positions.subarray(vertex * 4, vertex * 4 + 4)}`))
  assert.equal([places(extrude(ball)).size, places(pyramid(ball)).size], [16, 9])
})

test('cells stay closed and keep their colours', () => {
  const coarse = colorByCell(polytope('x3x3o3o'))
  const shape = inflate(coarse, { segments: 3 })
  closesUp(shape)
  assert.equal(shape.cellColors, coarse.cellColors)
})

test('a cube becomes a smooth ball that faces outward, with its images in place', () => {
  const ball = inflate(box({ size: 2 / Math.sqrt(3) }))
  near(volume(ball), (4 / 3) * Math.PI, 0.02)
  near(ball.normals, ball.positions)
  coversImage(ball, 6)
  isWeldedAndClosed(createShape({ positions: pointsOf(ball), faces: rows(ball.faces) }))
})

test('a concave face covers only its inside', () => {
  const outline = [0, 0, 3, 0, 3, 3, 2, 3, 2, 1, 1, 1, 1, 3, 0, 3]
  const positions = Array.from({ length: 8 }, (_, i) => [outline[2 * i], outline[2 * i + 1], 0, 1])
  const shape = inflate(createShape({ positions, faces: [[...positions.keys()]] }), { segments: 3 })
  const flat = pointsOf(shape).map(([x, y, , w]) => [x / w, y / w])
  const areas = rows(shape.faces).map(([a, b, c]) => {
    const [x, y] = minus(flat[b], flat[a])
    return Math.abs(dot([-y, x], minus(flat[c], flat[a]))) / 2
  })
  near(
    areas.reduce((sum, area) => sum + area),
    7,
  )
})

test('a shape through the origin, or too fine a result, is refused', () => {
  refuses(() => inflate(polytope('x5o')), 'invalid-value', /origin/)
  refuses(() => inflate(polytope('120-cell'), { segments: 200 }), 'too-large', /inflate.segments/)
})

test.run()
