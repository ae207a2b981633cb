// A box can be cut whole, with a quarter of the vertices that its six tetrahedra need. Most 4D games are built of boxes.
import { dot } from '../math/vec4.js'
import { simplicesOf } from './fill.js'
import type { Shape } from './shape.js'
import { type Simplices, VERTEX_SIZE } from './simplices.js'

const TETRAHEDRA = 6
const CORNERS = 8
/** Along a direction that no box is built to, its corners come in one of just these two orders. */
const SLANT = [1, Math.SQRT2, Math.E, Math.PI]
const ORDERS = [
  [0, 1, 2, 3, 4, 5, 6, 7],
  [0, 1, 2, 4, 3, 5, 6, 7],
]

const known = new WeakMap<Simplices, Simplices | null>()

/** Whether place, colour and normal all change evenly along three edges, which are the bits of a corner's number. */
function isBox(corners: Float32Array[], radius: number): boolean {
  return corners.every((corner, bits) =>
    corner.every((value, i) => {
      let expected = corners[0][i]
      for (let bit = 1; bit < CORNERS; bit *= 2) if (bits & bit) expected += corners[bit][i] - corners[0][i]
      return Math.abs(value - expected) <= 1e-6 * (i < 4 ? radius : 1)
    }),
  )
}

function findBoxes(
  { counts, cells, radius }: Shape,
  { vertices, indices, owners, bounds }: Simplices,
): Simplices | null {
  if (owners.length !== counts.cells * TETRAHEDRA || cells.items.length !== counts.cells * 6) return null
  const packed = new Float32Array(counts.cells * CORNERS * VERTEX_SIZE)
  for (let cell = 0; cell < counts.cells; cell++) {
    const first = cell * TETRAHEDRA
    const own = new Set(indices.subarray(first * 4, (first + TETRAHEDRA) * 4))
    if (own.size !== CORNERS || owners[first] !== cell || owners[first + TETRAHEDRA - 1] !== cell) return null
    const sorted = Array.from(own, (vertex) =>
      vertices.subarray(vertex * VERTEX_SIZE, (vertex + 1) * VERTEX_SIZE),
    ).sort((a, b) => dot(a, SLANT) - dot(b, SLANT))
    const box = ORDERS.map((order) => order.map((i) => sorted[i])).find((corners) => isBox(corners, radius))
    if (!box) return null
    for (let i = 0; i < CORNERS; i++) packed.set(box[i], (cell * CORNERS + i) * VERTEX_SIZE)
  }
  const each = new Uint32Array(counts.cells).map((_, cell) => cell)
  return { arity: 1, bounds, vertices: packed, indices: each.map((cell) => cell * CORNERS), owners: each }
}

/** If every cell is a box, which may be sheared: the first corner of each, with its other seven after it in `vertices`. */
export function boxesOf(shape: Shape): Simplices | null {
  const tetrahedra = simplicesOf(shape, 3)
  if (!known.has(tetrahedra)) known.set(tetrahedra, findBoxes(shape, tetrahedra))
  return known.get(tetrahedra) ?? null
}
