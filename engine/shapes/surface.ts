import { boolean, fields, invalid } from '../check.js'
import { vertexAt } from '../geometry/flat.js'
import { listAt } from '../geometry/index-lists.js'
import type { Shape } from '../geometry/shape.js'
import type { Numbers } from '../math/types.js'
import { add, cross, normalize, subtract } from '../math/vec4.js'
import { gridShape } from './grid.js'
import { oneOrEach, segmentPair } from './per-axis.js'
import { samplerOf } from './sampler.js'

export interface SurfaceOptions {
  /** Faces along u and v: one number for both, or two, each from 1 (3 if closed) to 1024. Default 48. */
  segments?: number | Numbers
  /** Whether 1 is 0 again, and so is welded to it: one flag for both u and v, or two. Default false. */
  closed?: boolean | readonly boolean[]
}

/** The mean of the quads' normals at each vertex, weighted by area. */
function smoothNormals({ positions, faces, counts }: Shape): Float32Array {
  const sums = new Float64Array(positions.length)
  const sumAt = (vertex: number): Float64Array => sums.subarray(vertex * 4, vertex * 4 + 4)
  for (let face = 0; face < counts.faces; face++) {
    const quad = listAt(faces, face)
    const [a, b, c, d] = Array.from(quad, (vertex) => vertexAt(positions, vertex))
    // The 3D cross product of the diagonals.
    const normal = cross(a, subtract(c, c, a), subtract(d, d, b), [0, 0, 0, -1])
    for (const vertex of quad) add(sumAt(vertex), sumAt(vertex), normal)
  }
  for (let vertex = 0; vertex < counts.vertices; vertex++) normalize(sumAt(vertex), sumAt(vertex))
  return new Float32Array(sums)
}

/**
 * A sheet of quads through `fn(u, v)`, which gives xyz or xyzw for u and v from 0 to 1. They are also its uvs.
 * A sheet in 3D gets smooth normals. One in 4D has no single normal, and gets none.
 */
export function surface(fn: (u: number, v: number) => Numbers, options: SurfaceOptions = {}): Shape {
  const positionAt = samplerOf(fn, 'surface.fn')
  const { segments = [48, 48], closed = [false, false] } = fields(options, 'surface', {
    segments: segmentPair,
    closed: oneOrEach(2, boolean, 'true, false, or one of them for each of u and v'),
  })
  if (segments.some((count, i) => closed[i] && count < 3)) {
    throw invalid('surface.segments', '3 or more where it is closed', options.segments)
  }
  const sheet = gridShape({
    name: 'surface',
    columns: segments[0],
    rows: segments[1],
    uEnds: closed[0] ? 'wrap' : 'open',
    vEnds: closed[1] ? 'wrap' : 'open',
    pointAt: (u, v) => ({ position: positionAt(u, v) }),
  })
  return sheet.is3D ? { ...sheet, normals: smoothNormals(sheet) } : sheet
}
