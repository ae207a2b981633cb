import { test } from 'uvu'
import * as assert from 'uvu/assert'
import { parseShapes } from '../../engine/formats/parse-shapes.js'
import { obj } from './fixtures.js'
import { refuses, respellings, rounded, shapeOf } from './support.js'

const corners = 'v 0 0 0\nv 1 0 0\nv 0 1 0\n'

test('an OBJ object keeps all its vertices, with their colours, and its corners keep their vt and vn', () => {
  const [shape, ...others] = parseShapes(obj)
  assert.equal(others, [])
  assert.is(shape.name, 'Tile')
  assert.equal(shape.counts, { vertices: 5, edges: 5, faces: 1, cells: 0 })
  assert.equal([...shape.positions.slice(12)], [0, 1, 0, 0, 9, 9, 9, 0])
  assert.equal([...shape.colors.slice(8)], [0, 0, 1, 1, 0.5, 0.5, 0.5, 1, 1, 1, 1, 1])
  assert.equal([...shape.faces.items], [0, 1, 2, 3])
  assert.equal([...shape.cornerUvs], [0.25, 0.5, 1, 0, 0.25, 0.5, 1, 0])
  assert.equal([...shape.cornerNormals], Array(4).fill([0, 0, -1, 0]).flat())
})

const continued = obj
  .replace('2/2/1 ', '2/2/1\\\n')
  .replace('v 1 1 0 ', 'v 1 1 0 \\ \r\n')
  .replace('g top', 'g top \\\nf')
for (const [quirk, text] of Object.entries({ ...respellings(obj), 'continued lines': continued })) {
  test(`an OBJ file reads the same with ${quirk}`, () => assert.equal(parseShapes(text), parseShapes(obj)))
}

test('objects share one list of vertices, and each gets those that it uses', () => {
  const shapes = parseShapes(`o A\n${corners}vt 0 0\nf 1/1 2/1 3/1\no Empty\no B\nv 0 0 5\nv 0 0 6\nf -2 3 2`)
  const summary = shapes.map(({ name, counts, faces, cornerUvs }) => [
    name,
    counts.vertices,
    [...faces.items],
    !cornerUvs,
  ])
  assert.equal(summary, [
    ['A', 3, [0, 1, 2], false],
    ['B', 4, [2, 1, 0], true],
  ])
  assert.equal([...shapes[1].positions], [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 5, 0, 0, 0, 6, 0])
})

test('vertices ahead of the only "o", groups and later vertices all leave one whole shape', () => {
  const shapes = parseShapes(`${corners}v 7 7 7\no Late\ng a\nf 1 2 3\ng b\nf 1 2 5\np 1\nv 0 0 1`)
  assert.equal(
    shapes.map(({ name, counts }) => [name, counts.vertices, counts.faces]),
    [['Late', 5, 2]],
  )
})

test('a face with no normals, among faces with them, gets its own flat normal', () => {
  const { cornerNormals, cornerUvs } = shapeOf(`${corners}vn 1 0 0\nf 1 2 3\nf 1//1 2//1 3//1\nf 3 2 1`)
  assert.equal(
    [0, 12, 24].map((at) => rounded(cornerNormals.slice(at, at + 3))),
    [
      [0, 0, 1],
      [1, 0, 0],
      [0, 0, -1],
    ],
  )
  assert.is(cornerUvs, null)
})

test('vertex colours may run to 255 and have alpha', () => {
  assert.equal(rounded(shapeOf('v 0 0 0 255 0 51 102').colors), [1, 0, 0.2, 0.4])
})

test('OBJ syntax anywhere makes a fourth number a weight, and without it the number is w', () => {
  const weighted = `${corners.replaceAll('\n', ' 1\n')}f 1 2 3\n`
  for (const row of ['vn 0 0 1', 's off', '  g', 'usemtl a', 'f -1 -2 -3', 'f 1// 2// 3//', 'f 1 2 \\\n3']) {
    assert.is(shapeOf(weighted + row).positions[3], 0, row)
  }
  for (const row of ['# vn 0 0 1', 'l 1 2 # 1/2 -1']) assert.is(shapeOf(weighted + row).positions[3], 1, row)
})

test('fourth numbers that cannot be weights are refused until the format is named', () => {
  const text = 'g 4D\nv 0 0 0 1\nv 1 0 0 -1\nl 1 2'
  refuses(text, 'bad-file', 'line 3', 'w coordinates')
  assert.is(shapeOf(text, { format: 'obj' }).radius, 1)
})

test('a bad row is refused with its line and its cause', () => {
  const rows = {
    'f 1 2 4': ['index-out-of-range', 'index 4'],
    'f 0 1 2': ['index-out-of-range', 'index 0'],
    'f 1 2 -4': ['index-out-of-range', 'index -4'],
    'f 1/1 2/1 3/1': ['index-out-of-range', '"vt"'],
    'f 1//1 2//1 3//1': ['index-out-of-range', '"vn"'],
    'f 1 2': ['bad-file', 'cut short'],
    'v 1 2': ['bad-file', 'has 2'],
    'v 0,5 1 1': ['bad-file', 'decimal comma'],
    'v1 2 3': ['bad-file', '"v1"'],
    'surf 0 1 0 1 1 2 3': ['unsupported-format', '"surf"'],
  }
  for (const [row, [code, cause]] of Object.entries(rows)) refuses(corners + row, code, 'line 4:', cause)
})

test.run()
