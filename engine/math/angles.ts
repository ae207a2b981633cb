import { type Check, fields, finite } from '../check.js'
import { type Angles, PLANES } from './types.js'

/** Radians in some of the first `count` planes: 3 for a 3D rotation, 6 for a 4D one. */
export function anglesIn(count: number): Check<Angles> {
  const checks = Object.fromEntries(PLANES.slice(0, count).map((plane) => [plane, finite]))
  return (value, path) => fields(value, path, checks)
}
