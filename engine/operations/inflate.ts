import { fields, integerIn } from '../check.js'
import { GlomeError } from '../errors.js'
import { pairKey } from '../geometry/edges.js'
import { colorAt, coordinatesIn, fitFlat, vertexAt } from '../geometry/flat.js'
import { trapezoidsOf } from '../geometry/polygon.js'
import { checkShape, type Shape } from '../geometry/shape.js'
import { dot, length, normalize, scale } from '../math/vec4.js'
import { type Corner, cornersOf } from './attributes.js'
import { checkSize, Draft, MOST_FACES } from './draft.js'
import { edgePairs, rowsIn, sidesOf } from './topology.js'

export interface InflateOptions {
  /** Pieces that each edge is cut into, from 1 to 256. By default, enough for about 5 degrees each on the longest. */
  segments?: number
}

const DEFAULT_ARC = Math.PI / 36

/** A point of the shape before it moves to the sphere, with the vertex that it becomes. */
interface Knot extends Corner {
  position: number[]
  color: number[]
}

type KnotMaker = (position: number[], color: number[], uv: number[], subdividing: number) => Knot

function mix(knots: readonly Knot[], weights: readonly number[], part: 'position' | 'color' | 'uv'): number[] {
  return knots[0][part].map((_, i) => knots.reduce((sum, knot, k) => sum + knot[part][i] * weights[k], 0))
}

function blend(make: KnotMaker, knots: readonly Knot[], weights: readonly number[]): Knot {
  return make(mix(knots, weights, 'position'), mix(knots, weights, 'color'), mix(knots, weights, 'uv'), 1)
}

/** A fan from the middle keeps a polygon's symmetry, and serves wherever the middle can see every side. */
function trianglesOf(make: KnotMaker, cycle: Knot[]): Knot[][] {
  if (cycle.length === 3) return [cycle]
  const points = cycle.map(({ position }) => position)
  const plane = fitFlat(points, 2)
  const corners = points.map((point) => coordinatesIn(plane, point))
  const turns = sidesOf(corners).map(([a, b]) => a[0] * b[1] - a[1] * b[0])
  const sides = sidesOf(cycle)
  if (turns.every((turn) => turn >= 0) || turns.every((turn) => turn <= 0)) {
    const hub = blend(make, cycle, new Array<number>(cycle.length).fill(1 / cycle.length))
    return sides.map((side) => [hub, ...side])
  }
  return trapezoidsOf(corners).flatMap((trapezoid) => {
    const [a, b, c, d] = trapezoid.map(([side, t]) => blend(make, sides[side], [1 - t, t]))
    return [
      [a, b, c],
      [a, c, d],
    ]
  })
}

function defaultSegments(shape: Shape, triangles: number): number {
  const direction = (vertex: number): number[] => normalize([0, 0, 0, 0], vertexAt(shape.positions, vertex))
  const cosine = edgePairs(shape).reduce((least, [a, b]) => Math.min(least, dot(direction(a), direction(b))), 1)
  const smooth = Math.round(Math.acos(Math.max(-1, cosine)) / DEFAULT_ARC)
  return Math.max(1, Math.min(smooth, Math.floor(Math.sqrt(MOST_FACES / 8 / triangles))))
}

/**
 * Subdivides the shape and pushes it out from the origin onto the 3-sphere through its farthest vertex. Each edge
 * becomes a chain of `segments` edges, and these are the only edges. Faces become triangles, which their cells keep.
 * The shape's own vertices keep their numbers, and are the only ones drawn as points.
 */
export function inflate(shape: Shape, options: InflateOptions = {}): Shape {
  checkShape(shape, 'inflate.shape')
  const coarse = rowsIn(shape.faces).reduce((sum, cycle) => sum + (cycle.length === 3 ? 1 : cycle.length), 0)
  const { segments: n = defaultSegments(shape, coarse) } = fields(options, 'inflate', { segments: integerIn(1, 256) })
  checkSize(coarse * n * n, 'inflate', 'Lower inflate.segments')
  checkSize(shape.counts.edges * n, 'inflate', 'Lower inflate.segments', 'edges')

  // In 3D the sphere's normal is the faces' too. In 4D it is not the one that a projection needs.
  const draft = new Draft({ ...shape, normals: shape.is3D, cornerNormals: false })
  const make: KnotMaker = (position, color, uv, subdividing) => {
    if (length(position) <= shape.radius * 1e-9) {
      const mend = 'Centre it with fitShape, and leave out any face or edge through the centre'
      throw new GlomeError('invalid-value', `inflate.shape touches the origin, which has no direction. ${mend}.`)
    }
    const normal = normalize([0, 0, 0, 0], position)
    const vertex = draft.addVertex(scale([0, 0, 0, 0], normal, shape.radius), color, normal, subdividing)
    return { vertex, position, color, uv, normal }
  }
  const originals = Array.from({ length: shape.counts.vertices }, (_, vertex) =>
    make(vertexAt(shape.positions, vertex), colorAt(shape.colors, vertex), [0, 0], shape.subdividing?.[vertex] ?? 0),
  )

  // The n + 1 knots from a to b. Faces that share a side share its vertices, but each has its own uvs.
  const chains = new Map<number, Knot[]>()
  const chain = (a: Knot, b: Knot): Knot[] => {
    if (a.vertex > b.vertex) return chain(b, a).reverse()
    const key = pairKey(a.vertex, b.vertex)
    const weights = Array.from({ length: n - 1 }, (_, i) => [1 - (i + 1) / n, (i + 1) / n])
    const inner = chains.get(key) ?? weights.map((each) => blend(make, [a, b], each))
    chains.set(key, inner)
    return [a, ...inner.map((knot, i) => ({ ...knot, uv: mix([a, b], weights[i], 'uv') })), b]
  }
  for (const [a, b] of edgePairs(shape)) {
    const knots = chain(originals[a], originals[b])
    for (let i = 0; i < n; i++) draft.edges.push(knots[i].vertex, knots[i + 1].vertex)
  }

  const subdivide = ([a, b, c]: Knot[], color: number[]): number[] => {
    const [left, right] = [chain(a, b), chain(a, c)]
    const faces: number[] = []
    let above = [a]
    for (let level = 1; level <= n; level++) {
      const ends = [left[level], right[level]]
      const between = (_: Knot, i: number): Knot => blend(make, ends, [1 - (i + 1) / level, (i + 1) / level])
      const row = level === n ? chain(b, c) : [ends[0], ...above.slice(1).map(between), ends[1]]
      for (let i = 0; i < level; i++) {
        faces.push(draft.addFace([above[i], row[i], row[i + 1]], color))
        if (i > 0) faces.push(draft.addFace([above[i - 1], row[i], above[i]], color))
      }
      above = row
    }
    return faces
  }
  const pieces = Array.from({ length: shape.counts.faces }, (_, face) => {
    const cycle = cornersOf(shape, face).map(({ vertex, uv }) => ({ ...originals[vertex], uv }))
    return trianglesOf(make, cycle).flatMap((triangle) => subdivide(triangle, colorAt(shape.faceColors, face)))
  })
  rowsIn(shape.cells).forEach((faces, cell) => {
    const triangles = faces.flatMap((face) => pieces[face])
    draft.addCell(triangles, colorAt(shape.cellColors, cell))
  })
  return draft.finish(shape.name)
}
