// Fills solids that cones cannot: concave ones, stars, and those that may overlap. Splitting is slow, but a polytope has
// few kinds of cell and a prism's two caps are alike, so solids that are congruent are split only once.
import { BY_SPLITTING, fanStartOf } from './face-methods.js'
import { fitted } from './flat.js'
import { type IndexLists, indexLists, listAt } from './index-lists.js'
import type { Shape } from './shape.js'
import type { SimplexBuilder } from './simplex-builder.js'
import type { Solids } from './simplices.js'
import { flatten, pointOf } from './solid-surface.js'
import { type Tetrahedra, tetrahedraOf } from './tetrahedra.js'

/** The solids of a cell that are split together with the `first`, and one row of all their vertices. */
export function groupOf(solids: Solids, cell: number, first: number): [number[], IndexLists] {
  const group: number[] = []
  for (let solid = first; solid < solids.firsts[cell + 1]; solid++) {
    if (solids.methods[solid] === BY_SPLITTING + solid - first) group.push(solid)
  }
  return [group, indexLists([group.flatMap((solid) => [...listAt(solids.vertices, solid)])])]
}

/** Returns a function that adds the union of a cell's `first` solid and those that share its hyperplane. */
export function solidSplitter(
  builder: SimplexBuilder,
  shape: Shape,
  solids: Solids,
): (cell: number, first: number) => void {
  /** A number for each place that a vertex has had in its own solid's frame. */
  const places = new Map<string, number>()
  /** By their faces, as cycles of places. The donors are places too. */
  const known = new Map<string, Tetrahedra>()
  const placeOf = new Uint32Array(shape.counts.vertices)
  const vertexIn: number[] = []

  function nameOf(signed: number): string {
    const cycle = [...listAt(shape.faces, signed >> 1)].map((vertex) => placeOf[vertex])
    if (signed & 1) cycle.reverse()
    return `${cycle.splice(fanStartOf(cycle, 0, cycle.length)).concat(cycle)}`
  }

  return (cell, first) => {
    const [group, vertices] = groupOf(solids, cell, first)
    flatten(shape, vertices, 0)
    const centre = fitted.centre.slice()
    const axes = fitted.axes.slice()
    const size = Math.hypot(...pointOf(vertices.items[0])) || shape.radius
    // A power of two, so that congruent solids round alike. It is below what float32 can tell apart.
    const unit = 2 ** Math.round(Math.log2(size) - 25)
    for (const vertex of vertices.items) {
      const name = `${pointOf(vertex).map((value) => Math.round(value / unit))}`
      if (!places.has(name)) places.set(name, places.size)
      placeOf[vertex] = places.get(name) as number
      vertexIn[placeOf[vertex]] = vertex
    }
    let key = `${unit}`
    for (const solid of group)
      key += `/${solids.sidedness[solid]} ${[...listAt(solids.faces, solid)].map(nameOf).sort().join(' ')}`
    let tetrahedra = known.get(key)
    if (!tetrahedra) {
      tetrahedra = tetrahedraOf(shape, solids, group, size)
      for (const donors of tetrahedra.donors) for (let i = 0; i < donors.length; i++) donors[i] = placeOf[donors[i]]
      known.set(key, tetrahedra)
    }
    const { points, donors, indices } = tetrahedra
    const added = points.map((point, at) => {
      const copies = donors[at].map((place) => builder.copy(vertexIn[place], -1, first))
      const vertex = builder.mean(copies, copies.length)
      builder.points.push(vertex, first)
      for (let i = 0; i < 4; i++)
        builder.points.push(centre[i] + axes[i] * point[0] + axes[4 + i] * point[1] + axes[8 + i] * point[2])
      return vertex
    })
    for (const index of indices) builder.indices.push(added[index])
  }
}
