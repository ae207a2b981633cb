import { boolean, fields, integerIn, invalid } from '../check.js'
import { buildShape, type Shape } from '../geometry/shape.js'
import type { Numbers } from '../math/types.js'
import { samplerOf } from './sampler.js'

export interface CurveOptions {
  /** Edges, from 1 (3 if closed) to 1,000,000. Default 256. */
  segments?: number
  /** Whether t = 1 is t = 0 again, so that the last edge returns to the first vertex. Default false. */
  closed?: boolean
}

/** A chain of edges through `fn(t)`, which gives xyz or xyzw for t from 0 to 1. */
export function curve(fn: (t: number) => Numbers, options: CurveOptions = {}): Shape {
  const pointAt = samplerOf(fn, 'curve.fn')
  const { segments = 256, closed = false } = fields(options, 'curve', { segments: integerIn(1, 1e6), closed: boolean })
  if (closed && segments < 3) throw invalid('curve.segments', '3 or more where it is closed', segments)
  const vertices = closed ? segments : segments + 1
  const positions = new Float64Array(vertices * 4)
  for (let vertex = 0; vertex < vertices; vertex++) positions.set(pointAt(vertex / segments), vertex * 4)
  const edges = new Uint32Array(segments * 2).map((_, i) => ((i + 1) >> 1) % vertices)
  return buildShape({ name: 'curve', positions, edges })
}
