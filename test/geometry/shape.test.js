import * as glome from 'glome'
import { test } from 'uvu'
import * as assert from 'uvu/assert'
import { listAt } from '../../engine/geometry/index-lists.js'
import { refuses } from '../support/near.js'

const { createShape, tesseract, updateShape } = glome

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

const ARRAYS = 'positions edges faces cells colors faceColors cellColors normals cornerNormals cornerUvs'.split(' ')
const arraysOf = (shape) => Object.fromEntries(ARRAYS.map((key) => [key, shape[key]]))

test("createShape takes all of a shape's own arrays back, and copies them", () => {
  for (const shape of [
    tesseract(),
    glome.colorByCell(glome.spherinder({ segments: 6 })),
    glome.colorByCell(glome.cylinder({ segments: 5 })),
    glome.colorByW(glome.cliffordTorus({ segments: 4 })),
    glome.curve((t) => [t, 0, 0], { segments: 3 }),
  ]) {
    const copy = createShape(arraysOf(shape))
    assert.equal(arraysOf(copy), arraysOf(shape), shape.name)
    assert.is.not(copy.positions.buffer, shape.positions.buffer)
  }
})

test('updateShape takes flat arrays, even the very ones that the shape holds', () => {
  const shape = glome.colorByW(tesseract())
  const positions = shape.positions.map((value) => value * 3)
  updateShape(shape, { positions, colors: shape.colors.fill(0.5), normals: shape.normals })
  positions.fill(0)
  assert.equal([shape.radius, shape.positions[0], shape.colors[63], shape.normals], [3, -1.5, 0.5, null])
  refuses(() => updateShape(shape, { positions: new Float32Array(48) }), 'invalid-value', /positions must be 16 rows/)
})

test('flat arrays are checked as rows are, and flat xyz is never read as xyzw', () => {
  const bad = (init, code, message) => refuses(() => createShape({ ...arraysOf(tesseract()), ...init }), code, message)
  const lists = (starts, items) => ({ starts: new Uint32Array(starts), items: new Uint32Array(items) })
  bad({ positions: new Float32Array(48) }, 'invalid-value', /Float64Array of xyzw/)
  bad({ positions: new Float64Array(63) }, 'invalid-value', /positions.*4 numbers for each row/)
  bad({ positions: new Float64Array(64).fill(Number.NaN, 9) }, 'invalid-value', /positions\[2\]/)
  bad({ colors: new Float32Array(64).fill(2) }, 'invalid-value', /colors\[0\]/)
  bad({ edges: new Uint32Array([0, 16]) }, 'index-out-of-range', /edges\[0\]/)
  bad({ faces: lists([0, 4], [0, 1, 2]) }, 'invalid-value', /faces.starts/)
  bad({ cells: lists([0, 4], [0, 1, 2, 24]) }, 'index-out-of-range', /cells\[0\]/)
  bad({ cornerUvs: new Float32Array(4) }, 'invalid-value', /cornerUvs must be 96 rows/)
  bad({ cornerUvs: new Float32Array(192), uvs: new Float32Array(32) }, 'invalid-value', /not both/)
})

test('whatever takes a shape refuses one that has been through JSON, and takes a structured clone', () => {
  const world = glome.createWorld({ capacity: 4 })
  const takers = [
    glome.colorByCell,
    glome.colorByW,
    glome.extrude,
    glome.fitShape,
    glome.inflate,
    glome.prepareShape,
    glome.pyramid,
    (shape) => glome.spawn(world, { mesh: { shape } }),
    (shape) => glome.formatShapes(shape, '4off'),
    (shape) => glome.mergeShapes([shape]),
    (shape) => glome.sectionOf(shape, [1, 0, 0, 0]),
    (shape) => glome.shrinkCells(shape, 0.5),
    (shape) => glome.transformShape(shape, {}),
    (shape) => updateShape(shape, {}),
  ]
  const asArrays = (_, value) => (ArrayBuffer.isView(value) ? [...value] : value)
  for (const take of takers) {
    for (const replacer of [null, asArrays]) {
      refuses(() => take(JSON.parse(JSON.stringify(glome.box(), replacer))), 'invalid-value', /shape.*JSON/)
    }
    take(structuredClone(glome.box()))
  }
  world.components.Mesh.shape[1] = JSON.parse(JSON.stringify(glome.box()))
  refuses(() => glome.step(world, 0), 'invalid-value', /Mesh.shape\[1\].*JSON/)
})

test.run()
