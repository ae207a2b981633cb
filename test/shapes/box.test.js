import { test } from 'uvu'
import * as assert from 'uvu/assert'
import { box } from '../../engine/shapes/box.js'
import { near, refuses } from '../support/near.js'
import { facesOf, isWeldedAndClosed, volume } from './support.js'

test('a box is a closed, flat-shaded surface of 8 vertices, 12 edges and 6 faces', () => {
  assert.equal(box().counts, { vertices: 8, edges: 12, faces: 6, cells: 0 })
  assert.is(box().normals, null)
  isWeldedAndClosed(box())
})

test('a box is centred, faces outward and has the size asked for', () => {
  near(volume(box()), 1)
  near(volume(box({ size: 2 })), 8)
  near(box({ size: [2, 4, 6] }).positions.map(Math.abs), new Array(8).fill([1, 2, 3, 0]).flat())
})

test('each side of a box shows a whole image, upright and unmirrored', () => {
  const seenFrom = [
    ([, y, z]) => [z, y],
    ([, y, z]) => [-z, y],
    ([x, , z]) => [x, z],
    ([x, , z]) => [x, -z],
    ([x, y]) => [-x, y],
    ([x, y]) => [x, y],
  ]
  facesOf(box()).forEach((face, side) => {
    for (const { at, uv } of face) {
      near(at[side >> 1], (side & 1) - 0.5)
      near([uv[0] - 0.5, uv[1] - 0.5], seenFrom[side](at))
    }
  })
})

test('a box refuses bad sizes and unknown keys', () => {
  for (const size of [0, -1, NaN, '1', [1, 2], [1, 0, 1]]) refuses(() => box({ size }), 'invalid-value', /box\.size/)
  refuses(() => box({ width: 1 }), 'unknown-key', /width/)
})

test.run()
