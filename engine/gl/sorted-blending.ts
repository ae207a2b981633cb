// Translucency without Glome's own target: entities are blended from back to front, by their origins.
import { Feature, instanceSize, type View } from '../frame.js'
import { createStream, fitStream, type Stream } from '../stream.js'
import type { Device } from './device.js'
import { drawPart } from './draw-call.js'

export interface Sorted {
  /** The view's translucent instances, copied in drawing order. */
  instances: Stream
  /** For each instance: its draw, where it starts in that draw's stream, and its depth. */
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
  return { instances: createStream(), draws: [], sources: [], depths, order: [], farthestFirst }
}

/** Once for each view, since its eyes share the order. */
export function sortTranslucent(view: View): Sorted {
  const sorted = sortedViews.get(view) ?? createSorted()
  sortedViews.set(view, sorted)
  const { instances, draws, sources, depths, order } = sorted
  const clip = view.eyes[0].clipFromWorld
  let count = 0
  let floats = 0
  for (let d = 0; d < view.translucent.length; d++) {
    const draw = view.translucent[d]
    const { data } = draw.instances
    const size = instanceSize(draw.features)
    const wide = draw.features & Feature.WIDE
    for (let at = draw.start; at < draw.start + draw.count * size; at += size) {
      const divisor = draw.features & Feature.PROJECTIVE ? data[at + 28] : 1
      let z = clip[18] * divisor
      let w = clip[19] * divisor
      for (let i = 0; i < (wide ? 4 : 3); i++) {
        const coordinate = data[at + (wide ? 20 + i : 7 + i * 4)]
        z += clip[i * 4 + 2] * coordinate
        w += clip[i * 4 + 3] * coordinate
      }
      draws[count] = d
      sources[count] = at
      depths[count++] = z / Math.abs(w)
      floats += size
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
    for (let j = 0; j < size; j++) instances.data[at++] = draw.instances.data[sources[order[i]] + j]
  }
  instances.ranges[0] = 0
  instances.ranges[1] = floats
  instances.version++
  return sorted
}

/** Neighbours in depth that belong to one draw still share a call. */
export function drawSorted(device: Device, view: View, { instances, draws, order }: Sorted): void {
  for (let first = 0, end = 0, start = 0; first < order.length; first = end) {
    while (end < order.length && draws[order[end]] === draws[order[first]]) end++
    const draw = view.translucent[draws[order[first]]]
    drawPart(device, draw, 0, instances, start, end - first)
    start += (end - first) * instanceSize(draw.features)
  }
}
