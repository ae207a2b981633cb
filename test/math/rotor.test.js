import { mat4 } from 'gl-matrix'
import { test } from 'uvu'
import * as assert from 'uvu/assert'
import * as rotor from '../../engine/math/rotor.js'
import { PLANE_AXES, PLANES } from '../../engine/math/types.js'
import * as oracle from './oracle.js'

const { allowsAliasing, angle, angles, close, direction, flat, forAll, list, real, throwsCode, turns, unit } = oracle
const from = (by) => rotor.fromAngles([], by)
const matches = (r, m, tolerance) => close(rotor.toMatrix([], r), flat(m, 16), tolerance)
const sameTurn = (a, b) => close(rotor.toMatrix([], a), rotor.toMatrix([], b))
const times = (v, s) => v.map((x) => x * s)
const dot = (a, b) => a.reduce((sum, x, i) => sum + x * b[i], 0)
const X = [1, 0, 0, 0]

test('a positive angle turns the first axis of its plane toward the second', () => {
  assert.equal(PLANES, oracle.ORDER)
  PLANES.forEach((plane, i) => {
    assert.is(PLANE_AXES[i].map((axis) => 'xyzw'[axis]).join(''), plane)
    const [first, second] = PLANE_AXES[i].map((axis) => [0, 0, 0, 0].with(axis, 1))
    close(rotor.apply([], from({ [plane]: Math.PI / 2 }), first), second)
  })
})

test('angles, products, inverses and applying agree with 5x5 matrices', () => {
  forAll(angles, angles, list(4), (a, b, point) => {
    matches(from(a), turns(a))
    matches(rotor.multiply([], from(a), from(b)), oracle.product(turns(a), turns(b)))
    close(rotor.multiply([], from(a), rotor.invert([], from(a))), rotor.create())
    close(rotor.apply([], from(a), point), oracle.transform(turns(a), point))
  })
})

test('a quaternion turns as in gl-matrix, and leaves w alone', () => {
  forAll(direction(4).map(unit), (q) => close(rotor.toMatrix([], rotor.fromQuat([], q)), mat4.fromQuat([], q)))
})

test('every rotation matrix has its rotor, half turns included', () => {
  forAll(angles, (by) => matches(rotor.fromMatrix([], flat(turns(by), 16)), turns(by)))
  close(rotor.fromMatrix([], flat(oracle.IDENTITY, 16)), [0, 0, 0, 1, 0, 0, 0, 1], 0)
})

test('exp is the matrix exponential', () => {
  forAll(list(6, real(-2, 2)), (bivector) => matches(rotor.exp([], bivector), oracle.exponential(bivector)))
})

test('exp undoes log, even for the rotation that negates all four axes', () => {
  forAll(angles, (by) => matches(rotor.exp([], rotor.log([], from(by))), turns(by)))
  for (const w of [1, -1]) {
    matches(rotor.exp([], rotor.log([], [0, 0, 0, w, 0, 0, 0, -w])), oracle.scaling([-1, -1, -1, -1]))
  }
})

test('log takes the shorter way, whichever sign the rotor has', () => {
  close(rotor.log([], from({ xw: 2 * Math.PI - 0.5 })), [0, 0, 0, 0, -0.5, 0])
  forAll(list(6, real(-1, 1)), (bivector) => {
    for (const sign of [1, -1]) close(rotor.log([], times(rotor.exp([], bivector), sign)), bivector)
  })
})

test('slerp reaches both ends, and flips both signs or neither', () => {
  forAll(angles, angles, (a, b) => {
    matches(rotor.slerp([], from(a), from(b), 0), turns(a))
    matches(rotor.slerp([], from(a), from(b), 1), turns(b))
  })
  // The halves of this rotor have scalar parts of opposite sign.
  const end = from({ xy: 2.5, zw: 2 })
  for (const sign of [1, -1]) {
    matches(rotor.slerp([], rotor.create(), times(end, sign), 0.2), turns({ xy: 0.5, zw: 0.4 }))
  }
})

test('fromPlane turns u toward v and fixes all that is perpendicular to both', () => {
  forAll(angles, angle, real(-3, 3), (frame, by, lean) => {
    const u = oracle.transform(turns(frame), [2, 0, 0, 0])
    const v = oracle.transform(turns(frame), [lean, 0.5, 0, 0])
    const turned = rotor.multiply([], rotor.fromPlane([], u, v, by), from(frame))
    matches(turned, oracle.product(turns(frame), oracle.turn('xy', by)))
  })
})

test('fromPlane refuses vectors that span no plane', () => {
  const u = [0.1, 0.2, 0.3, 0.7]
  for (const s of [3, -0.7, 0, NaN]) throwsCode(() => rotor.fromPlane([], u, times(u, s), 1), 'invalid-value', ': v')
  throwsCode(() => rotor.fromPlane([], times(u, 0), u, 1), 'invalid-value', ': u')
})

test('between is the simple rotation from one direction to another, also at and near opposites', () => {
  forAll(direction(4), direction(4), (a, b) => {
    const nearlyOpposite = [0, 1e-15, 1e-12, 1e-9, 1e-6].map((gap) => a.map((x, i) => gap * b[i] - 3 * x))
    for (const to of [a, b, ...nearlyOpposite]) {
      const r = rotor.between([], a, to)
      const m = rotor.toMatrix([], r)
      close(rotor.apply([], r, unit(a)), unit(to))
      close([m[0] + m[5] + m[10] + m[15]], [2 + 2 * dot(unit(a), unit(to))])
    }
  })
})

test('between keeps opposite 3D vectors in 3D', () => {
  forAll(direction(3), (xyz) => {
    close(rotor.apply([], rotor.between([], [...xyz, 0], times([...xyz, 0], -3)), [0, 0, 0, 1]), [0, 0, 0, 1])
  })
})

test('between and log keep their precision for tiny angles', () => {
  for (const tiny of [1e-8, 1e-14]) {
    close(times(rotor.log([], rotor.between([], X, [1, 0, 0, tiny])), 1 / tiny), [0, 0, 0, 0, 1, 0])
  }
})

test('a zero vector or rotor gives the identity', () => {
  const zero = Array(8).fill(0)
  for (const r of [rotor.between([], zero, X), rotor.between([], X, zero), rotor.normalize([], zero)]) {
    matches(r, oracle.IDENTITY, 0)
  }
})

test('a million small turns in float32 are still the right rotation, with no shear or growth', () => {
  const total = [1, -2, 3, 0.5, 2, -1]
  const small = rotor.exp(rotor.create(), times(total, 1e-6))
  const r = rotor.identity(new Float32Array(8))
  for (let i = 0; i < 1e6; i++) rotor.normalize(r, rotor.multiply(r, small, r))
  const m = rotor.toMatrix([], r)
  close(mat4.multiply([], m, mat4.transpose([], m)), mat4.create(), 1e-6)
  matches(r, oracle.exponential(total), 1e-2)
})

test('out may be any input of a rotor function', () => {
  const [a, b] = [from({ xy: 1, xw: 2, yz: 0.3 }), from({ zw: 0.5, xz: -1, yw: 0.2 })]
  const { copy, multiply, invert, normalize, fromPlane, between, fromQuat, toMatrix, exp, log, slerp, apply } = rotor
  for (const call of [
    copy,
    multiply,
    invert,
    normalize,
    fromPlane,
    between,
    fromQuat,
    toMatrix,
    exp,
    log,
    slerp,
    apply,
  ]) {
    allowsAliasing(call, a, b, 0.3)
  }
  allowsAliasing(rotor.fromMatrix, rotor.toMatrix([], a))
  sameTurn(rotor.copy([], a), a)
})

test.run()
