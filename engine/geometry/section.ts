// The exact cut of a shape by a hyperplane, on the CPU.
import { boolean, fields, finite, nonZero, vectorOf } from '../check.js'
import * as rotor from '../math/rotor.js'
import type { Numbers } from '../math/types.js'
import * as vec4 from '../math/vec4.js'
import { minus } from './convex-parts.js'
import { simplicesOf } from './fill.js'
import { colorOfCell } from './fill-cells.js'
import { centroid, colorAt, coordinatesIn, fitFlat, vertexAt } from './flat.js'
import { indexLists, listAt } from './index-lists.js'
import { turningOf } from './polygon.js'
import { buildShape, checkShape, type Shape } from './shape.js'
import { COLOR_AT, VERTEX_SIZE } from './simplices.js'

/** Cuts the segments between numbered points, and keeps each crossing once. */
interface Knife {
  isAbove(vertex: number): boolean
  /** The crossing's number among the section's vertices. */
  cross(a: number, b: number): number
}

interface Crossings {
  positions: number[][]
  colors: number[][]
}

/**
 * A point in the hyperplane counts as on the side away from the shape's centre. That is the limit of cuts just inside
 * the shape, so a cut along a whole cell shows that cell from either end. The section shader does the same.
 */
function createKnife(
  out: Crossings,
  heightOf: (point: Numbers) => number,
  centre: Numbers,
  snap: number,
  read: (vertex: number) => number[][],
): Knife {
  const made = new Map<string, number>()
  const zeroIsAbove = heightOf(centre) < 0
  const height = (vertex: number): number => {
    const exact = heightOf(read(vertex)[0])
    return Math.abs(exact) <= snap ? 0 : exact
  }
  return {
    isAbove: (vertex) => (height(vertex) === 0 ? zeroIsAbove : height(vertex) > 0),
    cross(first, second) {
      const [a, b] = [first, second].sort((p, q) => Math.abs(height(p)) - Math.abs(height(q)) || p - q)
      const key = height(a) === 0 ? `${a}` : `${a} ${b}`
      if (!made.has(key)) {
        const t = height(a) / (height(a) - height(b))
        const [position, color] = [0, 1].map((part) => vec4.lerp([0, 0, 0, 0], read(a)[part], read(b)[part], t))
        out.colors.push(color)
        made.set(key, out.positions.push(position) - 1)
      }
      return made.get(key) as number
    },
  }
}

type Side = [number, number]

/** The cut sides of a cell's faces, in order round its section; or null if they make no single loop. */
function loopThrough(cycles: Numbers[], knife: Knife): Side[] | null {
  const links = new Map<string, Side[]>()
  for (const cycle of cycles) {
    const cut = Array.from(cycle, (from, i): Side => [from, cycle[(i + 1) % cycle.length]])
      .filter(([from, to]) => knife.isAbove(from) !== knife.isAbove(to))
      .map((side) => side.sort((a, b) => a - b))
    if (cut.length > 2) return null
    cut.forEach((side, i) => {
      links.set(`${side}`, [...(links.get(`${side}`) ?? []), cut[1 - i]])
    })
  }
  if ([...links.values()].some((ends) => ends.length !== 2)) return null
  const loop = new Map<string, Side>()
  for (let side = links.values().next().value?.[0]; side; ) {
    loop.set(`${side}`, side)
    side = links.get(`${side}`)?.find((next) => !loop.has(`${next}`))
  }
  return loop.size === links.size ? [...loop.values()] : null
}

function polygonAlong(loop: Side[], knife: Knife): number[] {
  return [...new Set(loop.map(([a, b]) => knife.cross(a, b)))]
}

function windsOnce(points: number[][]): boolean {
  const plane = fitFlat(points, 2)
  return Math.abs(Math.abs(turningOf(points.map((point) => coordinatesIn(plane, point))).net) - 2 * Math.PI) < 1e-3
}

const FACES_OF_TETRAHEDRON = [
  [0, 1, 2],
  [0, 1, 3],
  [0, 2, 3],
  [1, 2, 3],
]

/** Seen as a flat cell of two faces, a polygon is cut in a loop of two. */
function backToBack(cycle: Numbers): Numbers[] {
  return [cycle, cycle]
}

/** Polygons for a shape with cells, each with its cell; segments for one without. */
function cutShape(shape: Shape, out: Crossings, heightOf: (point: Numbers) => number): [cut: number[], cell: number][] {
  const { positions, colors, centre, radius, counts } = shape
  const exact = createKnife(out, heightOf, centre, 1e-9 * radius, (vertex) => [
    vertexAt(positions, vertex),
    colorAt(colors, vertex),
  ])
  const cuts: [number[], number][] = []
  const tangled = new Set<number>()
  const facesOf = (cell: number): Numbers[] =>
    Array.from(listAt(shape.cells, cell), (face) => listAt(shape.faces, face))
  for (let owner = 0; owner < (counts.cells || counts.faces); owner++) {
    const loop = loopThrough(counts.cells ? facesOf(owner) : backToBack(listAt(shape.faces, owner)), exact)
    const cut = loop && polygonAlong(loop, exact)
    if (cut && cut.length < (counts.cells ? 3 : 2)) continue
    if (cut && (!counts.cells || windsOnce(cut.map((vertex) => out.positions[vertex])))) cuts.push([cut, owner])
    else tangled.add(owner)
  }
  if (tangled.size === 0) return cuts

  // Filled without its cells' and faces' colours, so that its vertex colours come through alone.
  const plain = colors ? buildShape({ ...shape, cellColors: null, faceColors: null }) : shape
  const { vertices, indices, owners, arity } = simplicesOf(plain, counts.cells ? 3 : 2)
  const filled = createKnife(out, heightOf, centre, 1e-6 * radius, (vertex) =>
    [0, COLOR_AT].map((part) => vertexAt(vertices, (vertex * VERTEX_SIZE + part) / 4)),
  )
  owners.forEach((owner, i) => {
    const corners = indices.subarray(i * arity, (i + 1) * arity)
    if (!tangled.has(owner)) return
    const cycles = arity === 4 ? FACES_OF_TETRAHEDRON.map((face) => face.map((at) => corners[at])) : backToBack(corners)
    const cut = polygonAlong(loopThrough(cycles, filled) ?? [], filled)
    if (cut.length >= arity - 1) cuts.push([cut, owner])
  })
  return cuts
}

/**
 * The section of a shape where dot(point, normal) is `offset`, with `normal` taken at unit length. A convex cell gives
 * one polygon, a star several, and a shape without cells gives lines. The result stays where it was cut or, with
 * `flatten`, is turned and moved into w = 0, as a 3D shape.
 */
export function sectionOf(shape: Shape, normal: Numbers, offset = 0, options: { flatten?: boolean } = {}): Shape {
  checkShape(shape, 'shape')
  finite(offset, 'offset')
  const { flatten } = fields(options, 'options', { flatten: boolean })
  const unit = vec4.normalize([0, 0, 0, 0], nonZero(vectorOf(4))(normal, 'normal'))

  const all: Crossings = { positions: [], colors: [] }
  const cuts = cutShape(shape, all, (point) => vec4.dot(unit, point) - offset)
  const used = [...new Set(cuts.flatMap(([cut]) => cut))]
  const numberOf = new Map(used.map((vertex, i) => [vertex, i]))
  const points = used.map((vertex) => all.positions[vertex])
  const rows = cuts.map(([cut]) => cut.map((vertex) => numberOf.get(vertex) as number))
  const hasCells = shape.counts.cells > 0
  const middle = centroid(points)
  // Counter-clockwise from outside, wherever the section is convex.
  for (const row of hasCells ? rows : []) {
    const turn = row.reduce((sum, vertex, i) => {
      const [a, b, c] = [row[0], vertex, row[(i + 1) % row.length]].map((each) => minus(points[each], middle))
      return sum + vec4.dot(unit, vec4.cross([0, 0, 0, 0], a, b, c))
    }, 0)
    if (turn < 0) row.reverse()
  }
  const intoXyz = rotor.between(rotor.create(), unit, [0, 0, 0, 1])
  const placed = flatten ? points.map((point) => [...rotor.apply([0, 0, 0, 0], intoXyz, point).slice(0, 3), 0]) : points
  const tinted = hasCells && (shape.cellColors || shape.faceColors)
  return buildShape({
    name: shape.name,
    positions: new Float64Array(placed.flat()),
    colors: shape.colors && new Float32Array(used.flatMap((vertex) => all.colors[vertex])),
    faceColors: tinted ? new Float32Array(cuts.flatMap(([, cell]) => colorOfCell(shape, cell))) : null,
    ...(hasCells ? { faces: indexLists(rows) } : { edges: new Uint32Array(rows.flat()) }),
  })
}
