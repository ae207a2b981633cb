import { test } from 'uvu'
import * as assert from 'uvu/assert'
import { sphere } from '../../engine/shapes/sphere.js'
import { near, refuses } from '../support/near.js'
import { coversImage, euler, facesOf, isWeldedAndClosed, verticesOf, volume } from './support.js'

test('a sphere is welded and closed, with Euler characteristic 2', () => {
  for (const segments of [3, 4, 7, undefined]) {
    isWeldedAndClosed(sphere({ segments }))
    assert.is(euler(sphere({ segments })), 2)
  }
})

test('a sphere faces outward: four segments make an octahedron, and the default nearly a ball', () => {
  near(volume(sphere({ segments: 4 })), 4 / 3)
  near(volume(sphere()) / ((4 / 3) * Math.PI), 1, 0.01)
})

test('each vertex of a sphere lies one radius along its unit normal', () => {
  for (const { at, normal } of verticesOf(sphere({ radius: 2 }))) {
    near(Math.hypot(...at), 2)
    near(normal, [...at.map((n) => n / 2), 0])
  }
})

test('an image wraps a sphere once, upright, with its middle at +z', () => {
  // The triangles at each pole use half of one of the four rows.
  coversImage(sphere({ segments: 8 }), 3 / 4)
  for (const { at, uv } of facesOf(sphere({ segments: 8 })).flat()) {
    near(uv[1], Math.acos(-at[1]) / Math.PI)
    if (at[2] > 0.99) near(uv, [0.5, 0.5])
  }
})

test('a sphere refuses absurd segment counts, bad radii and unknown keys', () => {
  for (const segments of [2, 4.5, 1e9, NaN]) refuses(() => sphere({ segments }), 'invalid-value', /sphere\.segments/)
  refuses(() => sphere({ radius: 0 }), 'invalid-value', /sphere\.radius/)
  refuses(() => sphere({ size: 1 }), 'unknown-key', /size/)
})

test.run()
