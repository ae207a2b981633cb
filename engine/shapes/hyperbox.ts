import { fields } from '../check.js'
import { buildShape, type Shape } from '../geometry/shape.js'
import { tesseract } from '../geometry/tesseract.js'
import type { Numbers } from '../math/types.js'
import { lengthsOf } from './per-axis.js'

export interface HyperboxOptions {
  /** Edge lengths: one number for a tesseract, or xyzw. Default 1. */
  size?: number | Numbers
}

/** A 4D box, centred on the origin, with its cells in the order -x, +x, -y, +y, -z, +z, -w, +w. */
export function hyperbox(options: HyperboxOptions = {}): Shape {
  const { size = [1, 1, 1, 1] } = fields(options, 'hyperbox', { size: lengthsOf(4) })
  const unit = tesseract()
  return buildShape({ ...unit, name: 'hyperbox', positions: unit.positions.map((n, i) => n * size[i % 4]) })
}
