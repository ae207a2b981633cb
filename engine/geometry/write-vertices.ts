import type { Shape } from './shape.js'
import { COLOR_AT, NORMAL_AT, type Recipe, type Simplices, UV_AT, VERTEX_SIZE } from './simplices.js'

/** The places in `Recipe.sources` of the numbers that an attribute may go by. */
const BY_VERTEX = 0
const BY_CORNER = 1
const BY_PART = 2

/** Without `rows`, a colour is white and anything else is zero. */
function writeAttribute(
  vertices: Float32Array,
  { sources, blends, tints }: Recipe,
  offset: number,
  rows: Float32Array | Float64Array | null | undefined,
  by: number,
): void {
  const size = offset === UV_AT ? 2 : 4
  const isColor = offset === COLOR_AT
  for (let from = 0, at = offset; from < sources.length; from += 3, at += VERTEX_SIZE) {
    if (sources[from] < 0) {
      let x = 0
      let y = 0
      let z = 0
      let w = 0
      for (let pair = sources[from + 1]; pair < sources[from + 2]; pair += 2) {
        const source = (blends[pair] | 0) * VERTEX_SIZE + offset
        const weight = blends[pair + 1]
        x += vertices[source] * weight
        y += vertices[source + 1] * weight
        z += vertices[source + 2] * weight
        w += vertices[source + 3] * weight
      }
      vertices[at] = x
      vertices[at + 1] = y
      vertices[at + 2] = z
      vertices[at + 3] = w
    } else {
      for (let i = 0, row = sources[from + by] * size; i < size; i++) {
        vertices[at + i] =
          (rows ? rows[row + i] : +isColor) * (isColor && tints ? tints[sources[from + BY_PART] * 4 + i] : 1)
      }
    }
  }
}

/** Writes some attributes of a fill's vertices, named by their offsets, from the shape as it is now. */
export function writeVertices({ vertices, arity }: Simplices, recipe: Recipe, shape: Shape, offsets: number[]): void {
  for (const at of offsets) {
    const ofCorners = arity === 3 && (at === NORMAL_AT ? shape.cornerNormals : at === UV_AT && shape.cornerUvs)
    if (ofCorners) writeAttribute(vertices, recipe, at, ofCorners, BY_CORNER)
    else if (at === NORMAL_AT && arity === 4 && !shape.normals)
      writeAttribute(vertices, recipe, at, shape.solids?.normals, BY_PART)
    else if (at < UV_AT)
      writeAttribute(vertices, recipe, at, [shape.positions, shape.colors, shape.normals][at / 4], BY_VERTEX)
  }
  const { points } = recipe
  for (let at = 0; at < points.length; at += 6) {
    for (let i = 0; i < 4; i++) vertices[points[at] * VERTEX_SIZE + i] = points[at + 2 + i]
  }
}
