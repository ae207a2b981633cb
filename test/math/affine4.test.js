import fc from 'fast-check'
import { mat4, vec3 } from 'gl-matrix'
import { test } from 'uvu'
import * as assert from 'uvu/assert'
import * as affine4 from '../../engine/math/affine4.js'
import { tryInvertAffine } from '../../engine/math/invert.js'
import * as rotor from '../../engine/math/rotor.js'
import * as oracle from './oracle.js'

const { allowsAliasing, angles, close, flat, forAll, list, product, real, scaling, throwsCode, turn, turns } = oracle
const pose = fc.record({ position: list(4), by: angles, scale: list(4, fc.oneof(real(0.2, 4), real(-4, -0.2))) })
const plain = ({ position, by, scale }) => product(oracle.translation(position), turns(by), scaling(scale))
const compose = ({ position, by, scale }) => affine4.compose([], position, rotor.fromAngles([], by), scale)
const worked = {
  position: [1, 2, 3, 4],
  by: { xy: 0.1, yz: 0.2, xz: 0.3, yw: 0.4, xw: 0.5, zw: 0.6 },
  scale: [1, 2, 3, 4],
}

test('a transform is scale, then rotation, then position', () => {
  close(affine4.transformPoint([], compose(worked), [0.5, 0.5, 0.5, 0.5]), [-0.1204, 1.8899, 3.3983, 6.4645], 5e-5)
})

test('composing, multiplying and transforming agree with 5x5 matrices', () => {
  close(affine4.create(), flat(oracle.IDENTITY), 0)
  forAll(pose, pose, list(4), (a, b, point) => {
    close(compose(a), flat(plain(a)))
    close(affine4.multiply([], compose(a), compose(b)), flat(product(plain(a), plain(b))))
    close(affine4.transformPoint([], compose(a), point), oracle.transform(plain(a), point))
    close(affine4.transformVector([], compose(a), point), oracle.transform(plain(a), point, 0))
  })
})

test('a view is the inverse of a pose turned in all six planes, sheared or not', () => {
  forAll(pose, pose, (a, b) => {
    for (const m of [flat(plain(a)), flat(product(plain(a), plain(b)))]) {
      close(affine4.multiply([], affine4.invert([], m), m), flat(oracle.IDENTITY), 1e-9)
    }
  })
})

test('a quarter turn inverts, though its diagonal has zeros', () => {
  for (const plane of oracle.ORDER) {
    close(affine4.invert([], flat(turn(plane, Math.PI / 2)).map(Math.round)), flat(turn(plane, -Math.PI / 2)))
  }
})

test('tiny and huge scales invert, before or after a rotation', () => {
  for (const scale of [Array(4).fill(1e-6), Array(4).fill(1e12), [1e-6, 1e-6, 1e-6, 1], [1e-9, 1, 1e9, 1]]) {
    const undo = scaling(scale.map((s) => 1 / s))
    const back = product(turn('xw', -1), turn('yz', -2), turn('xy', -3))
    const forth = product(turn('xy', 3), turn('yz', 2), turn('xw', 1))
    close(affine4.invert([], flat(product(forth, scaling(scale)))), flat(product(undo, back)))
    close(affine4.invert([], flat(product(scaling(scale), forth))), flat(product(back, undo)))
  }
})

test('a singular or NaN transform is reported, and out is left alone', () => {
  const flattened = (scale) => flat(product(turns(worked.by), scaling(scale), turns(worked.by)))
  const broken = [0, 7, 18].flatMap((i) => [NaN, Infinity].map((bad) => compose(worked).with(i, bad)))
  for (const m of [Array(20).fill(0), flattened([1, 2, 0, 3]), flattened([0, 2, 0, 3]), ...broken]) {
    const out = affine4.create()
    assert.is(tryInvertAffine(out, m), false)
    throwsCode(() => affine4.invert(out, m), 'singular-matrix')
    throwsCode(() => affine4.decompose(out, out, out, m), 'singular-matrix')
    close(out, flat(oracle.IDENTITY), 0)
  }
})

test('decompose undoes compose, through float32, with any mirror in scale x', () => {
  forAll(pose, (given) => {
    const [position, r, scale] = [[], [], []]
    affine4.decompose(position, r, scale, Float32Array.from(flat(plain(given))))
    const handedness = Math.sign(given.scale.reduce((a, b) => a * b))
    const expected = given.scale.map((s, i) => Math.abs(s) * (i ? 1 : handedness))
    close(scale, expected, 1e-6)
    close(affine4.compose([], position, r, scale), flat(plain(given)), 1e-5)
  })
})

test('decompose refuses shear at any size, and writes nothing', () => {
  for (const size of [1e-6, 1, 1e6]) {
    const out = []
    const sheared = flat(product(scaling([size, size, size, size * 1.001]), turn('zw', 0.7)))
    throwsCode(() => affine4.decompose(out, out, out, sheared), 'needs-shear')
    assert.equal(out, [])
  }
})

test('a 3D matrix moves xyz as in gl-matrix, and leaves w alone', () => {
  forAll(list(16), list(4), (entries, point) => {
    const m = entries.map((x, i) => (i % 4 < 3 ? x : +(i === 15)))
    close(affine4.transformPoint([], affine4.fromMat4([], m), point), [...vec3.transformMat4([], point, m), point[3]])
  })
})

test('a projection is not an affine transform', () => {
  throwsCode(() => affine4.fromMat4([], mat4.perspective([], 1, 1, 1, 10)), 'invalid-value', 'last row')
})

test('out may be any input of an affine function', () => {
  const [a, b] = [compose(worked), compose({ ...worked, by: { xw: 2 } })]
  for (const call of [affine4.multiply, affine4.invert, affine4.transformPoint, affine4.transformVector]) {
    allowsAliasing(call, a, b)
  }
  allowsAliasing(affine4.compose, worked.position, rotor.fromAngles([], worked.by), worked.scale)
  allowsAliasing(affine4.fromMat4, mat4.fromTranslation([], [1, 2, 3]))
})

test.run()
