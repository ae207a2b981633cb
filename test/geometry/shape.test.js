import { createShape, tesseract } from 'glome'
import { test } from 'uvu'
import * as assert from 'uvu/assert'
import { listAt } from '../../engine/geometry/index-lists.js'
import { refuses } from '../support/near.js'

const square = [
  [0, 0, 0],
  [3, 0, 0],
  [3, 4, 0],
  [0, 4, 0],
]

test('the tesseract has its known counts, and each cell is the six faces on one side', () => {
  const shape = tesseract()
  assert.equal(shape.counts, { vertices: 16, edges: 32, faces: 24, cells: 8 })
  assert.is(shape.radius, 1)
  for (let cell = 0; cell < 8; cell++) {
    const corners = [...listAt(shape.cells, cell)].flatMap((face) => [...listAt(shape.faces, face)])
    assert.is(corners.length, 24)
    assert.ok(corners.every((vertex) => shape.positions[vertex * 4 + (cell >> 1)] === (cell & 1) - 0.5))
  }
})

test('edges come from the faces, with no diagonals, unless they are given', () => {
  const shape = createShape({ positions: square, faces: [[0, 1, 2, 3]] })
  assert.equal(shape.counts, { vertices: 4, edges: 4, faces: 1, cells: 0 })
  assert.is(shape.radius, 5)
  assert.is(createShape({ positions: square, faces: [[0, 1, 2, 3]], edges: [[0, 2]] }).counts.edges, 1)
})

test('a bad shape is refused by field and row', () => {
  const bad = (init, code, message) => refuses(() => createShape({ positions: square, ...init }), code, message)
  bad(
    {
      faces: [
        [0, 1, 2],
        [0, 1, 4],
      ],
    },
    'index-out-of-range',
    /faces\[1\].*4 vertices/,
  )
  bad({ edges: [[0, -1]] }, 'index-out-of-range', /edges\[0\]/)
  bad({ faces: [[0, 1, 1.5]] }, 'index-out-of-range', /1\.5/)
  bad({ faces: [[0, 1]] }, 'invalid-value', /three or more/)
  bad({ faces: [[0, 1, 2]], cells: [[0, 0, 0, 1]] }, 'index-out-of-range', /cells\[0\]/)
  bad({ positions: [[0, 0, Number.NaN]] }, 'invalid-value', /positions\[0\]/)
  bad({ positions: [0, 0, 0] }, 'invalid-value', /positions\[0\]/)
  bad({ colors: [[1, 1, 1]] }, 'invalid-value', /colors must be 4 rows/)
  bad({ vertices: square }, 'unknown-key', /"vertices"/)
})

test.run()
