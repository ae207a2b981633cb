// Fills solids that cones cannot: concave ones, stars, and those that may overlap. Splitting is slow, but a polytope
// has few kinds of cell and a prism's two caps are alike, so solids that are congruent are split only once.
import { GlomeError } from '../errors.js'
import { BY_SPLITTING, fanStartOf } from './face-methods.js'
import { fitted, keyOf, vertexAt } from './flat.js'
import { type IndexLists, indexLists, listAt } from './index-lists.js'
import type { Shape } from './shape.js'
import type { SimplexBuilder } from './simplex-builder.js'
import type { Solids } from './simplices.js'
import { coordinates, flatten, pointOf } from './solid-surface.js'
import { type Tetrahedra, tetrahedraOf } from './tetrahedra.js'

/** In one solid. Each takes about ten tetrahedra, so many more would not fit in memory. */
const MAX_FACES = 100_000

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
  const { starts } = solids.faces
  if (solids.methods.some((method, solid) => method >= BY_SPLITTING && starts[solid + 1] - starts[solid] > MAX_FACES)) {
    throw new GlomeError('too-large', `A concave cell has over ${MAX_FACES} faces. Use a coarser shape.`)
  }
  /** A number for each place that a vertex has had in its own solid's frame. */
  const places = new Map<string, number>()
  /** By their faces, as cycles of places. The donors are places too. */
  const known = new Map<string, Tetrahedra>()
  const placeOf = new Uint32Array(shape.counts.vertices)
  const vertexIn: number[] = []

  /** The same for a face wherever its cycle starts. */
  function nameOf(signed: number): string {
    const { starts, items } = shape.faces
    const cycle: number[] = []
    for (let i = starts[signed >> 1]; i < starts[(signed >> 1) + 1]; i++) cycle.push(placeOf[items[i]])
    if (signed & 1) cycle.reverse()
    let name = ' '
    for (let i = 0, start = fanStartOf(cycle, 0, cycle.length); i < cycle.length; i++) {
      name += `${cycle[(start + i) % cycle.length]},`
    }
    return name
  }

  return (cell, first) => {
    const [group, vertices] = groupOf(solids, cell, first)
    flatten(shape, vertices, 0)
    const [centre, ...axes] = [vertexAt(fitted.centre, 0), ...[0, 1, 2].map((axis) => vertexAt(fitted.axes, axis))]
    const reach = vertices.items.reduce((most, vertex) => Math.max(most, coordinates[vertex * 3]), 0)
    // A power of two, so that congruent solids round alike.
    const size = 2 ** Math.round(Math.log2(reach))
    for (const vertex of vertices.items) {
      const name = keyOf(pointOf(vertex), size)
      if (!places.has(name)) places.set(name, places.size)
      placeOf[vertex] = places.get(name) as number
      vertexIn[placeOf[vertex]] = vertex
    }
    let key = `${size}`
    for (const solid of group) {
      key += `/${solids.sidedness[solid]}${[...listAt(solids.faces, solid)].map(nameOf).sort().join('')}`
    }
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
      for (let i = 0; i < 4; i++) {
        builder.points.push(centre[i] + axes[0][i] * point[0] + axes[1][i] * point[1] + axes[2][i] * point[2])
      }
      return vertex
    })
    for (const index of indices) builder.indices.push(added[index])
  }
}
