import { test } from 'uvu'
import * as assert from 'uvu/assert'
import { colorByCell } from '../../engine/operations/color-by-cell.js'
import { colorByW } from '../../engine/operations/color-by-w.js'
import { box } from '../../engine/shapes/box.js'
import { curve } from '../../engine/shapes/curve.js'
import { duocylinder } from '../../engine/shapes/duocylinder.js'
import { hyperbox } from '../../engine/shapes/hyperbox.js'
import { plane } from '../../engine/shapes/plane.js'
import { polytope } from '../../engine/shapes/polytope.js'
import { cellsOf, chunks, mean, placeOf } from '../shapes/support-4d.js'
import { near, refuses } from '../support/near.js'

const RED = [1, 0, 0, 1]
const BLUE = [0, 0, 1, 1]
const named = (colors) => chunks(colors, 4).map(String)

function neighboursDiffer(shape) {
  const colors = named(shape.cellColors)
  const touches = cellsOf(shape).flatMap((faces, cell) => faces.map((face) => `${placeOf(mean(face))} ${colors[cell]}`))
  assert.is(new Set(touches).size, touches.length, shape.name)
}

test('neighbouring cells differ, also across a crease', () => {
  for (const name of ['tesseract', '24-cell', '120-cell', '600-cell', 'x4x3x3x']) {
    neighboursDiffer(colorByCell(polytope(name)))
  }
  neighboursDiffer(colorByCell(duocylinder({ segments: 13 })))
  assert.is(new Set(named(colorByCell(hyperbox()).cellColors)).size, 8)
})

test('the fewest colours that can do it are enough for a tesseract and a chessboard', () => {
  neighboursDiffer(colorByCell(hyperbox(), { colors: [RED, BLUE, [0, 1, 0], [1, 1, 0]] }))
  const squares = named(colorByCell(plane({ segments: 7 }), { colors: [RED, BLUE] }).faceColors)
  assert.ok(squares.every((color, i) => (color === squares[0]) === (i % 2 === 0)))
})

test('colouring by kind tells cells and faces apart by form and size', () => {
  const tally = (colors) =>
    [...new Set(named(colors))].map((color) => named(colors).filter((c) => c === color).length).sort((a, b) => a - b)
  assert.equal(tally(colorByCell(polytope('x4x3x3x'), { by: 'kind' }).cellColors), [8, 16, 24, 32])
  assert.equal(tally(colorByCell(polytope('x3o3o3x'), { by: 'kind' }).cellColors), [10, 20])
  assert.equal(tally(colorByCell(box({ size: [1, 1, 2] }), { by: 'kind' }).faceColors), [2, 4])
})

test('colouring by w runs through the stops, and holds the ends outside a given range', () => {
  const line = curve((t) => [0, 0, 0, 4 * t], { segments: 2 })
  near(colorByW(line, { colors: [RED, BLUE] }).colors, [...RED, 0.5, 0, 0.5, 1, ...BLUE])
  near(colorByW(line, { colors: [RED, BLUE], range: [1, 2] }).colors, [...RED, ...BLUE, ...BLUE])
  near(colorByW(box(), { colors: [RED, BLUE, RED] }).colors, new Array(8).fill(BLUE).flat())
})

test('each colouring replaces the one before', () => {
  assert.is(colorByW(colorByCell(hyperbox())).cellColors, null)
  assert.is(colorByCell(colorByW(hyperbox())).colors, null)
})

test('bad colours and ranges are refused', () => {
  refuses(() => colorByCell(box(), { colors: [] }), 'invalid-value', /colorByCell.colors/)
  refuses(() => colorByCell(box(), { by: 'size' }), 'invalid-value', /"kind"/)
  refuses(() => colorByW(box(), { colors: [[255, 0, 0]] }), 'invalid-value', /colors\[0\]/)
  refuses(() => colorByW(box(), { range: [1, 1] }), 'invalid-value', /colorByW.range/)
})

test.run()
