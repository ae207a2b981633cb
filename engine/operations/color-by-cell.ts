import { fields, oneOf } from '../check.js'
import { vertexAt } from '../geometry/flat.js'
import { checkShape, type Shape } from '../geometry/shape.js'
import type { Numbers } from '../math/types.js'
import { distance } from '../math/vec4.js'
import { PointSet } from '../shapes/point-set.js'
import { colorGraph } from './color-graph.js'
import { copyShape } from './copy-shape.js'
import { palette } from './palette.js'
import { cellsOrFaces, centreOf, rowsByKey, rowsIn, sidesOf, verticesOf } from './topology.js'

export interface ColorByCellOptions {
  /** rgb or rgba colours to choose from. By default, twelve hues of about equal weight. */
  colors?: readonly Numbers[]
  /** `'cell'`, the default, makes neighbours differ. `'kind'` colours cells of one form and size alike. */
  by?: 'cell' | 'kind'
}

/** Ordered so that the first few, which `by: 'kind'` uses, are far apart. */
const HUES: readonly number[][] = [
  [0.25, 0.56, 0.96, 1],
  [0.98, 0.72, 0.2, 1],
  [0.93, 0.33, 0.36, 1],
  [0.24, 0.76, 0.52, 1],
  [0.64, 0.44, 0.93, 1],
  [0.3, 0.82, 0.9, 1],
  [0.97, 0.52, 0.22, 1],
  [0.95, 0.52, 0.76, 1],
  [0.66, 0.83, 0.29, 1],
  [0.38, 0.39, 0.84, 1],
  [0.96, 0.89, 0.55, 1],
  [0.13, 0.58, 0.62, 1],
]

/** Lengths that agree to this part count as equal, which is loose enough for files with three decimals. */
const ALIKE = 0.01
/** A real shape has a few parts at each joint. The limit keeps a heap of them from taking quadratic time. */
const MOST_AT_A_JOINT = 16

/** Cells meet at faces, and faces at sides. These are matched by their centres, to see across creases and seams. */
function neighboursOf(shape: Shape, parts: number[][]): number[][] {
  const cycles = rowsIn(shape.faces)
  const centres = new PointSet(shape.radius)
  const jointsOfFaces = cycles.map((cycle) =>
    (shape.counts.cells ? [cycle] : sidesOf(cycle)).map((joint) => centres.add(centreOf(shape, joint))),
  )
  const joints = parts.map((faces) => faces.flatMap((face) => jointsOfFaces[face]))
  const meeting = rowsByKey(joints)
  return joints.map((own, part) =>
    own.flatMap((joint) => meeting.get(joint)?.slice(0, MOST_AT_A_JOINT) ?? []).filter((other) => other !== part),
  )
}

/** Numbers the kinds as they come. A kind has the same polygons, total edge length and spread of vertices. */
function kindsOf(shape: Shape, parts: number[][]): number[] {
  const cycles = rowsIn(shape.faces)
  const at = (vertex: number): number[] => vertexAt(shape.positions, vertex)
  const known = new Map<string, { kind: number; lengths: number[] }[]>()
  let count = 0
  return parts.map((faces) => {
    const vertices = verticesOf(shape, faces)
    const centre = centreOf(shape, vertices)
    const lengths = [
      faces.flatMap((face) => sidesOf(cycles[face])).reduce((sum, [a, b]) => sum + distance(at(a), at(b)), 0),
      vertices.reduce((sum, vertex) => sum + distance(at(vertex), centre), 0),
    ]
    const polygons = String(faces.map((face) => cycles[face].length).sort((a, b) => a - b))
    const kinds = known.get(polygons) ?? []
    const match = kinds.find((other) => other.lengths.every((n, i) => Math.abs(n - lengths[i]) <= ALIKE * n))
    if (match) return match.kind
    known.set(polygons, kinds)
    kinds.push({ kind: count, lengths })
    return count++
  })
}

/** The shape with a colour for each cell or, if it has none, for each face. They replace all its colours. */
export function colorByCell(shape: Shape, options: ColorByCellOptions = {}): Shape {
  checkShape(shape, 'colorByCell.shape')
  const { colors = HUES, by } = fields(options, 'colorByCell', { colors: palette, by: oneOf(['cell', 'kind']) })
  const parts = cellsOrFaces(shape, 'colorByCell.shape')
  const choices = by === 'kind' ? kindsOf(shape, parts) : colorGraph(neighboursOf(shape, parts), colors.length)
  const chosen = new Float32Array(choices.flatMap((choice) => colors[choice % colors.length]))
  const [faceColors, cellColors] = shape.counts.cells ? [null, chosen] : [chosen, null]
  return copyShape(shape, { colors: null, faceColors, cellColors })
}
