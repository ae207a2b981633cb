import { test } from 'uvu'
import * as assert from 'uvu/assert'
import { createShape } from '../../engine/geometry/create-shape.js'
import { colorByCell } from '../../engine/operations/color-by-cell.js'
import { extrude } from '../../engine/operations/extrude.js'
import { mergeShapes } from '../../engine/operations/merge-shapes.js'
import { pyramid } from '../../engine/operations/pyramid.js'
import { shrinkCells } from '../../engine/operations/shrink-cells.js'
import { transformShape } from '../../engine/operations/transform-shape.js'
import { box } from '../../engine/shapes/box.js'
import { cylinder } from '../../engine/shapes/cylinder.js'
import { hyperbox } from '../../engine/shapes/hyperbox.js'
import { plane } from '../../engine/shapes/plane.js'
import { polytope } from '../../engine/shapes/polytope.js'
import { sphere } from '../../engine/shapes/sphere.js'
import { closesUp, cornersOfCell, countsOf, dot, hypervolume, minus, pointsOf } from '../shapes/support-4d.js'
import { near, refuses } from '../support/near.js'

test('an extruded cube is a tesseract, centred on w = 0', () => {
  const shape = extrude(box(), { length: 3 })
  assert.equal(countsOf(shape), [16, 32, 24, 8])
  closesUp(shape)
  near(hypervolume(shape), 3)
  for (const [, , , w] of pointsOf(shape)) near(Math.abs(w), 1.5)
})

test('the pyramid on a cube holds a quarter of its prism, and the one on a tetrahedron is a 5-cell', () => {
  const shape = pyramid(box(), { height: 2 })
  assert.equal(countsOf(shape), [9, 20, 18, 7])
  closesUp(shape)
  near(hypervolume(shape), 2 / 4)
  near(pointsOf(shape)[8], [0, 0, 0, 1])
  assert.equal(countsOf(pyramid(polytope('x3o3o'))), [5, 10, 10, 5])
})

test('an extruded cylinder keeps its creases and its smooth side', () => {
  const shape = extrude(cylinder({ segments: 4 }))
  closesUp(shape)
  near(hypervolume(shape), 2)
  for (let cell = 0; cell < 8; cell++) {
    for (const { at, normal } of cornersOfCell(shape, cell)) {
      const [x, y, z, w] = at
      near(normal, cell < 4 ? [x, 0, z, 0] : cell < 6 ? [0, 2 * y, 0, 0] : [0, 0, 0, 2 * w])
    }
  }
})

test("a cone's normals are outward and square to the lines to its apex", () => {
  const shape = pyramid(sphere({ segments: 6 }), { height: 3 })
  closesUp(shape)
  for (const { at, normal } of cornersOfCell(shape, 7).filter(({ at }) => at[3] < 0)) {
    near([dot(normal, minus(at, [0, 0, 0, 1.5])), dot(normal, normal)], [0, 1])
    assert.ok(dot(normal, at) > 0)
  }
})

test('each closed piece gets caps, even if split along its seams, and an open one gets none', () => {
  const two = mergeShapes([box(), transformShape(box(), { position: [3, 0, 0] })])
  assert.is(extrude(two).counts.cells, 16)
  const split = extrude(shrinkCells(box(), 1))
  assert.is(split.counts.cells, 8)
  closesUp(split)
  assert.equal(countsOf(extrude(plane())), [8, 12, 6, 1])
})

test('loose edges become faces, and loose vertices edges', () => {
  assert.equal(countsOf(extrude(polytope('x'))), [4, 4, 1, 0])
  assert.equal(countsOf(pyramid(polytope('x'))), [3, 3, 1, 0])
  assert.equal(countsOf(extrude(createShape({ positions: [[1, 2, 3]] }))), [2, 1, 0, 0])
})

test("a face's colour goes to the cell that rises from it", () => {
  const cube = colorByCell(box())
  near(extrude(cube).cellColors, [...cube.faceColors, ...new Array(8).fill(1)])
})

test('a shape that is already 4D is refused', () => {
  refuses(() => extrude(hyperbox()), 'invalid-value', /extrude.shape must be 3D/)
  refuses(() => pyramid([box()]), 'invalid-value', /pyramid.shape must be one shape/)
  refuses(() => pyramid(box(), { height: 0 }), 'invalid-value', /pyramid.height/)
})

test.run()
