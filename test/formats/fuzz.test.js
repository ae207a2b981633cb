import fc from 'fast-check'
import { test } from 'uvu'
import * as assert from 'uvu/assert'
import { GlomeError } from '../../engine/errors.js'
import { parseShapes } from '../../engine/formats/parse-shapes.js'
import * as fixtures from './fixtures.js'

function checkShape(shape) {
  const { vertices, faces, cells } = shape.counts
  const corners = shape.faces.items.length
  assert.ok(Number.isInteger(vertices) && vertices > 0)
  const sizes = { positions: vertices * 4, normals: vertices * 4, cornerNormals: corners * 4, cornerUvs: corners * 2 }
  for (const [key, size] of Object.entries(sizes)) {
    if (shape[key]) assert.ok(shape[key].length === size && shape[key].every(Number.isFinite), key)
  }
  for (const [key, count] of Object.entries({ colors: vertices, faceColors: faces, cellColors: cells })) {
    if (shape[key]) assert.ok(shape[key].length === count * 4 && shape[key].every((c) => c >= 0 && c <= 1), key)
  }
  assert.ok(shape.edges.every((index) => index < vertices))
  for (const [{ starts, items }, fewest, limit] of [
    [shape.faces, 3, vertices],
    [shape.cells, 4, faces],
  ]) {
    assert.ok(starts.every((start, i) => (i ? start - starts[i - 1] >= fewest : start === 0)))
    assert.ok(starts.at(-1) === items.length && items.every((index) => index < limit))
  }
}

const words = [
  '\no\n',
  '\\\n',
  '1e400',
  '99999999999',
  'OFF',
  'STCN',
  'LIST',
  'appearance',
  'null',
  '\nf 1 2 3',
  '\nvn 0 0 1',
]
const piece = fc.constantFrom('', ...'01249 .,-+e/#\n\r\0\\{}[]":vflopné', ...words)
const geomview = '{ LIST\n{ STCNOFF 2 2 0\n0 0 0 0 0 1 1 0 0 1 0 0\n1 0 0 0 0 1 7 1 0\n2 0 1\n3 0 1 0 5 }\n}\n'

for (const [name, text] of Object.entries({ ...fixtures, geomview })) {
  test(`a damaged ${name} file gives valid shapes or a GlomeError that names the file`, () => {
    const edits = fc.array(fc.tuple(fc.integer({ min: 0, max: text.length }), fc.nat(5), piece), { maxLength: 3 })
    const format = fc.option(fc.constantFrom('hobj', 'off', 'obj', 'json'), { nil: undefined, freq: 2 })
    let loaded = 0
    const property = fc.property(edits, format, (list, format) => {
      const damaged = list.reduce((now, [at, cut, put]) => now.slice(0, at) + put + now.slice(at + cut), text)
      let shapes
      try {
        shapes = parseShapes(damaged, { name: 'fuzz', format })
      } catch (error) {
        if (error instanceof GlomeError && error.message.startsWith('fuzz')) return
        throw error
      }
      assert.ok(shapes.length)
      shapes.forEach(checkShape)
      loaded++
    })
    fc.assert(property, { seed: 1, numRuns: 5000 })
    assert.ok(loaded > 500, 'too few inputs got past the reader to test its shapes')
  })
}

test.run()
