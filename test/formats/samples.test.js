import { existsSync, readFileSync } from 'node:fs'
import { test } from 'uvu'
import * as assert from 'uvu/assert'
import { formatShapes } from '../../engine/formats/format-shapes.js'
import { parseShapes } from '../../engine/formats/parse-shapes.js'
import { refuses } from './support.js'

// Other people's files, which are not part of the project. The other tests are complete without them.
const folder = new URL('../../../shared/samples/', import.meta.url)
const read = (file) => readFileSync(new URL(file, folder), 'utf8')
const manifest = existsSync(folder) ? read('MANIFEST.tsv').trim().split('\n').slice(1) : []

for (const row of manifest) {
  const [file, vertices, edges, faces, cells, result] = row.split('\t')
  if (result === 'refuse') test(`${file} is refused`, () => refuses(read(file), 'unsupported-format'))
  else {
    test(`${file} has the counts in the manifest, and survives being written`, () => {
      const shapes = parseShapes(read(file))
      assert.equal(
        shapes.map(({ counts }) => Object.values(counts)),
        [[vertices, edges, faces, cells].map(Number)],
      )
      assert.equal(parseShapes(formatShapes(shapes, '4off')), [{ ...shapes[0], name: '' }])
    })
  }
}
if (manifest.length === 0) test.skip('public sample files have their known counts', () => {})

test.run()
