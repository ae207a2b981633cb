// Translucency without Glome's own target: entities are blended from back to front, by their origins.
import { type Draw, Feature, instanceSize, type Run } from '../../draw.js'
import { createStream, fitStream } from '../../stream.js'
import type { View } from '../../view.js'
import type { PassContext } from '../pass.js'

/** The view's translucent instances, copied in drawing order. Its run is the part that is being drawn. */
interface Sorted extends Run {
  /** For each instance: its draw, its place in that draw, and its depth. */
  draws: number[]
  sources: number[]
  depths: number[]
  order: number[]
  farthestFirst(a: number, b: number): number
}

const sortedViews = new WeakMap<View, Sorted>()

function createSorted(): Sorted {
  const depths: number[] = []
  const farthestFirst = (a: number, b: number): number =>
    depths[a] > depths[b] ? -1 : depths[a] < depths[b] ? 1 : a - b
  const instances = createStream()
  return { instances, tables: null, start: 0, count: 0, draws: [], sources: [], depths, order: [], farthestFirst }
}

/** One float of a draw's instance. */
function floatOf({ instances, tables, start, features }: Draw, index: number, i: number): number {
  if (tables) return tables[i >> 2].data[start + index * 4 + (i & 3)]
  return instances.data[start + index * instanceSize(features) + i]
}

/** Once for each view, since its eyes share the order. */
export function sortTranslucent(view: View): void {
  const sorted = sortedViews.get(view) ?? createSorted()
  sortedViews.set(view, sorted)
  const { instances, draws, sources, depths, order } = sorted
  const clip = view.eyes[0].clipFromWorld
  let count = 0
  let floats = 0
  for (let d = 0; d < view.translucent.length; d++) {
    const draw = view.translucent[d]
    const origin = draw.features & Feature.POSED ? 4 : draw.features & Feature.IS_4D ? 20 : 0
    floats += draw.count * instanceSize(draw.features)
    for (let index = 0; index < draw.count; index++) {
      const divisor = draw.features & Feature.PROJECTIVE ? floatOf(draw, index, 28) : 1
      let z = clip[18] * divisor
      let w = clip[19] * divisor
      for (let i = 0; i < (origin ? 4 : 3); i++) {
        const coordinate = floatOf(draw, index, origin ? origin + i : 7 + i * 4)
        z += clip[i * 4 + 2] * coordinate
        w += clip[i * 4 + 3] * coordinate
      }
      draws[count] = d
      sources[count] = index
      depths[count++] = z / Math.abs(w)
    }
  }
  // Last frame's order is nearly right, which is the sort's best case.
  if (order.length !== count) {
    order.length = 0
    while (order.length < count) order.push(order.length)
  }
  order.sort(sorted.farthestFirst)

  fitStream(instances, floats)
  for (let i = 0, at = 0; i < count; i++) {
    const draw = view.translucent[draws[order[i]]]
    const size = instanceSize(draw.features)
    for (let j = 0; j < size; j++) instances.data[at++] = floatOf(draw, sources[order[i]], j)
  }
  instances.ranges[0] = 0
  instances.ranges[1] = floats
  instances.version++
}

/** Neighbours in depth that belong to one draw still share a call. */
export function drawSorted(context: PassContext): void {
  const { gl, view } = context
  const sorted = sortedViews.get(view) as Sorted
  gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA)
  const { draws, order } = sorted
  sorted.start = 0
  for (let first = 0, end = 0; first < order.length; first = end) {
    while (end < order.length && draws[order[end]] === draws[order[first]]) end++
    const draw = view.translucent[draws[order[first]]]
    sorted.count = end - first
    context.draw(draw, null, sorted)
    sorted.start += sorted.count * instanceSize(draw.features)
  }
}
