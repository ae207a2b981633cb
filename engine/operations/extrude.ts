import { fields, positive } from '../check.js'
import { checkShape, type Shape } from '../geometry/shape.js'
import { raise } from './raise.js'

export interface ExtrudeOptions {
  /** Along w. Default 1. */
  length?: number
}

/**
 * The prism on a 3D shape, from w = -length / 2 to length / 2. Its cells are one for each face, in order, then a cap
 * at each end of each closed piece. A smooth shape gives a smooth side.
 */
export function extrude(shape: Shape, options: ExtrudeOptions = {}): Shape {
  checkShape(shape, 'extrude.shape')
  const { length = 1 } = fields(options, 'extrude', { length: positive })
  return raise(shape, 'extrude', length, 'copy')
}
