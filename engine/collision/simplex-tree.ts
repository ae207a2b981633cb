// Simplices with a tree over their boxes, in the frame that their points are given in.
import { simplicesOf } from '../geometry/fill.js'
import type { Shape } from '../geometry/shape.js'
import { VERTEX_SIZE } from '../geometry/simplices.js'
import { crossSides } from '../math/float64.js'
import { BOX_SIZE, EMPTY } from './boxes.js'
import { Bvh } from './bvh.js'

/** Numbers in a hyperplane: a unit normal, and its dot product with the points on it. */
export const PLANE_SIZE = 5

export class SimplexTree {
  /** xyzw for each. The owner writes them, and then calls `update`. */
  readonly points: Float64Array
  readonly indices: Uint32Array
  readonly arity: number
  /** The vertex, edge, face or cell that each simplex is part of. */
  readonly owners: Uint32Array
  readonly bvh: Bvh
  /** How far the points reach from the origin: along each axis, and then in any direction. */
  readonly extent = new Float64Array(5)
  /** Rises with each update. */
  version = 0
  private planes = new Float64Array(0)
  private planesVersion = 0

  constructor(pointCount: number, indices: Uint32Array, arity: number, owners: Uint32Array) {
    this.points = new Float64Array(pointCount * 4)
    this.indices = indices
    this.arity = arity
    this.owners = owners
    this.bvh = new Bvh(new Float32Array(owners.length * BOX_SIZE))
    for (let id = 0; id < owners.length; id++) this.bvh.ids[this.bvh.count++] = id
  }

  /** A point with NaN in it is in no box. */
  update(): void {
    const { points, indices, arity, bvh, extent } = this
    const { boxes, count } = bvh
    for (let simplex = 0; simplex < count; simplex++) {
      for (let axis = 0; axis < 4; axis++) {
        let low = Infinity
        let high = -Infinity
        for (let i = simplex * arity, end = i + arity; i < end; i++) {
          const value = points[indices[i] * 4 + axis]
          if (value < low) low = value
          if (value > high) high = value
        }
        boxes[simplex * BOX_SIZE + axis] = Math.min(low, EMPTY)
        boxes[simplex * BOX_SIZE + axis + 4] = Math.max(high, -EMPTY)
      }
    }
    bvh.refit()
    let farthest = 0
    for (let at = 0; at < points.length; at += 4) {
      const squared = points[at] ** 2 + points[at + 1] ** 2 + points[at + 2] ** 2 + points[at + 3] ** 2
      if (squared > farthest) farthest = squared
    }
    for (let axis = 0; axis < 4; axis++) extent[axis] = Math.max(-bvh.nodeBoxes[axis], bvh.nodeBoxes[axis + 4], 0)
    extent[4] = Math.sqrt(farthest)
    this.version++
  }

  /** For each simplex, a hyperplane that it lies in. It is all zeros where rounding would choose it. */
  hyperplanes(): Float64Array {
    if (this.planesVersion === this.version) return this.planes
    this.planesVersion = this.version
    const { points: p, indices, arity } = this
    if (this.planes.length === 0) this.planes = new Float64Array(this.bvh.count * PLANE_SIZE)
    const { planes } = this
    for (let simplex = 0; arity > 2 && simplex < this.bvh.count; simplex++) {
      const o = indices[simplex * arity] * 4
      const a = indices[simplex * arity + 1] * 4
      const b = indices[simplex * arity + 2] * 4
      const c = indices[simplex * arity + arity - 1] * 4
      for (let i = 0; i < 4; i++) {
        sides[i] = p[a + i] - p[o + i]
        sides[i + 4] = p[b + i] - p[o + i]
        // A triangle's hyperplane runs along w.
        sides[i + 8] = arity > 3 ? p[c + i] - p[o + i] : Number(i === 3)
      }
      crossSides(normal, sides)
      let most = 1
      for (let i = 0; i < 12; i += 4) most *= sides[i] ** 2 + sides[i + 1] ** 2 + sides[i + 2] ** 2 + sides[i + 3] ** 2
      const squared = normal[0] ** 2 + normal[1] ** 2 + normal[2] ** 2 + normal[3] ** 2
      const scale = squared > 1e-8 * most ? 1 / Math.sqrt(squared) : 0
      const at = simplex * PLANE_SIZE
      for (let i = 0; i < 4; i++) planes[at + i] = normal[i] * scale
      planes[at + 4] =
        planes[at] * p[o] + planes[at + 1] * p[o + 1] + planes[at + 2] * p[o + 2] + planes[at + 3] * p[o + 3]
    }
    return planes
  }
}

const sides = new Float64Array(12)
const normal = new Float64Array(4)

interface Kept {
  tree: SimplexTree
  vertices: Float32Array | null
  version: number
}

/** By a fill's indices, which stay for as long as it has the same simplices. */
const kept = new WeakMap<Uint32Array, Kept>()

/** The tree over a shape's vertices (0), edges (1), faces (2) or cells (3), made on first use and kept. */
export function fillTreeOf(shape: Shape, dimension: number): SimplexTree {
  const { vertices, indices, arity, owners } = simplicesOf(shape, dimension)
  let entry = kept.get(indices)
  if (!entry) {
    entry = { tree: new SimplexTree(vertices.length / VERTEX_SIZE, indices, arity, owners), vertices: null, version: 0 }
    kept.set(indices, entry)
  }
  if (entry.vertices !== vertices || entry.version !== shape.version) {
    const { points } = entry.tree
    for (let i = 0; i < points.length; i++) points[i] = vertices[(i >> 2) * VERTEX_SIZE + (i & 3)]
    entry.tree.update()
    entry.vertices = vertices
    entry.version = shape.version
  }
  return entry.tree
}
