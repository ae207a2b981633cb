import { test } from 'uvu'
import * as assert from 'uvu/assert'
import { off } from './fixtures.js'
import { rounded, shapeOf } from './support.js'

const simplex = off.slice(off.indexOf('0 0 0'), off.indexOf('4 3 1')).replace(' 255 0 51', '')

/** Each reads two colours, in one place where a format lets their scale vary. */
const places = {
  "OFF's faces": (a, b) => shapeOf(`OFF 3 2 0\n0 0 0\n1 0 0\n0 1 0\n3 0 1 2 ${a}\n3 2 1 0 ${b}`).faceColors,
  "OFF's vertices": (a, b) => shapeOf(`COFF 2 0 0\n0.5 0 0 ${a}\n1.5 0 0 ${b}`).colors,
  "4OFF's cells": (a, b) => shapeOf(`4OFF 4 4 6 2\n${simplex}4 0 1 2 3 ${a}\n4 0 1 2 3 ${b}`).cellColors,
  "OBJ's vertices": (a, b) => shapeOf(`v 0.5 0 0 ${a}\nv 1.5 0 0 ${b}`).colors,
}

const besideBytes = {
  '0.0 1.0 0.0': [0, 1, 0, 1],
  '0 1. 0': [0, 1, 0, 1],
  '0 1 0 .5': [0, 1, 0, 0.5],
  '0 5e-1 1 1': [0, 0.5, 1, 1],
  '0 1 0': [0, 1 / 255, 0, 1],
  '0.0 127.5 1.0 1.0': [0, 0.5, 1 / 255, 1 / 255],
  '0 255 0 0.5': [0, 1, 0, 0.5],
}

for (const [place, read] of Object.entries(places)) {
  test(`among ${place}, decimal colours run to 1 beside colours that run to 255`, () => {
    for (const [written, rgba] of Object.entries(besideBytes)) {
      assert.equal(rounded(read('255 0 0', written)), rounded([1, 0, 0, 1, ...rgba]), written)
      assert.equal(rounded(read(written, '255 0 0')), rounded([...rgba, 1, 0, 0, 1]), written)
    }
    assert.equal([...read('0.5 0.0 0.0', '0 1 0')], [0.5, 0, 0, 1, 0, 1, 0, 1])
  })
}

test.run()
