import { fields, positive } from '../check.js'
import type { Shape } from '../geometry/shape.js'
import { gridShape, type SurfacePoint, segmentCount } from './grid.js'

export interface SphereOptions {
  /** Default 1. */
  radius?: number
  /** Faces round the equator, from 3 to 1024, with half as many from pole to pole. Default 48. */
  segments?: number
}

/** A smooth sphere, centred on the origin, with its poles on y. An image wraps it as a world map, its middle at +z. */
export function sphere(options: SphereOptions = {}): Shape {
  const { radius = 1, segments = 48 } = fields(options, 'sphere', { radius: positive, segments: segmentCount })
  return gridShape({
    name: 'sphere',
    columns: segments,
    rows: Math.ceil(segments / 2),
    uEnds: 'wrap',
    vEnds: 'poles',
    pointAt(u: number, v: number): SurfacePoint {
      const longitude = 2 * Math.PI * (u - 0.5)
      const latitude = Math.PI * (v - 0.5)
      const fromAxis = Math.cos(latitude)
      const normal = [fromAxis * Math.sin(longitude), Math.sin(latitude), fromAxis * Math.cos(longitude)]
      return { position: normal.map((n) => n * radius), normal }
    },
  })
}
