import { fields } from '../check.js'
import { indexLists } from '../geometry/index-lists.js'
import { buildShape, type Shape } from '../geometry/shape.js'
import type { Numbers } from '../math/types.js'
import { lengthsOf } from './per-axis.js'

export interface BoxOptions {
  /** Edge lengths: one number for a cube, or xyz. Default 1. */
  size?: number | Numbers
}

// Bit a of a vertex's number says which side of axis a it is on. Each side starts at its image's bottom left.
const SIDES: readonly number[][] = [
  [0, 4, 6, 2],
  [5, 1, 3, 7],
  [0, 1, 5, 4],
  [6, 7, 3, 2],
  [1, 0, 2, 3],
  [4, 5, 7, 6],
]
const WHOLE_IMAGE: readonly number[] = [0, 0, 1, 0, 1, 1, 0, 1]

/**
 * A flat-shaded box, centred on the origin, with its sides in the order -x, +x, -y, +y, -z, +z. Each shows a whole
 * image, upright; the top and the bottom are upright to a viewer at +z.
 */
export function box(options: BoxOptions = {}): Shape {
  const { size = [1, 1, 1] } = fields(options, 'box', { size: lengthsOf(3) })
  const positions = new Float64Array(8 * 4)
  for (let vertex = 0; vertex < 8; vertex++) {
    for (let axis = 0; axis < 3; axis++) positions[vertex * 4 + axis] = (((vertex >> axis) & 1) - 0.5) * size[axis]
  }
  const cornerUvs = new Float32Array(SIDES.flatMap(() => WHOLE_IMAGE))
  return buildShape({ name: 'box', positions, faces: indexLists(SIDES), cornerUvs })
}
