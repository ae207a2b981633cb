// Plain 5x5 matrices, as rows, and other helpers that share no code with the engine.
import fc from 'fast-check'
import * as assert from 'uvu/assert'

const range = (count) => Array.from({ length: count }, (_, i) => i)
const matrix = (entry) => range(5).map((row) => range(5).map((column) => entry(row, column)))

export const ORDER = ['xy', 'yz', 'xz', 'yw', 'xw', 'zw']
export const IDENTITY = matrix((row, column) => +(row === column))
export const product = (...all) =>
  all.reduce((a, b) => matrix((row, column) => range(5).reduce((sum, i) => sum + a[row][i] * b[i][column], 0)))
export const scaling = (by) => matrix((row, column) => (row === column ? (by[row] ?? 1) : 0))
export const translation = (by) => matrix((row, column) => (column === 4 ? (by[row] ?? 1) : IDENTITY[row][column]))
export const transform = (m, point, weight = 1) =>
  range(4).map((row) => range(4).reduce((sum, i) => sum + m[row][i] * point[i], m[row][4] * weight))

/** The first `count` numbers of the top four rows, column by column. */
export const flat = (m, count = 20) => range(count).map((i) => m[i % 4][i >> 2])

export function turn(plane, angle) {
  const [a, b] = [...plane].map((axis) => 'xyzw'.indexOf(axis))
  const m = scaling([])
  m[a][a] = m[b][b] = Math.cos(angle)
  m[b][a] = Math.sin(angle)
  m[a][b] = -Math.sin(angle)
  return m
}

export const turns = (angles) => ORDER.reduce((m, plane) => product(turn(plane, angles[plane] ?? 0), m), IDENTITY)

/** The matrix exponential of a bivector, by its series. */
export function exponential(bivector) {
  const rate = matrix(() => 0)
  ORDER.forEach((plane, i) => {
    const [a, b] = [...plane].map((axis) => 'xyzw'.indexOf(axis))
    rate[b][a] = bivector[i]
    rate[a][b] = -bivector[i]
  })
  let sum = IDENTITY
  for (let n = 50; n > 0; n--) {
    const term = product(rate, sum)
    sum = matrix((row, column) => IDENTITY[row][column] + term[row][column] / n)
  }
  return sum
}

/** Evenly spread, where fc.double would give mostly tiny numbers. */
export const real = (min, max) => fc.integer({ min: min * 1000, max: max * 1000 }).map((n) => n / 1000)
export const list = (length, item = real(-5, 5)) => fc.array(item, { minLength: length, maxLength: length })
export const direction = (length) => list(length).filter((v) => Math.hypot(...v) > 0.01)
export const unit = (v) => v.map((x) => x / Math.hypot(...v))
export const angle = fc.oneof(real(-7, 7), fc.constantFrom(0, Math.PI, Math.PI / 2, -Math.PI / 2))
export const angles = fc.record(Object.fromEntries(ORDER.map((plane) => [plane, angle])))
export const forAll = (...args) => fc.assert(fc.property(...args), { seed: 4, numRuns: 200 })

export function close(actual, expected, tolerance = 1e-10) {
  const near = Array.from(expected).every((x, i) => Math.abs(actual[i] - x) <= tolerance * Math.max(1, Math.abs(x)))
  assert.ok(near && actual.length === expected.length, `[${Array.from(actual)}] is not [${Array.from(expected)}]`)
}

export function throwsCode(call, code, mention = '') {
  assert.throws(call, (error) => error.code === code && error.message.includes(mention), `${call}`)
}

/** Checks that `call(out, ...inputs)` returns `out`, and gives the same numbers when `out` is each list among them. */
export function allowsAliasing(call, ...inputs) {
  const expected = call([], ...inputs)
  inputs.forEach((input, i) => {
    if (!input.length) return
    const out = Array.from(input)
    assert.is(call(out, ...inputs.with(i, out)), out)
    close(out.slice(0, expected.length), expected, 0)
  })
}
