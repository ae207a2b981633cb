import { fields } from '../check.js'
import type { Shape } from '../geometry/shape.js'
import type { Numbers } from '../math/types.js'
import { gridShape } from './grid.js'
import { lengthsOf, segmentPair } from './per-axis.js'

export interface PlaneOptions {
  /** Along x and z: one number for a square, or two. Default 1. */
  size?: number | Numbers
  /** Faces along x and z: one number for both, or two, each from 1 to 1024. Default 1. */
  segments?: number | Numbers
}

/** A level rectangle, centred on the origin and facing +y. It shows a whole image, upright to a viewer at +z. */
export function plane(options: PlaneOptions = {}): Shape {
  const { size = [1, 1], segments = [1, 1] } = fields(options, 'plane', { size: lengthsOf(2), segments: segmentPair })
  return gridShape({
    name: 'plane',
    columns: segments[0],
    rows: segments[1],
    uEnds: 'open',
    vEnds: 'open',
    pointAt: (u, v) => ({ position: [(u - 0.5) * size[0], 0, (0.5 - v) * size[1]] }),
  })
}
