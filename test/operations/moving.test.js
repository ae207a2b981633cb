import { test } from 'uvu'
import * as assert from 'uvu/assert'
import { createShape } from '../../engine/geometry/create-shape.js'
import { colorByCell } from '../../engine/operations/color-by-cell.js'
import { fitShape } from '../../engine/operations/fit-shape.js'
import { mergeShapes } from '../../engine/operations/merge-shapes.js'
import { shrinkCells } from '../../engine/operations/shrink-cells.js'
import { transformShape } from '../../engine/operations/transform-shape.js'
import { box } from '../../engine/shapes/box.js'
import { cylinder } from '../../engine/shapes/cylinder.js'
import { hyperbox } from '../../engine/shapes/hyperbox.js'
import { polytope } from '../../engine/shapes/polytope.js'
import { sphere } from '../../engine/shapes/sphere.js'
import { facesOf, verticesOf, volume } from '../shapes/support.js'
import { cellsOf, chunks, closesUp, countsOf, edgeLengths, mean, minus, pointsOf } from '../shapes/support-4d.js'
import { near, randomAngles, refuses, seeded } from '../support/near.js'

const cloud = (...positions) => createShape({ positions })

test('parts apply as scale, then rotation, then position', () => {
  const parts = { scale: [2, 1, 1, 1], rotation: { xw: Math.PI / 2 }, position: [0, 5, 0] }
  near(transformShape(cloud([1, 0, 1]), parts).positions, [0, 5, 1, 2])
})

test('a Mat4 leaves w alone, and an affine4 does not', () => {
  const doubling = [2, 0, 0, 0, 0, 2, 0, 0, 0, 0, 2, 0]
  near(transformShape(cloud([1, 2, 3, 4]), [...doubling, 1, 1, 1, 1]).positions, [3, 5, 7, 4])
  near(transformShape(cloud([1, 2, 3, 4]), [...doubling, 0, 0, 0, 2, 1, 1, 1, 1]).positions, [3, 5, 7, 9])
  refuses(() => transformShape(box(), [1, 2, 3]), 'invalid-value', /16 or 20/)
  refuses(() => transformShape(box(), { scale: 1e300 }), 'invalid-value', /finite/)
})

test('under a stretch and a mirror, normals and faces stay outward and uvs stay with their corners', () => {
  const ball = sphere({ segments: 8 })
  const egg = transformShape(ball, { scale: [-2, 1, 1, 1] })
  near(volume(egg), 2 * volume(ball))
  for (const { at, normal } of verticesOf(egg)) {
    const gradient = [at[0] / 4, at[1], at[2], 0]
    near(
      normal,
      gradient.map((n) => n / Math.hypot(...gradient)),
    )
  }
  const corners = (face) => face.map(({ vertex, uv }) => [vertex, uv])
  assert.equal(corners(facesOf(egg)[9]).reverse(), corners(facesOf(ball)[9]))
})

test('the result shares no array with the shape that it came from', () => {
  const cube = box()
  transformShape(cube, { scale: -1 }).edges.fill(0)
  assert.equal(cube, box())
})

test('merging keeps each part whole, and fills in what only some have', () => {
  const parts = [colorByCell(hyperbox()), polytope('5-cell')]
  const both = mergeShapes(parts)
  assert.equal(countsOf(both), [21, 42, 34, 13])
  assert.equal(cellsOf(both), parts.flatMap(cellsOf))
  near(edgeLengths(both), parts.flatMap(edgeLengths))
  near(both.cellColors, [...parts[0].cellColors, ...new Array(20).fill(1)])
  const ball = sphere({ segments: 3 })
  const { cornerNormals } = mergeShapes([ball, cylinder()])
  near(
    cornerNormals.subarray(0, 72),
    facesOf(ball)
      .flat()
      .flatMap(({ normal }) => normal),
  )
  assert.equal(countsOf(mergeShapes([])), [0, 0, 0, 0])
  refuses(() => mergeShapes([box(), null]), 'invalid-value', /shapes\[1\]/)
})

test('fitting puts every vertex of a displaced uniform polytope at the radius', () => {
  const random = seeded(5)
  for (const diagram of ['5-cell', 'x3x3o3o', '120-cell', 'x3o x5o', 'x3o3o', 'x3o', 'x']) {
    const moved = transformShape(polytope(diagram), { position: [9, -4, 2, 7], rotation: randomAngles(random) })
    for (const point of pointsOf(fitShape(moved, { radius: 3 }))) near(Math.hypot(...point), 3, 1e-9, diagram)
  }
})

test('fitting ignores where the vertices crowd, keeps 3D in 3D, and only moves a point', () => {
  near(fitShape(cloud([1, 1, 0], [1, 0, 0], [0, 0, 0], [4, 0, 0])).positions.subarray(8), [-1, 0, 0, 0, 1, 0, 0, 0])
  assert.ok(fitShape(transformShape(cylinder(), { position: [1, 2, 3] })).is3D)
  near(fitShape(cloud([1, 2, 3, 4])).positions, [0, 0, 0, 0])
})

test('no other centre holds a random cloud in a smaller ball', () => {
  const random = seeded(1)
  const four = (size) => Array.from({ length: 4 }, () => random(-size, size))
  for (let count = 2; count < 60; count += 3) {
    const points = pointsOf(fitShape(cloud(...Array.from({ length: count }, () => four(1)))))
    for (let tries = 0; tries < 200; tries++) {
      const centre = four(1e-4)
      assert.ok(points.some((point) => Math.hypot(...minus(point, centre)) > 1))
    }
  }
})

test('shrunk cells are separate, smaller, and where they were', () => {
  const whole = colorByCell(hyperbox())
  const shape = shrinkCells(whole, 0.25)
  assert.equal(countsOf(shape), [8 * 8, 8 * 12, 8 * 6, 8])
  near(edgeLengths(shape), new Array(96).fill(0.25))
  const centres = (of) => cellsOf(of).flatMap((faces) => mean(faces.flat()))
  near(centres(shape), centres(whole))
  assert.equal(shape.cellColors, whole.cellColors)
  closesUp(shrinkCells(whole, 1))
})

test('a shape with no cells has its faces shrunk', () => {
  const shape = shrinkCells(box(), 0.5)
  assert.equal(countsOf(shape), [24, 24, 6, 0])
  assert.equal(chunks(shape.cornerUvs, 2), chunks(box().cornerUvs, 2))
  refuses(() => shrinkCells(box(), 80), 'invalid-value', /shrinkCells.factor/)
  refuses(() => shrinkCells(polytope('x'), 0.5), 'invalid-value', /no cells or faces/)
})

test.run()
