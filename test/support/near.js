import * as assert from 'uvu/assert'

/** Asserts that two numbers, or two lists of numbers, agree within `tolerance`. NaN never does. */
export function near(actual, expected, tolerance = 1e-6, label = '') {
  const [got, wanted] = [actual, expected].map((value) =>
    typeof value === 'number' ? [value] : Array.from(value ?? []),
  )
  const agree = got.length === wanted.length && got.every((value, i) => Math.abs(value - wanted[i]) <= tolerance)
  assert.ok(agree, `${label} [${got}] is not within ${tolerance} of [${wanted}]`)
}

/** Asserts that `call` throws Glome's error with this code, and a message that matches. */
export function refuses(call, code, message = /./) {
  let error
  try {
    call()
  } catch (thrown) {
    error = thrown
  }
  assert.is(error?.name, 'GlomeError', `expected a GlomeError from ${call}, got ${error}`)
  assert.is(error.code, code, error.message)
  assert.match(error.message, message)
}

/** A seeded source of numbers from `low` to `high`. */
export function seeded(seed) {
  let state = seed
  return (low = -1, high = 1) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0
    return low + (state / 2 ** 32) * (high - low)
  }
}

export function randomAngles(random, planes = ['xy', 'yz', 'xz', 'yw', 'xw', 'zw']) {
  return Object.fromEntries(planes.map((plane) => [plane, random(-3, 3)]))
}

/** One entity's numbers in a column. */
export function cell(column, eid, size) {
  return Array.from(column.subarray(eid * size, (eid + 1) * size))
}
