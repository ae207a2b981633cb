// OFF rows that wrap, share lines, or hold other fields than their keyword promises.
import { test } from 'uvu'
import * as assert from 'uvu/assert'
import { parseShapes } from '../../engine/formats/parse-shapes.js'
import { readText } from '../../engine/formats/read-text.js'
import { off } from './fixtures.js'
import { refuses, rounded, shapeOf } from './support.js'

const square = ['0 0 0', '1 0 0', '1 1 0', '0 1 0']
const corners = square.join('\n')
const quad = `OFF\n4 1 0\n${corners}\n4 0 1 2 3\n`
/** The quad, with `data` after its vertices: one text for all of them, or one for each. */
const withData = (keyword, ...data) =>
  `${keyword}\n4 1 0\n${square.map((xyz, i) => `${xyz} ${data[i % data.length]}`).join('\n')}\n4 0 1 2 3\n`
const firstVertex = ({ normals, colors, cornerUvs }) => ({
  ...(normals && { normal: rounded(normals.slice(0, 3)) }),
  ...(colors && { color: rounded(colors.slice(0, 4)) }),
  ...(cornerUvs && { uv: rounded(cornerUvs.slice(0, 2)) }),
})

test('rows of bare coordinates give the bare shape, whatever the prefix promises', () => {
  for (const prefix of ['C', 'N', 'CN', 'NC', 'ST', 'STC', 'STN', 'STCN']) {
    assert.equal(shapeOf(prefix + quad), shapeOf(quad), prefix)
    assert.equal(shapeOf(prefix + off), shapeOf(off), prefix)
  }
})

test('rows that lack or add a field give the fields that they have', () => {
  const [normal, color, uv] = [
    [0, 0.6, -0.8],
    [1, 0, 0.2, 1],
    [0.25, 0.5],
  ]
  const cases = [
    ['CNOFF', '0 0.6 -0.8', { normal }],
    ['CNOFF', '0 0 1', { normal: [0, 0, 1] }],
    ['CNOFF', '255 0 51', { color }],
    ['CNOFF', '255 0 51 255', { color }],
    ['NCOFF', '1 0 0.2', { color }],
    ['CNOFF', '1 0 0 1', { color: [1, 0, 0, 1] }],
    ['CNOFF', '1 0 0 0.5', { color: [1, 0, 0, 0.5] }],
    ['STCOFF', '1 0.2 0.2 1', { color: [1, 0.2, 0.2, 1] }],
    ['STCOFF', '255 0 51', { color }],
    ['STCOFF', '0.25 0.5', { uv }],
    ['STNOFF', '0.25 0.5', { uv }],
    ['STNOFF', '0 0.6 -0.8', { normal }],
    ['STCNOFF', '0 0.6 -0.8', { normal }],
    ['STCNOFF', '0 0.6 -0.8 255 0 51 255', { normal, color }],
    ['STCNOFF', '0 0.6 -0.8 0.25 0.5', { normal, uv }],
    ['NOFF', '255 0 51 255', { color }],
    ['NOFF', '0 0.6 -0.8 255 0 51', { normal, color }],
    ['OFF', '0 0.6 -0.8', { normal }],
    ['OFF', '0 0 1', { color: [0, 0, 1, 1] }],
    ['COFF', '0 0.6 -0.8 255 0 51 255', { normal, color }],
  ]
  for (const [keyword, data, expected] of cases) {
    assert.equal(firstVertex(shapeOf(withData(keyword, data))), expected, `${keyword} ${data}`)
  }
})

test('all the rows decide between normals and colours, and not the first alone', () => {
  assert.equal(firstVertex(shapeOf(withData('CNOFF', '1 0 0', '1 1 0'))), { color: [1, 0, 0, 1] })
  assert.equal(firstVertex(shapeOf(withData('CNOFF', '2 0 0', '-2 0 0'))), { normal: [2, 0, 0] })
  assert.equal(firstVertex(shapeOf(withData('OFF', '1 0 0', '-1 0 0'))), { normal: [1, 0, 0] })
})

test('a normal and a palette index are not taken for rgba', () => {
  const { normal, color } = firstVertex(shapeOf(withData('CNOFF', '0 0 1 1', '0 0 1 7')))
  assert.equal([normal, color], [[0, 0, 1], firstVertex(shapeOf(withData('COFF', '1'))).color])
})

test('normals on only some rows are dropped', () => {
  assert.equal(shapeOf(withData('NOFF', '0 0 1', '')), shapeOf(quad))
})

test('numbers that fit no field are refused', () => {
  refuses(withData('OFF', '0.25 0.5'), 'bad-file', 'line 3', 'has 5', 'STOFF')
  refuses(withData('NOFF', '1'), 'bad-file', 'line 3', 'has 4', '4OFF')
  refuses(withData('OFF', '0 0 -5'), 'bad-file', 'line 3', '-5')
})

test('a face may run over lines, and its colour ends with its last', () => {
  assert.equal(shapeOf(quad.replace('4 0 1 2 3', '4 0 1\n2 3')), shapeOf(quad))
  const shape = shapeOf(`OFF 4 2 0\n${corners}\n3\n0 1 # more\n\n2 255 0 0\n3 0\n2\n3`)
  assert.equal([...shape.faces.items], [0, 1, 2, 0, 2, 3])
  assert.equal([...shape.faceColors], [1, 0, 0, 1, 1, 1, 1, 1])
})

test('a line break anywhere among coordinates or indices changes nothing', () => {
  const rows = off.split('\n')
  for (let row = 2; row < 11; row++) {
    const words = rows[row].split(' ')
    for (let at = 1; at < (row === 10 ? 5 : 4); at++) {
      const text = rows.with(row, `${words.slice(0, at).join(' ')}\n${words.slice(at).join(' ')}`).join('\n')
      assert.equal(shapeOf(text), shapeOf(off), text)
    }
  }
})

test('a file may have one number on each line, or its normals on lines of their own', () => {
  assert.equal(shapeOf(quad.replaceAll(' ', '\n')), shapeOf(quad))
  assert.equal(shapeOf(withData('NOFF', '\n0 0 1')), shapeOf(withData('NOFF', '0 0 1')))
  assert.equal(shapeOf(withData('COFF', '\n255 0 0 255')), shapeOf(withData('COFF', '255 0 0 255')))
})

test('vertices, faces and cells may share lines', () => {
  const vertices = ['0 0 0 0', '1 0 0 0', '0 1 0 0', '0 0 1 0']
  const faces = ['3 0 1 2', '3 0 1 3', '3 0 2 3', '3 1 2 3']
  const cells = ['4 0 1 2 3', '4 3 2 1 0']
  const file = (...counts) => {
    const lay = (rows, i) => rows.map((row, j) => row + ((j + 1) % counts[i] ? ' ' : '\n')).join('')
    return `4OFF\n4 4 6 2\n${[vertices, faces, cells].map(lay).join('\n')}\n`
  }
  for (const counts of ['211', '411', '121', '141', '112', '222', '332']) {
    assert.equal(shapeOf(file(...counts)), shapeOf(file(1, 1, 1)), counts)
  }
  // Two vertices to a line look like a vertex and its colour.
  const paired = `OFF\n4 1 0\n0 0 0 1 0 0\n1 1 0 0 1 0\n4 0 1 2 3\n`
  assert.equal(parseShapes(`LIST\n${paired}${quad}{${paired}}`), Array(3).fill(shapeOf(quad)))
})

test('what follows a face is its colour wherever the counts allow that', () => {
  const shape = shapeOf(`OFF 4 1 0\n${corners}\n3 0 1 2 3 0 2 3`)
  assert.equal([shape.counts.faces, rounded(shape.faceColors)], [1, rounded([3 / 255, 0, 2 / 255, 3 / 255])])
})

test('a file with any one coordinate or index missing is refused at that line, and not read as wrapped', () => {
  // Each face starts with 3, so that a row robbed of its count would pass for a triangle.
  const rows = ['OFF 5 3 0', ...square, '0 0 1', '4 3 0 1 2', '4 3 0 1 4', '4 3 2 1 4']
  for (let row = 1; row < rows.length; row++) {
    const words = rows[row].split(' ')
    for (let at = 1; at < words.length; at++) {
      refuses(rows.with(row, words.toSpliced(at, 1).join(' ')).join('\n'), 'bad-file', `a.txt, line ${row + 1}:`)
    }
  }
})

test('vertices may fill their lines as words do, but coloured rows with numbers missing are not dealt out again', () => {
  const filled = (keyword, rows) => `${keyword} 4 1 0\n${rows.join(' ').replace(/(\S+ ){5}/g, '$&\n')}\n4 0 1 2 3`
  const colored = square.map((xyz) => `${xyz} 9 9 9 9`)
  assert.equal(shapeOf(filled('OFF', square)), shapeOf(quad))
  assert.equal(shapeOf(filled('COFF', colored)), shapeOf(withData('COFF', '9 9 9 9')))
  // 24 numbers are left, which would make four vertices with rgb.
  const damaged = colored.with(0, '0 0 0 9 9').with(1, '1 0 0 9 9')
  refuses(`COFF 4 1 0\n${damaged.join('\n')}\n4 0 1 2 3`, 'bad-file', 'line 2', 'has 5')
})

test('a row after the last brace is one too many', () => refuses(`{ ${quad} }\n3`, 'bad-file', 'more rows'))

test('a colour does not stand in for faces that are missing', () => {
  refuses(`OFF 4 3 0\n${corners}\n3 0 1 2 1 0 1 1\n`, 'bad-file', '1 of its 3 faces')
})

test('a fault in a wrapped file is named too', () => {
  refuses(`OFF 4 2 0\n${corners}\n3 0\n1 2\n3 0\n2 9`, 'bad-file', 'line 6', 'line 9: index 9 is out of range')
})

test('progress never falls while another layout is tried', () => {
  const seen = [...readText(`OFF 100000 1 0\n${'0 0 0\n'.repeat(100_000)}3 0\n1 2`, {})]
  assert.ok(seen.length > 2 && seen.every((fraction, i) => i === 0 || fraction >= seen[i - 1]))
})

test.run()
