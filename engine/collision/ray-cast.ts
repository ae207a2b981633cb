// The triangles or tetrahedra of a tree that a ray in the world crosses.
import { transform } from '../math/float64.js'
import { GRAZE, Simplex } from '../math/simplex.js'
import { RaySearch } from './ray-search.js'
import type { ShapeMap } from './shape-map.js'
import type { SimplexTree } from './simplex-tree.js'

/** The quick tests pass what is this far outside a simplex, in its own coordinates, and leave it to the exact one. */
const DOUBT = 1e-5

/** From the tree's frame to the 3D space across the ray, in which the ray is the origin: three rows of five. */
const across = new Float64Array(15)
/** A simplex's corners in that space. */
const seen = new Float64Array(12)

function look({ points, indices, arity }: SimplexTree, simplex: number): void {
  const m = across
  const out = seen
  for (let i = 0, first = simplex * arity; i < arity; i++) {
    const at = indices[first + i] * 4
    const w = points[at + 3]
    const z = points[at + 2]
    const y = points[at + 1]
    const x = points[at]
    const c = m[14] + m[13] * w + m[12] * z + m[11] * y + m[10] * x
    const b = m[9] + m[8] * w + m[7] * z + m[6] * y + m[5] * x
    const a = m[4] + m[3] * w + m[2] * z + m[1] * y + m[0] * x
    out[i * 3 + 2] = c
    out[i * 3 + 1] = b
    out[i * 3] = a
  }
}

/** Whether the origin is surely outside the tetrahedron in `seen`, or beside the triangle. */
function misses(arity: number): boolean {
  const s = seen
  // The cross products of the first three corners, by the corner that each leaves out.
  const ax = s[4] * s[8] - s[5] * s[7]
  const ay = s[5] * s[6] - s[3] * s[8]
  const az = s[3] * s[7] - s[4] * s[6]
  const bx = s[7] * s[2] - s[8] * s[1]
  const by = s[8] * s[0] - s[6] * s[2]
  const bz = s[6] * s[1] - s[7] * s[0]
  const cx = s[1] * s[5] - s[2] * s[4]
  const cy = s[2] * s[3] - s[0] * s[5]
  const cz = s[0] * s[4] - s[1] * s[3]
  // The corners' shares of the origin are volumes with the fourth corner, or with the triangle's normal.
  const x = arity > 3 ? s[9] : ax + bx + cx
  const y = arity > 3 ? s[10] : ay + by + cy
  const z = arity > 3 ? s[11] : az + bz + cz
  const a = ax * x + ay * y + az * z
  const b = bx * x + by * y + bz * z
  const c = cx * x + cy * y + cz * z
  const d = arity > 3 ? -(ax * s[0] + ay * s[1] + az * s[2]) : 0
  // Shares of both signs make the sum of their sizes larger than the size of their sum.
  return Math.abs(a) + Math.abs(b) + Math.abs(c) + Math.abs(d) > (1 + DOUBT) * Math.abs(a + b + c + d)
}

/** One cast must end before another starts. */
export class RayCast {
  /** In the world. `direction` is a unit vector. */
  readonly origin = new Float64Array(4)
  readonly direction = new Float64Array(4)
  /** Crossings beyond this distance are left out. It may be lowered as the cast goes. */
  limit = Infinity
  /** The last that was crossed, in the world, with its `distance` along the ray. */
  readonly simplex = new Simplex()
  /** How many simplices it has tested. The owner may reset it. */
  tests = 0
  private readonly search = new RaySearch(4)

  start(map: ShapeMap, tree: SimplexTree): void {
    const { origin, direction: d, search } = this
    const { worldFromTree: m, treeFromWorld, scales, gradients } = map
    transform(search.origin, 0, treeFromWorld, origin, 0, 1)
    transform(search.direction, 0, treeFromWorld, d, 0, 0)
    map.slackOf(search.slack, tree, origin)
    if (tree.arity < 4) {
      let size = Math.sqrt(origin[0] ** 2 + origin[1] ** 2 + origin[2] ** 2 + origin[3] ** 2)
      size += Math.sqrt(m[16] ** 2 + m[17] ** 2 + m[18] ** 2 + m[19] ** 2)
      for (let i = 0; i < 4; i++) size += scales[i] * tree.extent[i]
      for (let i = 0; i < 4; i++) search.slack[i] += GRAZE * size * gradients[i]
    }
    search.limit = this.limit
    search.aim()
    search.start(tree.bvh)

    // A unit quaternion times i, j and k gives three axes that are perpendicular to it.
    for (let column = 0; column < 5; column++) {
      const h = column >> 2
      const x = m[column * 4] - origin[0] * h
      const y = m[column * 4 + 1] - origin[1] * h
      const z = m[column * 4 + 2] - origin[2] * h
      const w = m[column * 4 + 3] - origin[3] * h
      across[column] = d[0] * y - d[1] * x + d[2] * w - d[3] * z
      across[column + 5] = d[0] * z - d[2] * x + d[3] * y - d[1] * w
      across[column + 10] = d[0] * w - d[3] * x + d[1] * z - d[2] * y
    }
  }

  /** After `start`: whether the origin is in the box round the whole tree. */
  startsInRoot({ bvh: { nodeBoxes } }: SimplexTree): boolean {
    const { origin, slack } = this.search
    for (let i = 0; i < 4; i++) {
      if (!(origin[i] + slack[i] >= nodeBoxes[i] && origin[i] - slack[i] <= nodeBoxes[i + 4])) return false
    }
    return true
  }

  /** The number of another simplex that the ray crosses, or -1. They come roughly from near to far. */
  next(map: ShapeMap, tree: SimplexTree): number {
    const { search, simplex } = this
    const { bvh, arity } = tree
    search.limit = this.limit
    while (search.first < search.end || search.nextLeaf(bvh)) {
      const id = bvh.ids[search.first++]
      this.tests++
      look(tree, id)
      if (misses(arity)) continue
      map.load(simplex, tree, id)
      if (simplex.meetsLine(this.origin, this.direction) && simplex.distance >= 0 && simplex.distance <= this.limit) {
        return id
      }
    }
    return -1
  }

  /** The first simplex that the ray crosses, or -1, with `limit` lowered to its distance. Of equals, the last wins. */
  first(map: ShapeMap, tree: SimplexTree): number {
    let best = -1
    this.start(map, tree)
    for (let id = this.next(map, tree); id >= 0; id = this.next(map, tree)) {
      if (this.simplex.distance < this.limit || id > best) best = id
      this.limit = this.simplex.distance
    }
    return best
  }
}
