import { fields, positive } from '../check.js'
import { checkShape, type Shape } from '../geometry/shape.js'
import { raise } from './raise.js'

export interface PyramidOptions {
  /** From the base to the apex, along w. Default 1. */
  height?: number
}

/**
 * The pyramid on a 3D shape, with its base at w = -height / 2 and its apex at (0, 0, 0, height / 2). Its cells are
 * one for each face, in order, then a base for each closed piece. A smooth shape gives a smooth cone.
 */
export function pyramid(shape: Shape, options: PyramidOptions = {}): Shape {
  checkShape(shape, 'pyramid.shape')
  const { height = 1 } = fields(options, 'pyramid', { height: positive })
  return raise(shape, 'pyramid', height, 'apex')
}
