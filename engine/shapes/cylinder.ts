import { fields, positive } from '../check.js'
import { vertexAt } from '../geometry/flat.js'
import { indexLists, listAt } from '../geometry/index-lists.js'
import { buildShape, type Shape } from '../geometry/shape.js'
import { cornersOf } from '../operations/attributes.js'
import { gridShape, type SurfacePoint, segmentCount } from './grid.js'

export interface CylinderOptions {
  /** Default 1. */
  radius?: number
  /** Along y. Default 1. */
  height?: number
  /** Faces round the side, from 3 to 1024. Default 48. */
  segments?: number
}

/**
 * A cylinder round the y axis, centred on the origin: a smooth side, then the bottom and the top. An image wraps the
 * side once, its middle at +z, and each cap shows the disc inside the image, upright to a viewer at +z.
 */
export function cylinder(options: CylinderOptions = {}): Shape {
  const given = fields(options, 'cylinder', { radius: positive, height: positive, segments: segmentCount })
  const { radius = 1, height = 1, segments = 48 } = given
  const side = gridShape({
    name: 'cylinder',
    columns: segments,
    rows: 1,
    uEnds: 'wrap',
    vEnds: 'open',
    pointAt(u: number, v: number): SurfacePoint {
      const [x, z] = [Math.sin, Math.cos].map((wave) => wave(2 * Math.PI * (u - 0.5)))
      return { position: [x * radius, (v - 0.5) * height, z * radius], normal: [x, 0, z] }
    },
  })
  const columns = Array.from({ length: segments }, (_, i) => i)
  const rims = [columns.toReversed(), columns.map((i) => segments + i)]
  const capCorners = rims.flat().map((vertex) => {
    const [x, y, z] = vertexAt(side.positions, vertex)
    return { normal: [0, Math.sign(y), 0, 0], uv: [(1 + x / radius) / 2, (1 - (Math.sign(y) * z) / radius) / 2] }
  })
  const corners = [...columns.flatMap((face) => cornersOf(side, face)), ...capCorners]
  return buildShape({
    ...side,
    faces: indexLists([...columns.map((face) => listAt(side.faces, face)), ...rims]),
    cornerNormals: new Float32Array(corners.flatMap(({ normal }) => normal)),
    cornerUvs: new Float32Array(corners.flatMap(({ uv }) => uv)),
  })
}
