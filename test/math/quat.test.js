import { quat as gl, mat3, vec3 } from 'gl-matrix'
import { test } from 'uvu'
import * as quat from '../../engine/math/quat.js'
import { allowsAliasing, angle, angles, close, direction, forAll, list, real, unit } from './oracle.js'

const rotation = direction(4).map(unit)
const sameTurn = (a, b, tolerance) => close(mat3.fromQuat([], a), mat3.fromQuat([], b), tolerance)

test('quaternion arithmetic agrees with gl-matrix', () => {
  forAll(rotation, rotation, direction(4), list(3), (a, b, long, v) => {
    close(quat.multiply([], a, b), gl.multiply([], a, b))
    close(quat.invert([], a), gl.invert([], a))
    close(quat.normalize([], long), gl.normalize([], long))
    close(quat.apply([], a, v), vec3.transformQuat([], v, a))
  })
})

test('an axis of any length gives a pure rotation', () => {
  forAll(direction(3), angle, (axis, by) => {
    close(quat.fromAxisAngle([], axis, by), gl.setAxisAngle([], unit(axis), by))
  })
})

test('a zero axis, direction or quaternion gives the identity', () => {
  const zero = [0, 0, 0, 0]
  const results = [quat.fromAxisAngle([], zero, 1), quat.between([], zero, [1, 0, 0]), quat.normalize([], zero)]
  for (const q of [quat.create(), ...results]) close(q, [0, 0, 0, 1], 0)
})

test('angles turn about z, then x, then backward about y, and ignore w', () => {
  forAll(angles, (by) => {
    const q = gl.rotateY([], [0, 0, 0, 1], -by.xz)
    sameTurn(quat.fromAngles([], by), gl.rotateZ(q, gl.rotateX(q, q, by.yz), by.xy))
  })
})

test('between takes one direction to another, even its opposite', () => {
  forAll(direction(3), direction(3), (from, other) => {
    for (const to of [other, from, from.map((x) => -3 * x)]) {
      const q = quat.between([], from, to)
      close(vec3.transformQuat([], unit(from), q), unit(to))
      close([vec3.dot(q, from), gl.length(q)], [0, 1])
    }
  })
})

test('slerp agrees with gl-matrix', () => {
  forAll(rotation, rotation, real(0, 1), (a, b, t) => {
    // Half a turn apart, both ways are as short.
    if (Math.abs(gl.dot(a, b)) > 1e-9) sameTurn(quat.slerp([], a, b, t), gl.slerp([], a, b, t), 1e-6)
  })
})

test('out may be any input of a quaternion function', () => {
  const [a, b] = [unit([1, 2, 3, 4]), unit([-2, 1, 5, 3])]
  for (const call of [quat.multiply, quat.invert, quat.normalize, quat.between, quat.apply, quat.slerp]) {
    allowsAliasing(call, a, b, 0.3)
  }
  allowsAliasing(quat.fromAxisAngle, [1, 2, 3], 0.3)
})

test.run()
