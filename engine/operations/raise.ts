// What extrusions and pyramids share. A 3D shape gains a dimension: its vertices become edges, its edges become
// faces (walls), its faces become cells, and the solids that it encloses become caps.
import { GlomeError } from '../errors.js'
import { pairKey } from '../geometry/edges.js'
import { colorsOfFaces } from '../geometry/fill-faces.js'
import { centroid, colorAt, vertexAt } from '../geometry/flat.js'
import type { Shape } from '../geometry/shape.js'
import { dot, normalize } from '../math/vec4.js'
import { type Corner, cornersOf, normalAt } from './attributes.js'
import { checkSize, Draft } from './draft.js'
import { solidsOf, weldsOf } from './solids.js'
import { edgePairs, rowsIn, sidesOf } from './topology.js'

/** The 3D shape with one normal to a vertex, since cells are shaded from those. */
interface Outline {
  /** The shape's vertices in order, then a copy for each further normal at a crease. */
  vertices: { source: number; normal: number[] }[]
  faces: Corner[][]
}

function outlineOf(shape: Shape): Outline {
  const vertices = Array.from({ length: shape.counts.vertices }, (_, i) => ({ source: i, normal: normalAt(shape, i) }))
  const faces = Array.from({ length: shape.counts.faces }, (_, face) => cornersOf(shape, face))
  if (!shape.cornerNormals) return { vertices, faces }
  const copies = new Map<string, number>()
  const used = new Set<number>()
  for (const corner of faces.flat()) {
    const { vertex: source, normal } = corner
    const key = `${source} ${normal}`
    corner.vertex = copies.get(key) ?? (used.has(source) ? vertices.length : source)
    vertices[corner.vertex] = { source, normal }
    copies.set(key, corner.vertex)
    used.add(source)
  }
  return { vertices, faces }
}

/** From the shape at w = -height / 2, up to a copy of it or to a point on the w axis. */
export function raise(shape: Shape, path: string, height: number, top: 'copy' | 'apex'): Shape {
  if (!shape.is3D) throw new GlomeError('invalid-value', `${path}.shape must be 3D, with w = 0 at every vertex.`)
  const smooth = Boolean(shape.normals ?? shape.cornerNormals)
  const levels = top === 'copy' ? [-height / 2, height / 2] : [-height / 2]
  const expected = shape.counts.faces * levels.length * (smooth ? 2 : 1) + shape.counts.edges
  checkSize(expected, path, 'Start from a coarser shape')

  const outline = outlineOf(shape)
  const faceColors = colorsOfFaces(shape)
  const draft = new Draft({ ...shape, normals: smooth, cornerNormals: smooth, faceColors, cellColors: faceColors })
  const addVertex = (source: number, w: number, normal: number[]): number =>
    draft.addVertex(
      vertexAt(shape.positions, source).with(3, w),
      colorAt(shape.colors, source),
      normal,
      shape.subdividing?.[source],
    )

  // Toward an apex the side leans in, so its normal leans up.
  const normals = outline.vertices.map(({ source, normal }) => {
    const lean = top === 'apex' ? dot(normal, vertexAt(shape.positions, source)) / height : 0
    return normalize([0, 0, 0, 0], normal.with(3, lean))
  })
  const layers = levels.map((w) => outline.vertices.map(({ source }, i) => addVertex(source, w, normals[i])))
  const cornerIn = (layer: number[], { vertex, uv }: Corner): Corner => ({
    vertex: layer[vertex],
    normal: normals[vertex],
    uv,
  })
  const addFace = (face: number, place: (corner: Corner) => Corner): number =>
    draft.addFace(outline.faces[face].map(place), colorAt(faceColors, face))
  const ends = layers.map((layer) => outline.faces.map((_, face) => addFace(face, (each) => cornerIn(layer, each))))

  // The apex has every normal. Zero adds nothing to a blend, so each cell keeps its base's right up to the tip.
  const meanColor = (): number[] => centroid(outline.vertices.map(({ source }) => colorAt(shape.colors, source)))
  const apex = top === 'apex' ? draft.addVertex([0, 0, 0, height / 2], meanColor(), [0, 0, 0, 0]) : -1
  const walls = new Map<number, number>()
  const wallOn = ([a, b]: Corner[]): number => {
    const key = pairKey(a.vertex, b.vertex)
    const above =
      top === 'apex' ? [{ ...a, vertex: apex, normal: [0, 0, 0, 0] }] : [b, a].map((end) => cornerIn(layers[1], end))
    const wall =
      walls.get(key) ?? draft.addFace([cornerIn(layers[0], a), cornerIn(layers[0], b), ...above], [1, 1, 1, 1])
    walls.set(key, wall)
    return wall
  }
  outline.faces.forEach((corners, face) => {
    draft.addCell([...ends.map((end) => end[face]), ...sidesOf(corners).map(wallOn)], colorAt(faceColors, face))
  })

  const sides = rowsIn(shape.faces).flatMap(sidesOf)
  const sideKeys = new Set(sides.map(([a, b]) => pairKey(a, b)))
  for (const [a, b] of edgePairs(shape)) {
    for (const layer of layers) draft.edges.push(layer[a], layer[b])
    if (!sideKeys.has(pairKey(a, b))) wallOn([a, b].map((vertex) => ({ vertex, normal: [], uv: [0, 0] })))
  }
  // A vertex that only subdivides a face is not part of the drawn frame.
  const [onEdge, onFace] = [new Set(shape.edges), new Set(shape.faces.items)]
  for (let vertex = 0; vertex < shape.counts.vertices; vertex++) {
    if (onEdge.has(vertex) || !onFace.has(vertex)) draft.edges.push(vertex, top === 'apex' ? apex : layers[1][vertex])
  }

  const welds = weldsOf(shape)
  const solids = shape.counts.cells ? rowsIn(shape.cells) : solidsOf(shape, welds)
  const sharesEnds = !smooth && (shape.counts.cells > 0 || welds.every((weld, vertex) => weld === vertex))
  levels.forEach((w, level) => {
    const own: number[] = []
    // The cap's vertices face along w, for sections. Its corners keep the side's normals, because its faces
    // coincide with the side's ends, and would flicker against them if they were shaded differently.
    const onCap = (corner: Corner): Corner => {
      const source = welds[outline.vertices[corner.vertex].source]
      own[source] ??= addVertex(source, w, [0, 0, 0, Math.sign(w)])
      return { ...cornerIn(layers[level], corner), vertex: own[source] }
    }
    solids.forEach((faces, solid) => {
      const cap = faces.map((face) => (sharesEnds ? ends[level][face] : addFace(face, onCap)))
      draft.addCell(cap, colorAt(shape.cellColors, solid))
    })
  })
  return draft.finish(shape.name)
}
