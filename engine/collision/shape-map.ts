// Where a shape is in the world. A search takes its question into the shape's frame, where the trees are, and brings
// only the simplices that it finds there out to the world.
import { copy, identity, invert, transform } from '../math/float64.js'
import type { Simplex } from '../math/simplex.js'
import { SimplexTree } from './simplex-tree.js'

/** An affine4, and then the five numbers of the row that divides it. */
const MAP_SIZE = 25
export const DIVISOR_AT = 20

/** Past this much shear, the inverse would lose more to rounding than the searches allow for. */
const MOST_SHEAR = 1e3
/** Boxes are float32, and a hit may be just off its simplex. As a part of a tree's extent, this covers both. */
const BOX_ERROR = 1e-6

/** A tree with its points mapped, for the last map that needed one. */
const baked = new WeakMap<SimplexTree, { tree: SimplexTree; map: Float64Array; version: number }>()

const origin = new Float64Array(4)
const point = new Float64Array(4)

export class ShapeMap {
  /** The owner writes it, and then calls `update`. */
  readonly worldFromLocal = new Float64Array(MAP_SIZE)
  /** Between the world and the frame of the trees that `treeFor` gives. */
  readonly worldFromTree = new Float64Array(20)
  readonly treeFromWorld = new Float64Array(20)
  /** The length in the world of each of that frame's axes. */
  readonly scales = new Float64Array(4)
  /** The most that each coordinate in that frame changes over a length of 1 in the world. */
  readonly gradients = new Float64Array(4)
  /** The map divides or has no inverse, so no question can be taken through it. Trees are mapped whole instead. */
  private bakes = false

  update(): void {
    const { worldFromLocal: m, worldFromTree, treeFromWorld, scales, gradients } = this
    const divides = m[20] !== 0 || m[21] !== 0 || m[22] !== 0 || m[23] !== 0 || m[24] !== 1
    copy(worldFromTree, m)
    this.bakes = divides || !invert(treeFromWorld, worldFromTree)
    for (let i = 0; i < 4; i++) {
      scales[i] = Math.sqrt(m[i * 4] ** 2 + m[i * 4 + 1] ** 2 + m[i * 4 + 2] ** 2 + m[i * 4 + 3] ** 2)
      gradients[i] = Math.sqrt(
        treeFromWorld[i] ** 2 + treeFromWorld[i + 4] ** 2 + treeFromWorld[i + 8] ** 2 + treeFromWorld[i + 12] ** 2,
      )
      if (!(scales[i] * gradients[i] < MOST_SHEAR)) this.bakes = true
    }
    if (!this.bakes) return
    // The mapped points are kept relative to the shape's origin, where float32 boxes are finest.
    this.toWorld(point, origin, 0)
    identity(worldFromTree)
    identity(treeFromWorld)
    for (let i = 0; i < 4; i++) {
      worldFromTree[16 + i] = Number.isFinite(point[i]) ? point[i] : 0
      treeFromWorld[16 + i] = -worldFromTree[16 + i]
      scales[i] = gradients[i] = 1
    }
  }

  /** Takes the xyzw at `from` in a list of the shape's own points. */
  toWorld(out: Float64Array, list: Float64Array, from: number): void {
    const m = this.worldFromLocal
    const h = m[20] * list[from] + m[21] * list[from + 1] + m[22] * list[from + 2] + m[23] * list[from + 3] + m[24]
    transform(out, 0, m, list, from, 1)
    for (let i = 0; i < 4; i++) out[i] *= 1 / h
  }

  /** What to search in place of a tree in the shape's own frame. Nearly always, that is the tree itself. */
  treeFor(local: SimplexTree): SimplexTree {
    if (!this.bakes) return local
    let entry = baked.get(local)
    if (!entry) {
      const tree = new SimplexTree(local.points.length / 4, local.indices, local.arity, local.owners)
      entry = { tree, map: new Float64Array(MAP_SIZE), version: -1 }
      baked.set(local, entry)
    }
    let isKnown = entry.version === local.version
    for (let i = 0; i < MAP_SIZE; i++) isKnown &&= entry.map[i] === this.worldFromLocal[i]
    if (isKnown) return entry.tree
    const { points } = entry.tree
    for (let at = 0; at < points.length; at += 4) {
      this.toWorld(point, local.points, at)
      const isSound = Number.isFinite(point[0] + point[1] + point[2] + point[3])
      for (let i = 0; i < 4; i++) points[at + i] = isSound ? point[i] + this.treeFromWorld[16 + i] : Number.NaN
    }
    entry.tree.update()
    entry.version = local.version
    copy(entry.map, this.worldFromLocal)
    return entry.tree
  }

  /** How much to widen a tree's boxes along each axis, so that rounding loses nothing that is asked about `at`. */
  slackOf(out: Float64Array, { extent }: SimplexTree, at: Float64Array): void {
    const m = this.worldFromTree
    let size = 0
    for (let i = 0; i < 4; i++) size += Math.abs(at[i]) + Math.abs(m[16 + i]) + this.scales[i] * extent[i]
    for (let i = 0; i < 4; i++) out[i] = BOX_ERROR * extent[i] + 1e-11 * size * this.gradients[i]
  }

  /** Writes one of a tree's simplices, in the world. */
  load(out: Simplex, { points, indices, arity }: SimplexTree, simplex: number): void {
    out.arity = arity
    for (let i = 0; i < arity; i++) {
      transform(out.corners, i * 4, this.worldFromTree, points, indices[simplex * arity + i] * 4, 1)
    }
  }
}
