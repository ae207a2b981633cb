import { test } from 'uvu'
import * as assert from 'uvu/assert'
import { torus } from '../../engine/shapes/torus.js'
import { near, refuses } from '../support/near.js'
import { coversImage, euler, isWeldedAndClosed, verticesOf, volume } from './support.js'

test('a torus is welded and closed, with Euler characteristic 0', () => {
  for (const segments of [3, 4, 7, undefined]) {
    isWeldedAndClosed(torus({ segments }))
    assert.is(euler(torus({ segments })), 0)
  }
})

test("a torus faces outward, and holds nearly the volume that Pappus's theorem gives", () => {
  near(volume(torus()) / (2 * Math.PI ** 2 * 0.35 ** 2), 1, 0.02)
})

test('each vertex of a torus lies one tube radius along its unit normal from a circle round y', () => {
  for (const { at, normal } of verticesOf(torus({ radius: 3, tube: 0.5 }))) {
    const [x, y, z] = at
    const beyond = 1 - 3 / Math.hypot(x, z)
    near(Math.hypot(...normal), 1)
    near(
      normal,
      [x * beyond, y, z * beyond, 0].map((n) => n / 0.5),
    )
  }
})

test('an image wraps a torus exactly once across both seams', () => {
  coversImage(torus(), 1)
})

test('a torus refuses a tube that fills its hole, absurd segment counts and unknown keys', () => {
  for (const tube of [0, 1, 2]) refuses(() => torus({ tube }), 'invalid-value', /torus\.tube/)
  refuses(() => torus({ segments: 1e9 }), 'invalid-value', /torus\.segments/)
  refuses(() => torus({ thickness: 1 }), 'unknown-key', /thickness/)
})

test.run()
