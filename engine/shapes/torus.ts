import { fields, invalid, positive } from '../check.js'
import type { Shape } from '../geometry/shape.js'
import { gridShape, type SurfacePoint, segmentCount } from './grid.js'

export interface TorusOptions {
  /** From the origin to the middle of the tube. Default 1. */
  radius?: number
  /** The tube's own radius, below `radius`. Default 0.35. */
  tube?: number
  /** Faces round the ring, from 3 to 1024, with half as many (at least 3) round the tube. Default 48. */
  segments?: number
}

/** A smooth ring round the y axis, centred on the origin. An image wraps it once each way, its middle outermost at +z. */
export function torus(options: TorusOptions = {}): Shape {
  const given = fields(options, 'torus', { radius: positive, tube: positive, segments: segmentCount })
  const { radius = 1, tube = 0.35, segments = 48 } = given
  // A fatter tube would pass through itself at the axis, and turn inside out there.
  if (tube >= radius) throw invalid('torus.tube', `below torus.radius (${radius})`, tube)
  return gridShape({
    name: 'torus',
    columns: segments,
    rows: Math.max(3, Math.ceil(segments / 2)),
    uEnds: 'wrap',
    vEnds: 'wrap',
    pointAt(u: number, v: number): SurfacePoint {
      const roundRing = 2 * Math.PI * (u - 0.5)
      const roundTube = 2 * Math.PI * (v - 0.5)
      const [x, z] = [Math.sin(roundRing), Math.cos(roundRing)]
      const [outward, y] = [Math.cos(roundTube), Math.sin(roundTube)]
      const fromAxis = radius + tube * outward
      return { position: [fromAxis * x, tube * y, fromAxis * z], normal: [outward * x, y, outward * z] }
    },
  })
}
