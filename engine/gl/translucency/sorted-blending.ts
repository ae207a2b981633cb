// Translucency without Glome's own target: entities are blended from back to front, by their origins.
import type { Run } from '../../draw.js'
import { transformPoint } from '../../math/affine4.js'
import { createSlotList, fitStream } from '../../stream.js'
import { readOuter } from '../../table-maps.js'
import type { Tables } from '../../tables.js'
import type { View } from '../../view.js'
import type { PassContext } from '../pass.js'

/** The view's translucent instances, copied in drawing order. Its run is the part that is being drawn. */
interface Sorted extends Run {
  /** For each instance: its draw, its slot, and its depth. */
  draws: number[]
  slots: number[]
  depths: number[]
  order: number[]
  farthestFirst(a: number, b: number): number
}

const sortedViews = new WeakMap<View, Sorted>()

function createSorted(): Sorted {
  const depths: number[] = []
  const farthestFirst = (a: number, b: number): number =>
    depths[a] > depths[b] ? -1 : depths[a] < depths[b] ? 1 : a - b
  const instances = createSlotList()
  return { instances, start: 0, count: 0, draws: [], slots: [], depths, order: [], farthestFirst }
}

const outer = new Float64Array(20)
const origin = new Float64Array(4)

function placeOrigin(tables: Tables, at: number): void {
  const { positions4D, scales3D } = tables
  const k = scales3D[at + 3]
  for (let i = 0; i < 4; i++) origin[i] = positions4D[at + i] / (1 - k * positions4D[at + 3])
  if (k !== 0) origin[3] = 0
  readOuter(outer, tables, at)
  transformPoint(origin, outer, origin)
}

/** Once for each view, since its eyes share the order. */
export function sortTranslucent({ view, tables }: PassContext): void {
  const sorted = sortedViews.get(view) ?? createSorted()
  sortedViews.set(view, sorted)
  const { instances, draws, slots, depths, order } = sorted
  const clip = view.eyes[0].clipFromWorld
  let count = 0
  for (let d = 0; d < view.translucent.length; d++) {
    const draw = view.translucent[d]
    for (let index = draw.start; index < draw.start + draw.count; index++) {
      slots[count] = draw.instances.data[index]
      placeOrigin(tables, slots[count] * 4)
      let z = clip[18]
      let w = clip[19]
      for (let i = 0; i < 4; i++) {
        z += clip[i * 4 + 2] * origin[i]
        w += clip[i * 4 + 3] * origin[i]
      }
      draws[count] = d
      depths[count++] = z / Math.abs(w)
    }
  }
  // Last frame's order is nearly right, which is the sort's best case.
  if (order.length !== count) {
    order.length = 0
    while (order.length < count) order.push(order.length)
  }
  order.sort(sorted.farthestFirst)

  fitStream(instances, count)
  for (let i = 0; i < count; i++) instances.data[i] = slots[order[i]]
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
    sorted.start += sorted.count
  }
}
