// A shape's closed surfaces in one tree. Their triangles or tetrahedra are called facets.
import type { Shape } from '../geometry/shape.js'
import { type Shell, shellsOf } from '../geometry/shells.js'
import { type Manifold, manifoldOf } from './manifold.js'
import { fillTreeOf, SimplexTree } from './simplex-tree.js'

export interface ShellTree {
  tree: SimplexTree
  shells: Omit<Shell, 'simplices'>[]
  /** For each facet: its shell, and 1 or -1 to wind it as the rest of that. */
  shellOf: Int32Array
  signs: Int8Array
  /** 1 for each face or cell that is part of a shell. */
  isClosed: Uint8Array
  /** Room for a count for each shell, ahead of a point and behind it, and for the shell of each facet that a ray crosses. */
  windings: Int32Array
  crossed: Int32Array
}

function shellTree(tree: SimplexTree, shells: ShellTree['shells'], shellOf: Int32Array, signs: Int8Array): ShellTree {
  const isClosed = new Uint8Array(tree.owners.reduce((most, owner) => Math.max(most, owner + 1), 0))
  for (const owner of tree.owners) isClosed[owner] = 1
  const windings = new Int32Array(shells.length * 2)
  return { tree, shells, shellOf, signs, isClosed, windings, crossed: new Int32Array(signs.length) }
}

function fromManifold(fill: SimplexTree, { oriented, componentOf, signs }: Manifold): ShellTree {
  const shells = oriented.map((each) => ({ oriented: each, isCavity: false }))
  return shellTree(fill, shells, componentOf, signs)
}

function fromShells(shells: Shell[], arity: number): ShellTree {
  const facets = shells.flatMap((shell) => shell.simplices)
  const indices = new Uint32Array(facets.length * arity)
  const numbers = new Map<number[], number>()
  for (let i = 0; i < indices.length; i++) {
    const corner = facets[Math.floor(i / arity)].corners[i % arity]
    if (!numbers.has(corner)) numbers.set(corner, numbers.size)
    indices[i] = numbers.get(corner) as number
  }
  const tree = new SimplexTree(numbers.size, indices, arity, new Uint32Array(facets.map((facet) => facet.owner)))
  for (const [point, number] of numbers) tree.points.set(point, number * 4)
  tree.update()
  const shellOf = new Int32Array(shells.flatMap(({ simplices }, shell) => simplices.map(() => shell)))
  const kinds = shells.map(({ oriented, isCavity }) => ({ oriented, isCavity }))
  return shellTree(tree, kinds, shellOf, new Int8Array(facets.length).fill(1))
}

const kept = new WeakMap<Shell[] | Manifold, ShellTree>()

/**
 * Over the shells that its faces (2) or cells (3) make, made on first use and kept. Vertices and edges make none.
 * Most solids' fills are closed as they stand, and then the fill's own tree serves, which outlasts `updateShape`.
 */
export function shellTreeOf(shape: Shape, dimension: number): ShellTree {
  const fill = fillTreeOf(shape, dimension)
  const manifold = dimension === 3 || (dimension === 2 && shape.counts.cells === 0) ? manifoldOf(fill) : null
  // Of several 3D surfaces, one may be a cavity, which only the winding of the shape's own faces tells.
  const source = manifold && (dimension === 3 || manifold.oriented.length === 1) ? manifold : shellsOf(shape, dimension)
  let found = kept.get(source)
  if (!found) {
    found = Array.isArray(source) ? fromShells(source, dimension + 1) : fromManifold(fill, source)
    kept.set(source, found)
  }
  return found
}
