// What a shape encloses in the world: all that is inside any of its closed surfaces.
import type { Shape } from '../geometry/shape.js'
import { crossSides, negate, normalize, transform } from '../math/float64.js'
import { RayCast } from './ray-cast.js'
import type { ShapeMap } from './shape-map.js'
import { type ShellTree, shellTreeOf } from './shell-tree.js'
import type { SimplexTree } from './simplex-tree.js'

/** A direction that no symmetry is likely to line up with. */
export const ASKEW = new Float64Array([0.5772, 0.3679, 0.6617, 0.2346])

/** For each shell of a tree, and then for all of them together: a direction in the space that it lies in. */
const directions = new WeakMap<SimplexTree, { vectors: Float64Array; version: number }>()

/** Made of the shells' own sides, so that each lies in a 3D shell's space however that has been turned. */
function directionsOf(tree: SimplexTree, { shells, shellOf }: ShellTree): Float64Array {
  const all = shells.length * 4
  let entry = directions.get(tree)
  if (entry?.vectors.length !== all + 4) {
    entry = { vectors: new Float64Array(all + 4), version: -1 }
    directions.set(tree, entry)
  }
  const { vectors } = entry
  if (entry.version === tree.version) return vectors
  entry.version = tree.version
  const { points, indices, arity } = tree
  vectors.fill(0)
  for (let facet = 0, noise = 1; facet < shellOf.length; facet++) {
    const first = facet * arity
    for (let corner = first + 1; corner < first + arity; corner++) {
      noise = (Math.imul(noise, 1664525) + 1013904223) | 0
      for (let i = 0; i < 4; i++) {
        const side = (points[indices[corner] * 4 + i] - points[indices[first] * 4 + i]) * noise * 2 ** -31
        if (Number.isNaN(side)) continue
        vectors[shellOf[facet] * 4 + i] += side
        vectors[all + i] += side
      }
    }
  }
  return vectors
}

const sides = new Float64Array(12)
const normal = new Float64Array(4)
const stepped = new Float64Array(4)

/** Call `place` first. */
export class Interior {
  map!: ShapeMap
  shells!: ShellTree
  /** Over the facets. */
  tree!: SimplexTree
  /** A step that surely leaves a surface, whose corners may have been rounded to float32. */
  margin = Infinity
  /** Free for others to use between calls. Its `tests` count from `place`. */
  readonly cast = new RayCast()
  /** Shells of cells all lie in one space, and so do those of a 3D shape, or of one that has been flattened. */
  private hasOneSpace = true

  /** Takes the shells that a shape's faces (2) or cells (3) make, where a map puts them. */
  place(map: ShapeMap, shape: Shape, dimension: number, isFlattened: boolean): void {
    const { scales } = map
    this.map = map
    this.shells = shellTreeOf(shape, dimension)
    this.tree = map.treeFor(this.shells.tree)
    this.hasOneSpace = dimension === 3 || shape.is3D || isFlattened
    this.cast.tests = 0
    // How far the facets reach from the shape's origin, by their box or by their ball.
    const { extent } = this.tree
    let squared = 0
    let maxScale = 0
    for (let i = 0; i < 4; i++) {
      squared += (scales[i] * extent[i]) ** 2
      maxScale = Math.max(maxScale, scales[i])
    }
    this.margin = 1e-6 * Math.min(Math.sqrt(squared), maxScale * extent[4])
  }

  /** A unit vector that crosses a shell's facets, and stays in the space that the shell encloses a part of. */
  askewOf(out: Float64Array, shell: number): void {
    const at = (this.hasOneSpace ? this.shells.shells.length : shell) * 4
    transform(out, 0, this.map.worldFromTree, directionsOf(this.tree, this.shells), at, 0)
    normalize(out)
  }

  leadsOut(point: Float64Array, direction: Float64Array): boolean {
    for (let i = 0; i < 4; i++) stepped[i] = point[i] + direction[i] * this.margin
    return !this.contains(stepped)
  }

  contains(point: Float64Array): boolean {
    const count = this.shells.shells.length
    // Nudged, so that a point between two solids that touch is in one of them.
    for (let i = 0; i < 4; i++) this.cast.origin[i] = point[i] + ASKEW[i] * 0.1 * this.margin
    if (this.hasOneSpace) return count > 0 && this.countEnclosing(0, count) !== 0
    let sum = 0
    for (let shell = 0; shell < count; shell++) sum += this.countEnclosing(shell, shell + 1)
    return sum !== 0
  }

  /** How many of these shells, which share a space, are round the cast's origin. A cavity counts as -1. */
  private countEnclosing(first: number, end: number): number {
    const { cast, map, tree } = this
    const { shells, shellOf, signs, windings, crossed } = this.shells
    let count = 0
    this.askewOf(cast.direction, first)
    cast.limit = Infinity
    cast.start(map, tree)
    if (!cast.startsInRoot(tree)) return 0
    // Both ways, since a line through the seam of two facets counts both. The second way only confirms the first.
    for (let way = 0; way < 2; way++) {
      for (let facet = cast.next(map, tree); facet >= 0; facet = cast.next(map, tree)) {
        const shell = shellOf[facet]
        if (shell < first || shell >= end || cast.simplex.distance === 0) continue
        if (way === 0) crossed[count++] = shell
        if (way === 0 || windings[shell * 2] !== 0) windings[shell * 2 + way] += this.facing() * signs[facet]
      }
      let isWound = false
      for (let i = 0; i < count; i++) isWound ||= windings[crossed[i] * 2] !== 0
      if (way > 0 || !isWound) break
      negate(cast.direction, cast.direction)
      cast.start(map, tree)
    }
    let sum = 0
    for (let i = 0; i < count; i++) {
      const at = crossed[i] * 2
      const { oriented, isCavity } = shells[crossed[i]]
      const encloses = oriented ? windings[at] !== 0 && windings[at + 1] !== 0 : windings[at] & windings[at + 1] & 1
      if (encloses) sum += isCavity ? -1 : 1
      windings[at] = windings[at + 1] = 0
    }
    return sum
  }

  /** 1 or -1, by the side from which the cast has crossed its last facet. */
  private facing(): number {
    const { simplex, direction } = this.cast
    const { corners, arity } = simplex
    for (let i = 0; i < 12; i++) sides[i] = i < 8 || arity > 3 ? corners[i + 4] - corners[i & 3] : ASKEW[i & 3]
    crossSides(normal, sides)
    const along =
      normal[0] * direction[0] + normal[1] * direction[1] + normal[2] * direction[2] + normal[3] * direction[3]
    return along > 0 ? 1 : along < 0 ? -1 : 0
  }
}
