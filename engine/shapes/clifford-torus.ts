import { fields, positive } from '../check.js'
import type { Shape } from '../geometry/shape.js'
import { gridShape, type SurfacePoint, segmentCount } from './grid.js'

export interface CliffordTorusOptions {
  /** Of the 3-sphere that it lies on. Default 1. */
  radius?: number
  /** Faces round each circle, from 3 to 1024. Default 48. */
  segments?: number
}

/** The product of equal circles in xy and zw: a surface, with no cells. Its normals are tangent to the 3-sphere. */
export function cliffordTorus(options: CliffordTorusOptions = {}): Shape {
  const { radius = 1, segments = 48 } = fields(options, 'cliffordTorus', { radius: positive, segments: segmentCount })
  const onCircle = (turns: number): number[] =>
    [Math.cos, Math.sin].map((wave) => wave(2 * Math.PI * turns) * Math.SQRT1_2)
  return gridShape({
    name: 'cliffordTorus',
    columns: segments,
    rows: segments,
    uEnds: 'wrap',
    vEnds: 'wrap',
    pointAt(u: number, v: number): SurfacePoint {
      const [x, y, z, w] = [...onCircle(u), ...onCircle(v)]
      return { position: [x * radius, y * radius, z * radius, w * radius], normal: [x, y, -z, -w] }
    },
  })
}
