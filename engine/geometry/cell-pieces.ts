// A cell is a bare list of faces. This finds the separate solids in it, and winds each one's faces alike. The same
// serves for the faces of a surface, and for cells that meet at faces.
import { pairKey } from './edges.js'
import { listAt } from './index-lists.js'
import type { Shape } from './shape.js'

export interface Piece {
  /** Each part, with 1 to keep its winding or -1 to reverse it. */
  parts: Map<number, number>
  /** Every joint is in an even number of its parts. */
  closed: boolean
  /** Every joint is run as often one way as the other. */
  oriented: boolean
}

/** A place where parts meet, and the way that one of them runs along it: 1 or -1. */
export type Joint = [key: number, way: number]

export function jointsOfCycle(cycle: ArrayLike<number>): Joint[] {
  return Array.from(cycle, (from, i): Joint => {
    const to = cycle[(i + 1) % cycle.length]
    return [pairKey(from, to), Math.sign(to - from)]
  }).filter(([, way]) => way)
}

/** Parts hang together at the joints that at most `most` of them share. */
export function gatherPieces(jointsOf: Map<number, Joint[]>, most = 2): Piece[] {
  const usesOf = new Map<number, [part: number, way: number][]>()
  for (const [part, joints] of jointsOf) {
    for (const [key, way] of joints) {
      const uses = usesOf.get(key) ?? []
      usesOf.set(key, uses)
      uses.push([part, way])
    }
  }
  const left = new Set(jointsOf.keys())
  const pieces: Piece[] = []
  for (const first of left) {
    const parts = new Map([[first, 1]])
    const balance = new Map<number, number>()
    for (const [part, sign] of parts) {
      left.delete(part)
      for (const [key, way] of jointsOf.get(part) ?? []) {
        const uses = usesOf.get(key) ?? []
        balance.set(key, (balance.get(key) ?? 0) + sign * way)
        if (uses.length <= most)
          for (const [other, its] of uses) if (!parts.has(other)) parts.set(other, -sign * way * its)
      }
    }
    const sums = [...balance.values()]
    pieces.push({ parts, closed: sums.every((sum) => sum % 2 === 0), oriented: sums.every((sum) => sum === 0) })
  }
  return pieces
}

/** Its parts are faces. */
export function piecesOf(shape: Shape, cell: number): Piece[] {
  const jointsOf = new Map(
    Array.from(listAt(shape.cells, cell), (face) => [face, jointsOfCycle(listAt(shape.faces, face))]),
  )
  // Solids that only touch along an edge are better apart, as long as each is closed without the other.
  const apart = gatherPieces(jointsOf)
  return apart.every((piece) => piece.closed) ? apart : gatherPieces(jointsOf, Infinity)
}
