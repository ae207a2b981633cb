import { test } from 'uvu'
import * as assert from 'uvu/assert'
import { parseShapes } from '../../engine/formats/parse-shapes.js'
import { isError, refuses, thrownBy, vertices } from './support.js'

const kite = `o Paper kite
v 0 0 0 0 / 1 0 0 0.5
v 1 0 0 0 / 0 1 0 1
v 0 1 0 0 / 0 0 1 1
v 0 0 0 2 / 1 1 0 1
f 0 1 2
l 2 3
l 1 0
`

test('an object gives its name, positions, colours and faces, and its edges are its sides and lines', () => {
  const [shape, ...others] = parseShapes(kite)
  assert.equal(others, [])
  assert.is(shape.name, 'Paper kite')
  assert.equal(shape.counts, { vertices: 4, edges: 4, faces: 1, cells: 0 })
  assert.is(shape.radius, 2)
  assert.equal([...shape.positions], [0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 2])
  assert.equal([...shape.colors], [1, 0, 0, 0.5, 0, 1, 0, 1, 0, 0, 1, 1, 1, 1, 0, 1])
  assert.equal([...shape.faces.items], [0, 1, 2])
  assert.equal([...shape.edges], [0, 2, 0, 1, 1, 2, 2, 3])
})

const spellings = {
  'CRLF line ends': kite.replaceAll('\n', '\r\n'),
  'CR line ends': kite.replaceAll('\n', '\r'),
  'a byte-order mark': `\ufeff${kite}`,
  'no last newline': kite.trimEnd(),
  'tabs and indents': kite.replace(/ (?=\d)/g, '\t').replaceAll('\n', ' \n\t'),
  'no-break and ideographic spaces': kite.replaceAll(' 0', '\u00a00').replaceAll(' 1', '\u30001'),
  'capital keywords': kite.replace(/^./gm, (letter) => letter.toUpperCase()),
  'comments in any script that touch the row': `# 凧\n\n${kite.replaceAll('\n', '#змей 1 2\n')}#`,
  'a slash that touches the numbers': kite.replaceAll(' / ', '/'),
  'signs, points and exponents': kite.replaceAll(' 1', ' +1.').replace('0.5', '.5').replaceAll(' 2', ' 20E-1'),
  'indices before their vertices': kite.replace(/(v.*\n)(f.*)/s, '$2$1'),
}
for (const [quirk, text] of Object.entries(spellings)) {
  test(`a file reads the same with ${quirk}`, () => assert.equal(parseShapes(text), parseShapes(kite)))
}

test('each object counts its own vertices, from its own base, and keeps its own colours', () => {
  const shapes = parseShapes(`${vertices}f 0 1 2 3\no Empty\n${kite}o From one\n${vertices}f 2 3 4`)
  const summary = shapes.map(({ name, faces, colors }) => [name, [...faces.items], colors !== null])
  assert.equal(summary, [
    ['', [0, 1, 2, 3], false],
    ['Paper kite', [0, 1, 2], true],
    ['From one', [1, 2, 3], false],
  ])
})

test('an object may have only lines, a chain of them, or only points', () => {
  assert.equal([...parseShapes(`${vertices}l 1 2 4`)[0].edges], [0, 1, 1, 3])
  assert.equal(parseShapes(vertices)[0].counts, { vertices: 4, edges: 0, faces: 0, cells: 0 })
})

test('a missing colour is white and a missing alpha is opaque', () => {
  const [{ colors }] = parseShapes('v 0 0 0 0\nv 0 0 0 1 / 0 0 0\nv 0 0 0 2 / 0 1 0\nv 0 0 0 3')
  assert.equal([...colors], [1, 1, 1, 1, 0, 0, 0, 1, 0, 1, 0, 1, 1, 1, 1, 1])
})

test('indices that could count from 0 or 1 are refused until indexBase says which', () => {
  const text = `${vertices}f 1 2 3`
  refuses(text, 'bad-file', 'line 5', 'indexBase')
  assert.equal([...parseShapes(text, { indexBase: 0 })[0].faces.items], [1, 2, 3])
  assert.equal([...parseShapes(text, { indexBase: 1 })[0].faces.items], [0, 1, 2])
})

test('indices that contradict indexBase are refused', () => {
  const error = (face, indexBase) => thrownBy(() => parseShapes(vertices + face, { indexBase }))
  isError(error('f 0 1 2', 1), 'index-out-of-range', 'line 5', 'indexBase')
  isError(error('f 2 3 4', 0), 'index-out-of-range', 'line 5', '0 to 3')
})

test('an index out of range is reported at the first line that has one', () => {
  refuses(`${vertices}f 0 1 2\nf 1 2 4\nf 1 2 9`, 'index-out-of-range', 'line 6', 'index 4', '4 vertices')
  refuses(`${vertices}f 1 2 4\nl 1 5`, 'index-out-of-range', 'line 6', 'index 5')
  refuses(`${vertices}f 0 1 -1`, 'index-out-of-range', 'line 5', 'index -1')
  refuses(`${vertices}f 0 1 4294967298`, 'index-out-of-range', 'index 4294967298')
  refuses(`${vertices}o Late\nf 0 1 2`, 'index-out-of-range', 'line 6', '"Late" has 0 vertices')
})

test('a bad row is refused with its line and its cause, whatever the line ends are', () => {
  const rows = {
    'v 0,5 0 0 0': 'decimal comma',
    'v 0 0 0': 'has 3',
    'v 0 0 0 0 0': 'has 5',
    'v 0 0 0 NaN': 'not a finite number',
    'v 0 0 0 -Infinity': 'not a finite number',
    'v 0 0 0 -1.#IND00': 'not a finite number',
    'v 0 0 0 1e999': 'too large',
    'v 0 0 0 1e39': 'too large',
    'v 0 0 0 \u22121': 'minus sign',
    'v 0 0 0 0 /': 'has 0',
    'v 0 0 0 0 / 255 0 0 1': 'outside 0 to 1',
    'v 0 0 0 0 / 1 1 1 / 1': '"/" is not a number',
    'f 0 1': 'has 2',
    'f 0 1 2.5': 'not a whole number',
    'f 0 1 2 top': '"top"',
    'l 0': 'has 1',
    'vertex 0 0 0 0': '"vertex" is not a statement',
    'o Last': 'has no vertices',
  }
  for (const [row, cause] of Object.entries(rows)) {
    for (const end of ['\n', '\r\n', '\r']) {
      refuses(`# note\n\n${vertices}${row}\n`.replaceAll('\n', end), 'bad-file', 'line 7:', cause)
    }
  }
})

test('a slip in the first vertex is not taken for another format', () => {
  refuses(`v 0 0 0\n${vertices}`, 'bad-file', 'line 1', 'has 3')
})

test('a file that ends inside a row is said to be cut short', () => {
  refuses(`${vertices}f 0 1`, 'bad-file', 'cut short')
})

test('what is no mesh is refused for what it is', () => {
  for (const text of ['', ' \n', '\ufeff', '# nothing']) refuses(text, 'bad-file', 'empty')
  refuses('\n<!DOCTYPE html><title>404</title>', 'bad-file', 'line 2', 'HTML')
  refuses('version https://git-lfs.github.com/spec/v1\n', 'bad-file', 'LFS')
  refuses(Buffer.from(`\ufeff${kite}`, 'utf16le').toString(), 'bad-file', 'UTF-8')
})

test('other formats are refused by name', () => {
  const starts = { '4DO': '4DO 1', PLY: 'ply\nformat ascii 1.0', STL: 'solid cube' }
  for (const [name, text] of Object.entries(starts)) refuses(text, 'unsupported-format', name)
})

test('a file with the marks of both hobj and OBJ is refused at the OBJ syntax', () => {
  for (const row of ['vn 0 0 1', 'f 1/1 2/2 4/3']) refuses(kite + row, 'unsupported-format', 'line 9', 'OBJ')
})

test('bad arguments are refused by name', () => {
  const error = (...args) => thrownBy(() => parseShapes(...args))
  isError(error(new Uint8Array(9)), 'invalid-value', 'string')
  isError(error(kite, { indexBase: 2 }), 'invalid-value', 'options.indexBase')
  isError(error(kite, { format: 'stl' }), 'invalid-value', 'options.format')
  isError(error(kite, { base: 1 }), 'unknown-key', 'indexBase')
})

test('too much text and too many objects are refused', () => {
  refuses(' '.repeat(256 * 2 ** 20 + 1), 'too-large', '256 MB')
  refuses('o\nv 0 0 0 0\n'.repeat(100_001), 'too-large', '100000 objects')
})

test('a long strip keeps every vertex and face as the buffers grow', () => {
  const rows = Array.from(
    { length: 5000 },
    (_, i) => `v ${i} 0 0 0 / 1 1 1 1\n${i > 1 ? `f ${i - 2} ${i - 1} ${i}` : ''}`,
  )
  const [shape] = parseShapes(rows.join('\n'))
  assert.equal(shape.counts, { vertices: 5000, edges: 9997, faces: 4998, cells: 0 })
  assert.ok(shape.positions.every((value, i) => value === (i % 4 ? 0 : i / 4)))
  assert.ok(shape.faces.items.every((index, i) => index === Math.floor(i / 3) + (i % 3)))
})

test.run()
