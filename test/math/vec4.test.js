import { vec4 as gl, mat4 } from 'gl-matrix'
import { test } from 'uvu'
import * as vec4 from '../../engine/math/vec4.js'
import { allowsAliasing, close, forAll, list, real } from './oracle.js'

test('vector arithmetic agrees with gl-matrix', () => {
  forAll(list(4), list(4), real(-2, 2), (a, b, s) => {
    close(vec4.copy([], a), a)
    close(vec4.add([], a, b), gl.add([], a, b))
    close(vec4.subtract([], a, b), gl.subtract([], a, b))
    close(vec4.lerp([], a, b, s), gl.lerp([], a, b, s))
    close(vec4.normalize([], a), gl.normalize([], a))
    close(vec4.scale([], a, s), gl.scale([], a, s))
    close(vec4.addScaled([], a, b, s), gl.scaleAndAdd([], a, b, s))
    close([vec4.dot(a, b), vec4.length(a), vec4.distance(a, b)], [gl.dot(a, b), gl.length(a), gl.distance(a, b)])
  })
})

test('a new vector is zero, and stays zero when normalized', () => {
  close(vec4.normalize([], vec4.create()), [0, 0, 0, 0], 0)
})

test('the cross of x, y and z is +w', () => {
  close(vec4.cross([], [1, 0, 0, 0], [0, 1, 0, 0], [0, 0, 1, 0]), [0, 0, 0, 1], 0)
})

test('the dot of a cross with a fourth vector is the determinant of all four', () => {
  forAll(list(4), list(4), list(4), list(4), (a, b, c, d) => {
    close([vec4.dot(vec4.cross([], a, b, c), d)], [mat4.determinant([...a, ...b, ...c, ...d])])
  })
})

test('out may be any input of a vector function', () => {
  const [a, b, c] = [1, 2, 3].map((n) => [n, n * n, 5 - n, 1 / n])
  for (const call of [vec4.copy, vec4.add, vec4.subtract, vec4.normalize, vec4.cross]) allowsAliasing(call, a, b, c)
  for (const call of [vec4.addScaled, vec4.lerp]) allowsAliasing(call, a, b, 0.3)
  allowsAliasing(vec4.scale, a, 3)
})

test.run()
