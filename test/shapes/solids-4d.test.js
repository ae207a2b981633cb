import { test } from 'uvu'
import * as assert from 'uvu/assert'
import { simplicesOf } from '../../engine/geometry/fill.js'
import { duocylinder } from '../../engine/shapes/duocylinder.js'
import { hyperbox } from '../../engine/shapes/hyperbox.js'
import { hypersphere } from '../../engine/shapes/hypersphere.js'
import { spherinder } from '../../engine/shapes/spherinder.js'
import { near, refuses } from '../support/near.js'
import { closesUp, cornersOfCell, countsOf, hypervolume } from './support-4d.js'

test('the curved solids close up round nearly their true hypervolume, in under 30,000 tetrahedra', () => {
  const solids = [
    [hypersphere(), Math.PI ** 2 / 2],
    [duocylinder(), Math.PI ** 2],
    [spherinder(), (4 / 3) * Math.PI],
  ]
  for (const [shape, expected] of solids) {
    closesUp(shape)
    // That of the true solid, shrunk by at most 1%.
    near((hypervolume(shape) / expected) ** 0.25, 0.995, 0.005, shape.name)
    assert.ok(simplicesOf(shape, 3).owners.length < 30_000, shape.name)
  }
})

test('a hypersphere is a 3-sphere whose normals point away from its centre', () => {
  const shape = hypersphere({ radius: 2, segments: 15 })
  const [vertices, edges, faces, cells] = countsOf(shape)
  assert.equal([vertices, cells, vertices - edges + faces - cells], [120 + 720, 600 * 8, 0])
  near(shape.radius, 2)
  near(
    shape.normals,
    shape.positions.map((n) => n / 2),
  )
})

test('each ring of a duocylinder faces away from the plane of the other', () => {
  const shape = duocylinder({ radius: [2, 3], segments: 5 })
  for (let cell = 0; cell < 10; cell++) {
    for (const { at, normal } of cornersOfCell(shape, cell)) {
      const [x, y, z, w] = at
      near([Math.hypot(x, y), Math.hypot(z, w)], [2, 3])
      near(normal, cell < 5 ? [x / 2, y / 2, 0, 0] : [0, 0, z / 3, w / 3])
    }
  }
})

test("a spherinder's side faces away from the w axis, and its caps along it", () => {
  const shape = spherinder({ radius: 2, length: 6, segments: 6 })
  assert.is(shape.counts.cells, 18 + 2)
  for (let cell = 0; cell < 20; cell++) {
    for (const { at, normal } of cornersOfCell(shape, cell)) {
      near(
        normal,
        at.map((n, axis) => (cell < 18 ? (axis < 3) * (n / 2) : (axis === 3) * (n / 3))),
      )
    }
  }
})

test('a hyperbox has the size asked for', () => {
  closesUp(hyperbox())
  near(hypervolume(hyperbox({ size: 2 })), 16)
  near(hyperbox({ size: [2, 4, 6, 8] }).positions.map(Math.abs), new Array(16).fill([1, 2, 3, 4]).flat())
})

test('bad options are refused by name', () => {
  for (const make of [hypersphere, duocylinder, spherinder]) {
    refuses(() => make({ segments: 1000 }), 'invalid-value', new RegExp(`${make.name}.segments`))
    refuses(() => make({ radius: 0 }), 'invalid-value', /radius/)
    refuses(() => make({ size: 1 }), 'unknown-key')
  }
  refuses(() => hyperbox({ size: [1, 2, 3] }), 'invalid-value', /hyperbox.size must be one number or 4/)
})

test.run()
