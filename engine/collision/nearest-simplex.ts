// The simplices of a tree that are near a point of the world.
import { copy, directionOf, transform } from '../math/float64.js'
import { Simplex } from '../math/simplex.js'
import { NearestSearch } from './nearest-search.js'
import type { ShapeMap } from './shape-map.js'
import { PLANE_SIZE, type SimplexTree } from './simplex-tree.js'

/** Distances that differ by less than this part of themselves are equal. */
const TIE = 1e-12
/** A hyperplane is tested far more quickly than a box, and in the middle of a round shape no box is ruled out. */
const LEAF_SIZE = 32

const toward = new Float64Array(4)

export class NearestSimplex {
  /** In the world. */
  readonly target = new Float64Array(4)
  /** Simplices beyond this distance are left out. It may be lowered as the search goes. */
  limit = Infinity
  /** The last that was found, in the world, with its `nearest` point and the `distance` to that. */
  readonly simplex = new Simplex()
  private readonly search = new NearestSearch(LEAF_SIZE)
  private readonly best = new Float64Array(4)
  /** In the tree's frame: how far a point is from the target in the world, along the line to the best point so far. */
  private readonly ahead = new Float64Array(5)
  /** At least the square of the most that a length grows from the world to the tree's frame. */
  private maxScaleSquared = Infinity
  /** What rounding may add to a height in the tree's frame. */
  private noise = Infinity

  start(map: ShapeMap, tree: SimplexTree): void {
    const { search } = this
    const { point } = search
    const m = map.treeFromWorld
    transform(point, 0, m, this.target, 0, 1)
    map.slackOf(search.slack, tree, this.target)
    search.measureIn(map.worldFromTree)
    search.start(tree.bvh)
    this.ahead.fill(0)
    let most = 0
    this.noise = 0
    for (let a = 0; a < 4; a++) {
      let sum = 0
      for (let b = 0; b < 4; b++) {
        sum += Math.abs(m[a] * m[b] + m[a + 4] * m[b + 4] + m[a + 8] * m[b + 8] + m[a + 12] * m[b + 12])
      }
      if (sum > most) most = sum
      this.noise += 1e-11 * (Math.abs(point[a]) + Math.abs(m[16 + a]) + tree.extent[a])
    }
    this.maxScaleSquared = most
  }

  /** The number of another simplex within `limit`, or -1. They come roughly from near to far. */
  next(map: ShapeMap, tree: SimplexTree): number {
    const { search, simplex } = this
    const planes = tree.hyperplanes()
    search.limit = this.limit * this.limit
    // Until there is a limit, the boxes lead the way to a good one.
    search.leafSize = this.limit < Infinity ? LEAF_SIZE : 1
    while (search.first < search.end || search.nextLeaf(tree.bvh)) {
      const id = this.nextInLeaf(tree, planes, map.treeFromWorld)
      if (id < 0) continue
      map.load(simplex, tree, id)
      simplex.distance = this.limit
      if (!this.isSurelyBeyond() && simplex.findNearest(this.target)) return id
    }
    return -1
  }

  /** The nearest of all, which it leaves in `simplex`; or -1 if none is finite. Of equals, the first wins. */
  first(map: ShapeMap, tree: SimplexTree): number {
    const { simplex } = this
    let best = -1
    let distance = Infinity
    this.limit = Infinity
    this.start(map, tree)
    for (let id = this.next(map, tree); id >= 0; id = this.next(map, tree)) {
      if (id > best && simplex.distance >= distance * (1 - TIE)) continue
      best = id
      distance = simplex.distance
      copy(this.best, simplex.nearest)
      this.lookAtBest(map)
      this.limit = distance * (1 + TIE) + 1e-150
    }
    if (best < 0) return best
    map.load(simplex, tree, best)
    copy(simplex.nearest, this.best)
    simplex.distance = distance
    return best
  }

  private lookAtBest({ worldFromTree: m }: ShapeMap): void {
    const { ahead, target } = this
    directionOf(toward, target, this.best)
    for (let column = 0; column < 5; column++) {
      ahead[column] = 0
      for (let i = 0; i < 4; i++) ahead[column] += toward[i] * (m[column * 4 + i] - (column >> 2) * target[i])
    }
  }

  /**
   * The next simplex of the leaf that two quick tests leave, or -1. From inside a shape, most are ruled out by their own
   * hyperplanes. From outside, most lie wholly beyond the best point so far.
   */
  private nextInLeaf(
    { bvh: { ids }, points, indices, arity }: SimplexTree,
    planes: Float64Array,
    m: Float64Array,
  ): number {
    const { search, limit, noise, ahead } = this
    const { point, end } = search
    const px = point[0]
    const py = point[1]
    const pz = point[2]
    const pw = point[3]
    const farthest = limit * Math.sqrt(this.maxScaleSquared) + noise
    for (let i = search.first; i < end; i++) {
      const at = ids[i] * PLANE_SIZE
      const level = planes[at + 4]
      const w = planes[at + 3]
      const z = planes[at + 2]
      const y = planes[at + 1]
      const x = planes[at]
      const height = Math.abs(x * px + y * py + z * pz + w * pw - level)
      if (height > farthest) continue
      let corner = ids[i] * arity
      const last = corner + arity
      for (; corner < last; corner++) {
        const j = indices[corner] * 4
        const along =
          ahead[3] * points[j + 3] + ahead[2] * points[j + 2] + ahead[1] * points[j + 1] + ahead[0] * points[j]
        if (!(along + ahead[4] > limit)) break
      }
      if (corner === last) continue
      // The normal in the world, as long as the height grows over a length of 1 there.
      const nw = m[15] * w + m[14] * z + m[13] * y + m[12] * x
      const nz = m[11] * w + m[10] * z + m[9] * y + m[8] * x
      const ny = m[7] * w + m[6] * z + m[5] * y + m[4] * x
      const nx = m[3] * w + m[2] * z + m[1] * y + m[0] * x
      if (height > noise && (height - noise) ** 2 > limit * limit * (nx * nx + ny * ny + nz * nz + nw * nw)) continue
      search.first = i + 1
      return ids[i]
    }
    search.first = end
    return -1
  }

  /** Whether all of `simplex` is beyond `limit` along the line to its centroid. */
  private isSurelyBeyond(): boolean {
    const { corners, arity } = this.simplex
    const { target } = this
    let x = 0
    let y = 0
    let z = 0
    let w = 0
    for (let at = 0; at < arity * 4; at += 4) {
      x += corners[at] - target[0]
      y += corners[at + 1] - target[1]
      z += corners[at + 2] - target[2]
      w += corners[at + 3] - target[3]
    }
    const least = this.limit * Math.sqrt(x * x + y * y + z * z + w * w)
    for (let at = 0; at < arity * 4; at += 4) {
      const along =
        (corners[at] - target[0]) * x +
        (corners[at + 1] - target[1]) * y +
        (corners[at + 2] - target[2]) * z +
        (corners[at + 3] - target[3]) * w
      if (!(along > least)) return false
    }
    return true
  }
}
