import type { IndexLists } from './index-lists.js'

/**
 * The distinct sides of the faces, with any further `lines` (vertex pairs), lower vertex first.
 * A counting sort on the lower vertex keeps it linear, with no hashing.
 */
export function edgesOfFaces(vertexCount: number, faces: IndexLists, lines: ArrayLike<number> = []): Uint32Array {
  const { starts, items } = faces
  const eachSide = (visit: (low: number, high: number) => void): void => {
    const side = (a: number, b: number): void => {
      if (a !== b) visit(Math.min(a, b), Math.max(a, b))
    }
    for (let face = 1; face < starts.length; face++) {
      let previous = items[starts[face] - 1]
      for (let corner = starts[face - 1]; corner < starts[face]; corner++) {
        side(previous, items[corner])
        previous = items[corner]
      }
    }
    for (let i = 0; i < lines.length; i += 2) side(lines[i], lines[i + 1])
  }

  const cursors = new Uint32Array(vertexCount + 1)
  eachSide((low) => cursors[low + 1]++)
  for (let vertex = 0; vertex < vertexCount; vertex++) cursors[vertex + 1] += cursors[vertex]
  const highs = new Uint32Array(cursors[vertexCount])
  eachSide((low, high) => {
    highs[cursors[low]++] = high
  })

  const edges = new Uint32Array(highs.length * 2)
  const lastJoinedTo = new Int32Array(vertexCount).fill(-1)
  let length = 0
  for (let low = 0, i = 0; low < vertexCount; low++) {
    for (; i < cursors[low]; i++) {
      if (lastJoinedTo[highs[i]] === low) continue
      lastJoinedTo[highs[i]] = low
      edges[length++] = low
      edges[length++] = highs[i]
    }
  }
  return edges.slice(0, length)
}

/** One number for two vertices, in either order. Exact up to 2^26 vertices. */
export function pairKey(a: number, b: number): number {
  const high = Math.max(a, b)
  return (high * (high + 1)) / 2 + Math.min(a, b)
}
