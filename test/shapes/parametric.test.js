import { test } from 'uvu'
import * as assert from 'uvu/assert'
import { cliffordTorus } from '../../engine/shapes/clifford-torus.js'
import { curve } from '../../engine/shapes/curve.js'
import { cylinder } from '../../engine/shapes/cylinder.js'
import { plane } from '../../engine/shapes/plane.js'
import { surface } from '../../engine/shapes/surface.js'
import { near, refuses } from '../support/near.js'
import { coversImage, euler, facesOf, isWeldedAndClosed, verticesOf, volume } from './support.js'
import { chunks, countsOf, edgeLengths, pointsOf } from './support-4d.js'

const circle = (t) => [Math.cos(2 * Math.PI * t), Math.sin(2 * Math.PI * t)]

test('a curve runs from t = 0 to 1, or back to its start if closed', () => {
  const line = curve((t) => [t, 0, 0], { segments: 2 })
  near(line.positions, [0, 0, 0, 0, 0.5, 0, 0, 0, 1, 0, 0, 0])
  near(line.edges, [0, 1, 1, 2])
  const hexagon = curve((t) => [0, 0, ...circle(t)], { segments: 6, closed: true })
  assert.equal(countsOf(hexagon), [6, 6, 0, 0])
  near(edgeLengths(hexagon), new Array(6).fill(1))
})

test('a surface is a disc, a tube or a torus as its directions close', () => {
  const make = (closed) => surface((u, v) => [...circle(u), ...circle(v)], { segments: [4, 5], closed })
  assert.equal(countsOf(make(false)), [30, 49, 20, 0])
  assert.equal(countsOf(make([true, false])), [24, 44, 20, 0])
  assert.equal(countsOf(make(true)), [20, 40, 20, 0])
  assert.is(make(true).normals, null)
  coversImage(make(true), 1)
})

test('a surface in 3D has smooth normals on its front', () => {
  const tube = surface((u, v) => [...circle(u), v], { closed: [true, false] })
  for (const { at, normal } of verticesOf(tube)) near(normal, [at[0], at[1], 0, 0])
})

test('a Clifford torus is two equal circles on the 3-sphere', () => {
  const shape = cliffordTorus({ radius: Math.SQRT2, segments: 7 })
  assert.is(euler(shape), 0)
  for (const [x, y, z, w] of pointsOf(shape)) near([Math.hypot(x, y), Math.hypot(z, w)], [1, 1])
})

test('a plane is level and shows an image upright to a viewer at +z', () => {
  const shape = plane({ size: [2, 4], segments: [2, 3] })
  coversImage(shape, 1)
  for (const { at, uv } of facesOf(shape).flat()) near(at, [uv[0] * 2 - 1, 0, 2 - uv[1] * 4])
})

test('a cylinder is closed, with a smooth side and flat caps', () => {
  const shape = cylinder({ radius: 2, height: 3, segments: 4 })
  isWeldedAndClosed(shape)
  near(volume(shape), 8 * 3)
  coversImage(shape, 1 + 0.5 + 0.5)
  const normals = chunks(shape.cornerNormals, 4)
  for (const [corner, { at }] of facesOf(shape).flat().entries()) {
    near(normals[corner], corner < 16 ? [at[0] / 2, 0, at[2] / 2, 0] : [0, at[1] / 1.5, 0, 0])
  }
})

test('a bad function or option is refused, and a bad point is named by its parameters', () => {
  const origin = () => [0, 0, 0]
  refuses(() => curve({}), 'invalid-value', /curve.fn must be a function/)
  refuses(() => curve((t) => [1 / (t - 0.5), 0, 0]), 'invalid-value', /curve.fn\(0.5\)/)
  refuses(() => surface((u, v) => [u, v]), 'invalid-value', /surface.fn\(0, 0\)/)
  for (const make of [curve, surface]) {
    refuses(() => make(origin, { segments: 2, closed: true }), 'invalid-value', /3 or more/)
    refuses(() => make(origin, { segments: 1e9 }), 'invalid-value', /segments/)
    refuses(() => make(origin, { closed: 1 }), 'invalid-value', /closed/)
  }
  for (const make of [plane, cylinder, cliffordTorus]) refuses(() => make({ segments: 1e4 }), 'invalid-value')
})

test.run()
