/** The quaternion for `dt` seconds of turning, given half-angles a second about x, y and z. */
export function quaternionStep([x, y, z], dt) {
  const rate = Math.hypot(x, y, z)
  const scale = rate && Math.sin(rate * dt) / rate
  return [x * scale, y * scale, z * scale, Math.cos(rate * dt)]
}

/** Multiplies the quaternion at `values[at]` from the left by the one at `steps[from]`. */
export function turnBy(values, at, steps, from) {
  const ax = steps[from]
  const ay = steps[from + 1]
  const az = steps[from + 2]
  const aw = steps[from + 3]
  const bx = values[at]
  const by = values[at + 1]
  const bz = values[at + 2]
  const bw = values[at + 3]
  values[at] = aw * bx + ax * bw + ay * bz - az * by
  values[at + 1] = aw * by - ax * bz + ay * bw + az * bx
  values[at + 2] = aw * bz + ax * by - ay * bx + az * bw
  values[at + 3] = aw * bw - ax * bx - ay * by - az * bz
}

/** Multiplies each quaternion of `values` by its own in `steps`, in place. */
export function advanceQuaternions(values, steps) {
  for (let i = 0; i < values.length; i += 4) turnBy(values, i, steps, i)
}

/** Each item's turn in one step, in the form that `make` gives. It is worked out once, since the step seldom changes. */
export function stepsOf(items, make) {
  let cached
  return (dt) => {
    if (cached?.dt !== dt) cached = { dt, steps: make(items.map(({ velocity }) => quaternionStep(velocity, dt / 2))) }
    return cached.steps
  }
}
