// What is left of triangles or tetrahedra in 4D once hyperplanes have cut parts of them away.
import { Simplex } from '../math/simplex.js'
import { grown } from './grown.js'

const simplex = new Simplex()
const chosen = new Int32Array(4)

/** Pieces are numbered as they are added, and all stay until `clear`. */
export class ConvexPieces {
  count = 0
  /** Where each piece's corners start, and then where the last one's end. */
  starts = new Int32Array(64)
  /** xyzw for each. */
  corners = new Float64Array(256)
  /** For each piece that `findNearest` has seen: the distance, and the point's xyzw. */
  distances = new Float64Array(64)
  nearest = new Float64Array(256)
  /** For each corner, a bit for each side of its piece that meets there. */
  private sides = new Int32Array(64)
  private heights = new Float64Array(64)
  private cornerCount = 0
  private arity = 0

  clear(): void {
    this.count = this.cornerCount = 0
  }

  add({ corners, arity }: Simplex): number {
    this.arity = arity
    for (let i = 0; i < arity; i++) {
      const at = this.addCorner(((1 << arity) - 1) ^ (1 << i))
      for (let axis = 0; axis < 4; axis++) this.corners[at + axis] = corners[i * 4 + axis]
    }
    return this.finish()
  }

  /**
   * Adds a piece's parts above and below the hyperplane at `at` in a list, which its margin follows there. Corners within
   * that margin go to both. False if the piece has too many sides to take another.
   */
  split(piece: number, planes: Float64Array, at: number): boolean {
    const first = this.starts[piece]
    const count = this.starts[piece + 1] - first
    this.heights = grown(this.heights, count)
    const { heights } = this
    let used = 0
    for (let i = 0; i < count; i++) {
      let height = -planes[at + 4]
      for (let axis = 0; axis < 4; axis++) height += planes[at + axis] * this.corners[(first + i) * 4 + axis]
      heights[i] = Math.abs(height) > planes[at + 5] ? height : 0
      used |= this.sides[first + i]
    }
    const side = ~used & (used + 1)
    if (side >= 1 << 29) return false
    for (let sign = 1; sign >= -1; sign -= 2) {
      for (let i = 0; i < count; i++) {
        if (heights[i] * sign >= 0) this.addBetween(first, i, i, this.sides[first + i] | (heights[i] ? 0 : side))
        for (let j = 0; j < i; j++) {
          const shared = heights[i] * heights[j] < 0 ? this.sides[first + i] & this.sides[first + j] : 0
          // The ends of an edge share one side of a polygon, or two of a polyhedron.
          if (this.arity > 3 ? shared & (shared - 1) : shared) this.addBetween(first, i, j, shared | side)
        }
      }
      this.finish()
    }
    return true
  }

  /** By Gilbert, Johnson and Keerthi: a simplex of its corners takes in the one that reaches farthest toward the target. */
  findNearest(piece: number, target: Float64Array): void {
    const { corners, starts } = this
    const { nearest } = simplex
    const first = starts[piece]
    const end = starts[piece + 1]
    const arity = Math.min(this.arity, end - first)
    simplex.arity = arity
    simplex.distance = Infinity
    for (let i = 0; i < arity; i++) this.choose(i, first + i)
    for (let improved = simplex.findNearest(target); improved && end - first > arity; ) {
      let farthest = first
      let most = -Infinity
      for (let corner = first; corner < end; corner++) {
        let reach = 0
        for (let axis = 0; axis < 4; axis++) reach += corners[corner * 4 + axis] * (target[axis] - nearest[axis])
        if (!(reach > most)) continue
        most = reach
        farthest = corner
      }
      let isNew = true
      for (let i = 0; i < arity; i++) isNew &&= chosen[i] !== farthest
      let replaced = -1
      for (let i = 0; isNew && i < arity; i++) {
        const before = chosen[i]
        this.choose(i, farthest)
        if (simplex.findNearest(target)) replaced = i
        this.choose(i, before)
      }
      improved = replaced >= 0
      if (improved) this.choose(replaced, farthest)
    }
    this.distances[piece] = simplex.distance
    for (let axis = 0; axis < 4; axis++) this.nearest[piece * 4 + axis] = nearest[axis]
  }

  private choose(i: number, corner: number): void {
    chosen[i] = corner
    for (let axis = 0; axis < 4; axis++) simplex.corners[i * 4 + axis] = this.corners[corner * 4 + axis]
  }

  /** Returns where its xyzw go. */
  private addCorner(sides: number): number {
    const corner = this.cornerCount++
    if (corner === this.sides.length) {
      this.sides = grown(this.sides, corner + 1)
      this.corners = grown(this.corners, corner * 4 + 4)
    }
    this.sides[corner] = sides
    return corner * 4
  }

  /** Where the line between two of a piece's corners has a height of 0, or the corner itself if they are one. */
  private addBetween(first: number, i: number, j: number, sides: number): void {
    const at = this.addCorner(sides)
    const { corners, heights } = this
    const t = i === j ? 0 : heights[i] / (heights[i] - heights[j])
    for (let axis = 0; axis < 4; axis++) {
      corners[at + axis] = corners[(first + i) * 4 + axis] * (1 - t) + corners[(first + j) * 4 + axis] * t
    }
  }

  private finish(): number {
    const piece = this.count++
    if (piece + 1 === this.starts.length) {
      this.starts = grown(this.starts, piece + 2)
      this.distances = grown(this.distances, piece + 2)
      this.nearest = grown(this.nearest, piece * 4 + 8)
    }
    this.starts[piece + 1] = this.cornerCount
    return piece
  }
}
