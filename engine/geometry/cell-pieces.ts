// A cell is a bare list of faces. This finds the separate solids in it, and winds each one's faces alike.
import { pairKey } from './edges.js'
import { listAt } from './index-lists.js'
import type { Shape } from './shape.js'

export interface Piece {
  /** Each face, with 1 to keep its winding or -1 to reverse it. */
  faces: Map<number, number>
  /** Every edge is in an even number of its faces. */
  closed: boolean
  /** Every edge is run as often one way as the other. */
  oriented: boolean
}

/** The faces at one edge, each with the way that it runs along it. */
type Uses = [face: number, way: number][]

function gather(sidesOf: Map<number, [uses: Uses, way: number][]>, joins: (uses: Uses) => boolean): Piece[] {
  const left = new Set(sidesOf.keys())
  const pieces: Piece[] = []
  for (const first of left) {
    const faces = new Map([[first, 1]])
    const balance = new Map<Uses, number>()
    for (const [face, sign] of faces) {
      left.delete(face)
      for (const [uses, way] of sidesOf.get(face) ?? []) {
        balance.set(uses, (balance.get(uses) ?? 0) + sign * way)
        if (joins(uses)) for (const [other, its] of uses) if (!faces.has(other)) faces.set(other, -sign * way * its)
      }
    }
    const sums = [...balance.values()]
    pieces.push({ faces, closed: sums.every((sum) => sum % 2 === 0), oriented: sums.every((sum) => sum === 0) })
  }
  return pieces
}

export function piecesOf(shape: Shape, cell: number): Piece[] {
  const usesOf = new Map<number, Uses>()
  const sidesOf = new Map<number, [Uses, number][]>()
  for (const face of new Set(listAt(shape.cells, cell))) {
    const cycle = listAt(shape.faces, face)
    const sides: [Uses, number][] = []
    cycle.forEach((from, i) => {
      const to = cycle[(i + 1) % cycle.length]
      if (from === to) return
      const key = pairKey(from, to)
      const uses = usesOf.get(key) ?? []
      usesOf.set(key, uses)
      uses.push([face, Math.sign(to - from)])
      sides.push([uses, Math.sign(to - from)])
    })
    sidesOf.set(face, sides)
  }
  // Solids that only touch along an edge are better apart, as long as each is closed without the other.
  const apart = gather(sidesOf, (uses) => uses.length === 2)
  return apart.every((piece) => piece.closed) ? apart : gather(sidesOf, () => true)
}
