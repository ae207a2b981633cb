import { finite } from '../engine/check.js'
import type { Angles, Plane } from '../engine/math/types.js'
import { type Definition, numeric } from './component.js'

/**
 * Radians a second in each of the parent's planes, as one simultaneous rotation. It turns the entity's Transform4D
 * if there is one; else its Transform3D, which ignores the planes with w.
 */
export type SpinInit = Angles

export type SpinColumns = Record<Plane, Float64Array>

const rate = numeric(Float64Array, finite, 0)

export const spin: Definition<SpinColumns> = {
  name: 'Spin',
  key: 'spin',
  fields: { xy: rate, yz: rate, xz: rate, yw: rate, xw: rate, zw: rate },
}
