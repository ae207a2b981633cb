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
  const joints: Joint[] = []
  for (let i = 0; i < cycle.length; i++) {
    const from = cycle[i]
    const to = cycle[(i + 1) % cycle.length]
    if (from !== to) joints.push([pairKey(from, to), to > from ? 1 : -1])
  }
  return joints
}

/** Parts hang together at the joints that at most `most` of them share. */
export function gatherPieces(jointsOf: Map<number, Joint[]>, most = 2): Piece[] {
  /** For each joint: the sum of the ways that the piece in hand runs it, then each part there and its way. */
  const usesOf = new Map<number, number[]>()
  jointsOf.forEach((joints, part) => {
    for (const joint of joints) {
      if (!usesOf.get(joint[0])?.push(part, joint[1])) usesOf.set(joint[0], [0, part, joint[1]])
    }
  })
  const left = new Set(jointsOf.keys())
  const pieces: Piece[] = []
  for (const first of left) {
    const piece = { parts: new Map<number, number>().set(first, 1), closed: true, oriented: true }
    const met: number[][] = []
    piece.parts.forEach((sign, part, parts) => {
      left.delete(part)
      for (const joint of jointsOf.get(part) as Joint[]) {
        const uses = usesOf.get(joint[0]) as number[]
        uses[0] += sign * joint[1]
        met.push(uses)
        for (let i = 1; i < uses.length && uses.length <= most * 2 + 1; i += 2) {
          if (uses[i] !== part && !parts.has(uses[i])) parts.set(uses[i], -sign * joint[1] * uses[i + 1])
        }
      }
    })
    for (const uses of met) {
      if (uses[0]) piece.oriented = false
      if (uses[0] & 1) piece.closed = false
      uses[0] = 0
    }
    pieces.push(piece)
  }
  return pieces
}

/** Its parts are faces. */
export function piecesOf({ cells, faces }: Shape, cell: number): Piece[] {
  const jointsOf = new Map<number, Joint[]>()
  for (const face of listAt(cells, cell)) jointsOf.set(face, jointsOfCycle(listAt(faces, face)))
  // Solids that only touch along an edge are better apart, as long as each is closed without the other.
  const apart = gatherPieces(jointsOf)
  return apart.every((piece) => piece.closed) ? apart : gatherPieces(jointsOf, Infinity)
}
