import { fields, integerIn, positive } from '../check.js'
import type { Shape } from '../geometry/shape.js'
import { extrude } from '../operations/extrude.js'
import { sphere } from './sphere.js'

export interface SpherinderOptions {
  /** Of the ball. Default 1. */
  radius?: number
  /** Along w. Default 1. */
  length?: number
  /** Faces round the ball's equator, from 3 to 128. Default 48. */
  segments?: number
}

/** A ball in xyz, drawn out along w and centred on the origin: a smooth side and two flat caps. */
export function spherinder(options: SpherinderOptions = {}): Shape {
  const checks = { radius: positive, length: positive, segments: integerIn(3, 128) }
  const { length, ...ball } = fields(options, 'spherinder', checks)
  return { ...extrude(sphere(ball), { length }), name: 'spherinder' }
}
