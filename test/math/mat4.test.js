import { mat4 as gl, vec3 } from 'gl-matrix'
import { test } from 'uvu'
import * as assert from 'uvu/assert'
import { Mat4 } from '../../engine/math/mat4.js'
import { angle, close, direction, forAll, list, real, throwsCode } from './oracle.js'

const entries = list(16).map((values) => values.map(Math.fround))
const near = (actual, expected) => close(actual, expected, 1e-6)
const COUNTING = Array.from({ length: 16 }, (_, i) => i)
const ORIGIN = [0, 0, 0]
const UP = [0, 1, 0]

test('a new Mat4 is a Float32Array that holds the identity', () => {
  assert.instance(new Mat4(), Float32Array)
  close(new Mat4(), gl.create(), 0)
  close(new Mat4().set(COUNTING).identity(), gl.create(), 0)
})

test('slice, subarray and map give plain Float32Arrays', () => {
  const m = new Mat4().set(COUNTING)
  for (const part of [m.slice(12), m.subarray(12), m.map((x) => x).slice(12)]) {
    assert.is(part.constructor, Float32Array)
    close(part, [12, 13, 14, 15], 0)
  }
})

test('set takes a list or 16 arguments', () => {
  for (const m of [new Mat4().set(COUNTING), new Mat4().set(...COUNTING), new Mat4().copy(COUNTING)]) {
    close(m, COUNTING, 0)
  }
})

test('products, transposes, translations, scales and rotations agree with gl-matrix', () => {
  forAll(entries, entries, direction(3), angle, (a, b, xyz, by) => {
    const calls = { multiply: [b], transpose: [], translate: [xyz], scale: [xyz], rotate: [by, xyz] }
    for (const [name, args] of Object.entries({ ...calls, rotateX: [by], rotateY: [by], rotateZ: [by] })) {
      const m = new Mat4().set(a)
      assert.is(m[name](...args), m)
      near(m, gl[name]([], a, ...args))
    }
  })
})

test('a matrix can multiply itself', () => {
  const m = new Mat4().set(COUNTING)
  near(m.multiply(m), gl.multiply([], COUNTING, COUNTING))
})

test('turns about x, y and z are each right-handed', () => {
  near(new Mat4().rotateX(Math.PI / 2).transformPoint([0, 1, 0]), [0, 0, 1])
  near(new Mat4().rotateY(Math.PI / 2).transformPoint([0, 0, 1]), [1, 0, 0])
  near(new Mat4().rotateZ(Math.PI / 2).transformPoint([1, 0, 0]), [0, 1, 0])
})

test('inverses agree with gl-matrix, for quarter turns, tiny scales and distant views too', () => {
  const inverts = (m) => near(new Mat4().set(m).invert(), gl.invert([], m))
  forAll(entries, (m) => {
    if (Math.abs(gl.determinant(m)) > 0.1) inverts(m)
  })
  inverts(new Mat4().rotateZ(Math.PI / 2).map(Math.round))
  inverts(new Mat4().translate([1e6, 2e6, 3e6]).rotate(1, [1, 2, 3]).scale([1e-6, 1e-6, 1e-6]))
  inverts(new Mat4().perspective(1, 1, 0.01, 1e5).multiply(new Mat4().lookAt([1e3, 2e3, 3e3], ORIGIN, UP)))
})

test('a singular matrix is reported and left alone, even when rounding hides it', () => {
  const flattened = new Mat4().rotate(1, [1, 2, 3]).scale([1, 0, 1]).rotate(2, [3, 1, 2])
  for (const m of [new Mat4().set(COUNTING), new Mat4().fill(0), flattened]) {
    const before = m.slice()
    throwsCode(() => m.invert(), 'singular-matrix')
    close(m, before, 0)
  }
})

test('views and projections replace the matrix, and agree with gl-matrix', () => {
  const used = () => new Mat4().set(COUNTING)
  forAll(list(3), list(3), direction(3), (eye, target, up) => {
    if (vec3.length(vec3.cross([], vec3.subtract([], eye, target), up)) < 0.01) return
    near(used().lookAt(eye, target, up), gl.lookAt([], eye, target, up))
  })
  forAll(real(0.1, 3), real(0.2, 5), real(0.01, 5), real(6, 1000), (fov, aspect, from, to) => {
    for (const far of [to, Infinity]) {
      near(used().perspective(fov, aspect, from, far), gl.perspective([], fov, aspect, from, far))
    }
    near(used().orthographic(-fov, aspect, to, -1, from, to), gl.ortho([], -fov, aspect, to, -1, from, to))
  })
})

test('the near and far planes project to depth -1 and 1', () => {
  for (const m of [new Mat4().perspective(1, 2, 0.5, 20), new Mat4().orthographic(-1, 1, -1, 1, 0.5, 20)]) {
    near(m.transformPoint([0, 0, -0.5]), [0, 0, -1])
    near(m.transformPoint([0, 0, -20]), [0, 0, 1])
  }
})

test('looking along up, or at the eye itself, gives an orthonormal view from the eye', () => {
  const check = (eye, target, up) => {
    const view = new Mat4().lookAt(eye, target, up)
    close(view.transformPoint(eye), ORIGIN, 1e-5)
    close(view.transformPoint(target), [0, 0, -vec3.distance(eye, target)], 1e-5)
    view.fill(0, 12, 15)
    near(gl.multiply([], view, gl.transpose([], view)), gl.create())
    near([gl.determinant(view)], [1])
  }
  forAll(list(3), direction(3), (eye, slanted) => {
    for (const up of [slanted, UP, [1, 0, 0], [0, 0, 1]]) {
      for (const along of [2, -2, 0]) check(eye, vec3.scaleAndAdd([], eye, up, along), up)
    }
  })
})

test('transformPoint divides by w, and may write over its input', () => {
  forAll(entries, list(3), (m, point) => {
    const expected = vec3.transformMat4([], point, m)
    assert.is(new Mat4().set(m).transformPoint(point, point), point)
    near(point, expected)
  })
})

test('a bad argument is named, and leaves the matrix as it was', () => {
  const cases = [
    ['values', 'set', [1, 2, 3]],
    ['values', 'set', 1, 2, 3],
    ['values', 'set', ...COUNTING.with(15, NaN)],
    ['float32', 'set', COUNTING.with(15, 1e39)],
    [': m', 'copy', null],
    [': m', 'multiply', COUNTING.with(3, Infinity)],
    ['xyz', 'translate', 1, 2, 3],
    ['xyz', 'scale', [1, '2', 3]],
    ['angle', 'rotateY', NaN],
    ['axis', 'rotate', 1, ORIGIN],
    ['eye', 'lookAt', [1, 2], ORIGIN, UP],
    ['target', 'lookAt', ORIGIN, [NaN, 0, 0], UP],
    ['up', 'lookAt', [1, 2, 3], ORIGIN, ORIGIN],
    ['fov', 'perspective', 60, 1, 1, 10],
    ['aspect', 'perspective', 1, 0, 1, 10],
    ['near', 'perspective', 1, 1, 0, 10],
    ['far', 'perspective', 1, 1, 1, 1],
    ['right', 'orthographic', 1, 1, 0, 1, 0, 1],
    ['bottom', 'orthographic', 0, 1, NaN, 1, 0, 1],
    ['far', 'orthographic', 0, 1, 0, 1, 2, 2],
    ['point', 'transformPoint', [1, 2, 3, 4]],
    ['out', 'transformPoint', ORIGIN, new Float32Array(2)],
  ]
  for (const [mention, method, ...args] of cases) {
    const m = new Mat4().set(COUNTING)
    throwsCode(() => m[method](...args), 'invalid-value', mention)
    close(m, COUNTING, 0)
  }
})

test.run()
