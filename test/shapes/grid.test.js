import { test } from 'uvu'
import * as assert from 'uvu/assert'
import { gridShape } from '../../engine/shapes/grid.js'
import { near } from '../support/near.js'
import { coversImage, facesOf } from './support.js'

test('an open grid keeps all four borders, and the w of its points', () => {
  const pointAt = (u, v) => ({ position: [u, v, 0, 1], normal: [0, 0, 1] })
  const sheet = gridShape({ name: 'sheet', columns: 3, rows: 2, uEnds: 'open', vEnds: 'open', pointAt })
  assert.equal(sheet.counts, { vertices: 4 * 3, edges: 3 * 3 + 4 * 2, faces: 3 * 2, cells: 0 })
  assert.not(sheet.is3D)
  coversImage(sheet, 1)
  for (const { at, uv } of facesOf(sheet).flat()) near(at, [...uv, 0])
})

test.run()
