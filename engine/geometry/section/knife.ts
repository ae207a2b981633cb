// Where a hyperplane cuts the sides of polygons.
import type { Numbers } from '../../math/types.js'
import * as vec4 from '../../math/vec4.js'
import { minus } from '../convex-parts.js'
import { pairKey } from '../edges.js'
import { fitFlat } from '../flat.js'

/** The points where dot(point, normal) is `offset`. */
export interface Hyperplane {
  /** A unit vector. */
  normal: Numbers
  offset: number
  /** A vertex this near counts as in it. */
  tolerance: number
  /** The side that such a vertex is taken to be on. */
  zeroIsAbove: boolean
}

/** A vertex of a section. */
export interface Crossing {
  position: number[]
  color: number[]
}

/** From one crossing to another, by their numbers. */
export type Segment = [from: number, to: number]

export interface Knife {
  /** The number of the crossing between two vertices, or -1 if they are on one side. Each is made once. */
  cross(a: number, b: number): number
  /** The cut of a polygon. Each segment runs from a side that rises through the hyperplane to one that falls. */
  cut(cycle: Numbers): Segment[]
}

export function blend(a: Crossing, b: Crossing, t: number): Crossing {
  return {
    position: vec4.lerp([0, 0, 0, 0], a.position, b.position, t),
    color: vec4.lerp([0, 0, 0, 0], a.color, b.color, t),
  }
}

/** It adds its crossings to `out`. */
export function createKnife(out: Crossing[], plane: Hyperplane, read: (vertex: number) => Crossing): Knife {
  const made = new Map<number, number>()
  const heights: number[] = []
  const heightOf = (point: Numbers): number => vec4.dot(plane.normal, point) - plane.offset

  function height(vertex: number): number {
    heights[vertex] ??= heightOf(read(vertex).position)
    return Math.abs(heights[vertex]) <= plane.tolerance ? 0 : heights[vertex]
  }
  const isAbove = (vertex: number): boolean => (height(vertex) === 0 ? plane.zeroIsAbove : height(vertex) > 0)

  function cross(first: number, second: number): number {
    if (isAbove(first) === isAbove(second)) return -1
    const [a, b] = [first, second].sort((p, q) => Math.abs(height(p)) - Math.abs(height(q)) || p - q)
    const key = pairKey(a, height(a) === 0 ? a : b)
    if (!made.has(key)) {
      const { position, color } = blend(read(a), read(b), height(a) / (height(a) - height(b)))
      if (height(a) === 0) vec4.addScaled(position, position, plane.normal, -heightOf(position))
      made.set(key, out.push({ position, color }) - 1)
    }
    return made.get(key) as number
  }

  function cut(cycle: Numbers): Segment[] {
    const rising: number[] = []
    const falling: number[] = []
    for (let i = 0; i < cycle.length; i++) {
      const crossing = cross(cycle[i], cycle[(i + 1) % cycle.length])
      if (crossing >= 0) (isAbove(cycle[i]) ? falling : rising).push(crossing)
    }
    if (rising.length > 1) {
      // Paired in order along their line, the segments cover just the inside of a concave or star polygon.
      const points = [...rising, ...falling].map((crossing) => out[crossing].position)
      const [line] = fitFlat(points, 1).axes
      for (const ends of [rising, falling]) ends.sort((a, b) => vec4.dot(line, minus(out[a].position, out[b].position)))
    }
    return rising.map((from, i): Segment => [from, falling[i]]).filter(([from, to]) => from !== to)
  }

  return { cross, cut }
}
