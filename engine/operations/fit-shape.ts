import { fields, positive } from '../check.js'
import { checkShape, type Shape } from '../geometry/shape.js'
import { copyShape } from './copy-shape.js'
import { enclosingBall } from './enclosing-ball.js'

export interface FitShapeOptions {
  /** The distance from the origin to the result's farthest vertex. Default 1. */
  radius?: number
}

/**
 * The shape moved and scaled so that the smallest ball round it is centred on the origin and has this radius.
 * A regular simplex so turns about its circumcentre. A single point is only moved.
 */
export function fitShape(shape: Shape, options: FitShapeOptions = {}): Shape {
  checkShape(shape, 'fitShape.shape')
  const { radius = 1 } = fields(options, 'fitShape', { radius: positive })
  if (!shape.counts.vertices) return copyShape(shape, {})
  const ball = enclosingBall(shape.positions)
  const positions = shape.positions.map((n, i) => ((n - ball.centre[i % 4]) / (ball.radius || 1)) * radius)
  return copyShape(shape, { positions })
}
