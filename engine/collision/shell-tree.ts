// A shape's closed surfaces in one tree. Their triangles or tetrahedra are called facets.
import type { Shape } from '../geometry/shape.js'
import { type Shell, shellsOf } from '../geometry/shells.js'
import { SimplexTree } from './simplex-tree.js'

export interface ShellTree {
  tree: SimplexTree
  shells: Shell[]
  /** For each facet. */
  shellOf: Uint32Array
  /** Where each shell's facets start, and then where the last one's end. */
  starts: Uint32Array
  /** 1 for each face or cell that is part of a shell. */
  isClosed: Uint8Array
  /** Room for a count for each shell, ahead of a point and behind it, and for the shell of each facet that a ray crosses. */
  windings: Int32Array
  crossed: Int32Array
}

const kept = new WeakMap<Shell[], ShellTree>()

function build(shells: Shell[], arity: number, ownerCount: number): ShellTree {
  const starts = new Uint32Array(shells.length + 1)
  shells.forEach(({ simplices }, shell) => {
    starts[shell + 1] = starts[shell] + simplices.length
  })
  const count = starts[shells.length]
  const indices = new Uint32Array(count * arity)
  const owners = new Uint32Array(count)
  const shellOf = new Uint32Array(count)
  const isClosed = new Uint8Array(ownerCount)
  const numbers = new Map<number[], number>()
  shells.forEach(({ simplices }, shell) => {
    shellOf.fill(shell, starts[shell], starts[shell + 1])
    for (let i = 0; i < simplices.length; i++) {
      const { corners, owner } = simplices[i]
      const facet = starts[shell] + i
      owners[facet] = owner
      isClosed[owner] = 1
      for (let corner = 0; corner < arity; corner++) {
        if (!numbers.has(corners[corner])) numbers.set(corners[corner], numbers.size)
        indices[facet * arity + corner] = numbers.get(corners[corner]) as number
      }
    }
  })
  const tree = new SimplexTree(numbers.size, indices, arity, owners)
  for (const [point, number] of numbers) tree.points.set(point, number * 4)
  tree.update()
  const windings = new Int32Array(shells.length * 2)
  return { tree, shells, shellOf, starts, isClosed, windings, crossed: new Int32Array(count) }
}

/** Over the shells that its faces (2) or cells (3) make, made on first use and kept. Vertices and edges make none. */
export function shellTreeOf(shape: Shape, dimension: number): ShellTree {
  const shells = shellsOf(shape, dimension)
  let found = kept.get(shells)
  if (!found) {
    found = build(shells, dimension + 1, dimension === 3 ? shape.counts.cells : shape.counts.faces)
    kept.set(shells, found)
  }
  return found
}
