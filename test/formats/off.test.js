import { test } from 'uvu'
import * as assert from 'uvu/assert'
import { parseShapes } from '../../engine/formats/parse-shapes.js'
import { off } from './fixtures.js'
import { refuses, respellings, rounded, shapeOf } from './support.js'

const corners = '0 0 0\n1 0 0\n0 1 0\n'
const triangle = `OFF\n3 1 3\n${corners}3 0 1 2\n`
const withVertexData = (keyword, data) => `${keyword}\n3 1 0\n${corners.replaceAll('\n', ` ${data}\n`)}3 0 1 2`

test("Stella's 4OFF gives cells, and colours from 0 to 255 on some rows only", () => {
  const shape = shapeOf(off)
  assert.equal(shape.counts, { vertices: 4, edges: 6, faces: 4, cells: 1 })
  assert.equal([...shape.positions.slice(12)], [0, 0, 0.25, 0.5])
  assert.equal([...shape.cells.items], [3, 1, 0, 2])
  assert.equal(rounded(shape.faceColors), [1, 1, 1, 1, 1, 0, 0.2, 1, 1, 1, 1, 1, 1, 1, 1, 1])
  assert.equal(rounded(shape.cellColors), rounded([0, 1 / 255, 1, 0.4]))
  assert.is(shape.colors, null)
})

for (const [quirk, text] of Object.entries(respellings(off))) {
  test(`an OFF file reads the same with ${quirk}`, () => assert.equal(shapeOf(text), shapeOf(off)))
}

test('the header may be spelled in many ways, and its edge count does not matter', () => {
  const headers = ['OFF 3 1 0', 'OFF3 1 99', '3 1 3', 'off\n\n# Counts\n3 1', 'LIST\nOFF\n3 1 3', 'nOFF\n3\n3 1 3']
  for (const header of headers) assert.equal(shapeOf(`${header}\n${corners}3 0 1 2`), shapeOf(triangle), header)
})

test("Geomview's 4OFF has three counts and no cells", () => {
  const shape = shapeOf('4OFF 3 1 1\n0 0 0 1\n1 0 0 1\n0 1 0 1\n3 0 1 2 1 0.5 0 1')
  assert.equal(shape.counts, { vertices: 3, edges: 3, faces: 1, cells: 0 })
  assert.equal([...shape.faceColors], [1, 0.5, 0, 1])
})

test('a LIST gives a shape for each object, in braces or not', () => {
  const braced = `{appearance {+edge material {ka 1}} LIST\n{ = ${triangle}}\n{ ${triangle.trimEnd()} }\n}`
  for (const text of [braced, `LIST\n${triangle}${triangle}`]) {
    assert.equal(parseShapes(text), [shapeOf(triangle), shapeOf(triangle)])
  }
  refuses(braced.slice(0, -1), 'bad-file', 'cut short')
})

test("the keyword's prefix gives vertices normals, colours and texture points", () => {
  const all = shapeOf(withVertexData('STCNOFF', '0 0 1 255 0 51 255 0.25 0.5'))
  assert.equal([...all.normals.slice(8)], [0, 0, 1, 0])
  assert.equal(rounded(all.colors.slice(8)), [1, 0, 0.2, 1])
  assert.equal([...all.cornerUvs], [0.25, 0.5, 0.25, 0.5, 0.25, 0.5])
  assert.equal(shapeOf(withVertexData('STOFF', '0.25 0.5')).cornerUvs, all.cornerUvs)
  assert.equal(shapeOf(withVertexData('NOFF', '0 0 1')).normals, all.normals)
  for (const keyword of ['COFF', 'OFF']) assert.equal(shapeOf(withVertexData(keyword, '1 0 0.2')).colors, all.colors)
  for (const data of ['255 0 51 255 0 0 1', '0 0 1 255 0 51 255']) {
    const { colors, normals } = shapeOf(withVertexData('NCOFF', data))
    assert.equal([colors, normals], [all.colors, all.normals])
  }
})

test('rows of one and two vertices are points and edges, and cells still find their faces', () => {
  const text = off.replace('4 4 6 1', '5 6 0 1\n7 7 7 7').replace('3 0 1 2\n', '1 4\n2 0 4 9 9 9\n$&')
  const shape = shapeOf(text.replace('4 3 1 0 2', '5 5 3 2 1 4'))
  assert.equal(shape.counts, { vertices: 5, edges: 7, faces: 4, cells: 1 })
  assert.equal([...shape.cells.items], [3, 1, 0, 2])
  assert.equal(shape.faceColors, shapeOf(off).faceColors)
})

test('equal palette indices get equal opaque colours, whatever scale the other colours use', () => {
  const read = (last) =>
    rounded(shapeOf(`OFF 3 4 0\n${corners}3 0 1 2 7\n3 0 1 2 8\n3 0 1 2 7\n3 0 1 2 ${last}`).faceColors)
  const colors = read('1 0 0')
  assert.equal(colors.slice(0, 4), colors.slice(8, 12))
  assert.not.equal(colors.slice(0, 4), colors.slice(4, 8))
  assert.equal([colors[3], ...colors.slice(12)], [1, 1, 0, 0, 1])
  assert.equal(read('255 0 0'), colors)
})

test('other members of the family are refused by name', () => {
  const names = {
    '5OFF\n6 20 15 15': '5D',
    'nOFF\n6': '6D',
    'OFF BINARY\n': 'BINARY',
    '4\n8 16 32': 'Qhull',
    'LIST\nVECT 1': 'VECT',
  }
  for (const [text, name] of Object.entries(names)) refuses(text, 'unsupported-format', 'line', name)
})

test('a header that claims more than the file holds is refused at its own line', () => {
  for (const counts of ['4000000000 4 6 1', '4 1e15 6 1', '4 4 6 999']) {
    refuses(off.replace('4 4 6 1', counts), 'bad-file', 'line 2', 'more than the file holds')
  }
})

test('a file cut anywhere before its last colour is refused', () => {
  for (let end = 2; end < off.indexOf('2 0 1 255'); end++) refuses(off.slice(0, end), 'bad-file')
  refuses(off.slice(0, off.indexOf('4 3 1')), 'bad-file', 'line 10', '0 of its 1 cells', 'cut short')
})

test('a bad row is refused with its line and its cause', () => {
  const cases = [
    ['1 0 0 0.5', '1 0 0 0,5', 'bad-file', 'line 4', 'decimal comma'],
    ['1 0 0 0.5', '1 0 0', 'bad-file', 'line 4', 'has 3'],
    ['4OFF\n4 4 6 1', 'OFF\n4 4 6', 'bad-file', 'line 3', '4OFF'],
    ['4 4 6 1', '4 4 6', 'bad-file', 'line 11', 'more rows'],
    ['4 4 6 1', '4 -4 6 1', 'bad-file', 'line 2', 'negative'],
    ['3 0 2 3', '3 0 2 4', 'index-out-of-range', 'line 9', '4 vertices'],
    ['3 0 2 3', '4 0 2 3', 'bad-file', 'line 9', 'has 3'],
    ['4 3 1', '4 -1 1', 'index-out-of-range', 'line 11', '4 faces'],
    ['255 0 51', '256 0 51', 'bad-file', 'line 8', '256'],
    ['255 0 51', '255 0', 'bad-file', 'line 8', 'has 2'],
    ['255 0 51', '0.5', 'bad-file', 'line 8', 'palette'],
  ]
  for (const [good, bad, ...expected] of cases) refuses(off.replace(good, bad), ...expected)
})

test.run()
