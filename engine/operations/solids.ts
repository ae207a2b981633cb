import { pairKey } from '../geometry/edges.js'
import { vertexAt } from '../geometry/flat.js'
import type { Shape } from '../geometry/shape.js'
import { PointSet } from '../shapes/point-set.js'
import { rowsByKey, rowsIn, sidesOf } from './topology.js'

/** For each vertex, the first vertex at the same place. Meshes from files are often split along seams. */
export function weldsOf({ positions, counts, radius }: Shape): number[] {
  const places = new PointSet(radius)
  const firsts: number[] = []
  return Array.from({ length: counts.vertices }, (_, vertex) => {
    const place = places.add(vertexAt(positions, vertex))
    firsts[place] ??= vertex
    return firsts[place]
  })
}

/** The faces of each edge-connected piece that has no rim, and so encloses something. */
export function solidsOf(shape: Shape, welds: readonly number[]): number[][] {
  const sides = rowsIn(shape.faces).map((cycle) =>
    sidesOf(cycle.map((vertex) => welds[vertex])).flatMap(([a, b]) => (a === b ? [] : [pairKey(a, b)])),
  )
  const unvisited = rowsByKey(sides)
  const solids: number[][] = []
  for (let first = 0; first < sides.length; first++) {
    const piece = new Set([first])
    let closed = true
    for (const face of piece) {
      for (const side of sides[face]) {
        const meeting = unvisited.get(side) ?? []
        unvisited.delete(side)
        if (meeting.length % 2) closed = false
        for (const other of meeting) piece.add(other)
      }
    }
    if (closed && piece.size >= 4) solids.push([...piece])
  }
  return solids
}
