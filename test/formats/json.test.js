import { test } from 'uvu'
import * as assert from 'uvu/assert'
import { parseShapes } from '../../engine/formats/parse-shapes.js'
import { hobj, json } from './fixtures.js'
import { refuses, respellings, shapeOf } from './support.js'

const data = JSON.parse(json)

test('a JSON file gives the same shape as the hobj file of the same data', () => {
  assert.equal(shapeOf(json).counts, { vertices: 4, edges: 4, faces: 1, cells: 0 })
  assert.equal(parseShapes(json), parseShapes(hobj))
})

const spellings = {
  ...respellings(json),
  'no spaces': JSON.stringify(data),
  'a number on each line': JSON.stringify(data, null, 2),
  'keys in another order': JSON.stringify(Object.fromEntries(Object.entries(data).reverse())),
  'keys of its own': JSON.stringify({ meta: { list: [true, null, -1e3, '"#]'] }, ...data }),
  escapes: json.replace('Kite', 'K\\u0069te'),
  'last commas and // comments': `// By hand\n${json.replace('3] }]', '3,], },], // end')}`,
}
for (const [quirk, text] of Object.entries(spellings)) {
  test(`a JSON file reads the same with ${quirk}`, () => assert.equal(shapeOf(text), shapeOf(json)))
}

test('either list may be missing or null, and a list of objects gives a shape for each', () => {
  const shapes = parseShapes(
    JSON.stringify([
      { ...data, facets: undefined },
      { ...data, lines: null },
    ]),
  )
  assert.equal(
    shapes.map(({ counts }) => [counts.edges, counts.faces]),
    [
      [1, 0],
      [3, 1],
    ],
  )
})

test('a file cut anywhere is refused', () => {
  for (let end = 1; end < json.trimEnd().length; end++) refuses(json.slice(0, end), 'bad-file', 'line')
  refuses(json.slice(0, json.indexOf('"facets"')), 'bad-file', 'line 9', 'cut short')
})

test('a bad value is refused with its line and its cause', () => {
  const cases = [
    ['[0, 1, 0, 0]', '[0, 0,5, 0, 0]', 'bad-file', 'line 6', 'decimal comma'],
    ['[0, 1, 0, 0]', '[0, 1, 0]', 'bad-file', 'line 6', 'has 3'],
    ['[0, 1, 0, 0]', '[0, 1, 0, NaN]', 'bad-file', 'line 6', 'not a finite number'],
    ['[0, 1, 0, 0]', '[0, 1 0, 0]', 'bad-file', 'line 6', '","'],
    ['"p": [0, 1', '"q": [0, 1', 'bad-file', 'line 6', '"p"'],
    ['0.25', '64', 'bad-file', 'line 7', 'outside 0 to 1'],
    ['[0, 1, 2]', '[0, 1, 4]', 'index-out-of-range', 'line 9', 'index 4'],
    ['[0, 1, 2]', '[0, 1, 1.5]', 'bad-file', 'line 9', 'whole number'],
    ['"lines"', '"facets"', 'bad-file', 'line 10', 'twice'],
    ['\n}', '\n} 1', 'bad-file', 'line 11', 'end of the file'],
  ]
  for (const [good, bad, ...expected] of cases) refuses(json.replace(good, bad), ...expected)
})

test('JSON of another layout is refused, and not shown as bare points', () => {
  refuses('{ "message": "Not Found" }', 'bad-file', '"vertices"')
  refuses('{ "vertices": [[0, 0, 0, 0]] }', 'bad-file', '"p"')
  refuses(JSON.stringify({ vertices: data.vertices, faces: data.facets }), 'bad-file', '"faces"')
  refuses(`{ "a": ${'['.repeat(100_000)}`, 'bad-file', 'nest')
})

test.run()
