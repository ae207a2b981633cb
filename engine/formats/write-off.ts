import { colorAt } from '../geometry/flat.js'
import { type IndexLists, listAt, listCount } from '../geometry/index-lists.js'
import type { Shape } from '../geometry/shape.js'
import { VERTEX_COLOR_TAG } from './off-header.js'
import { channelText, looseEdges, positionText } from './write-rows.js'

/** The rows of a 4OFF file. It holds one object, so several shapes become a compound. */
export function offRows(shapes: readonly Shape[]): string[] {
  const bytes = fitsBytes(shapes)
  const vertices: string[] = []
  const vertexColors: string[] = []
  const faces: string[] = []
  const lines: string[] = []
  const cells: string[] = []
  let edges = 0

  const colorText = (rgba: number[]): string =>
    ` ${rgba.map((channel) => (bytes ? Math.round(channel * 255) : channelText(channel))).join(' ')}`
  const addLists = (rows: string[], lists: IndexLists, offset: number, colors: Float32Array | null): void => {
    for (let row = 0; row < listCount(lists); row++) {
      const indices = listAt(lists, row).map((index) => index + offset)
      const rgba = colors && colorAt(colors, row)
      // Stella writes rgb, so alpha is left out where it says nothing.
      rows.push(
        `${indices.length} ${indices.join(' ')}${rgba ? colorText(rgba[3] === 1 ? rgba.slice(0, 3) : rgba) : ''}`,
      )
    }
  }

  for (const shape of shapes) {
    const first = vertices.length
    addLists(cells, shape.cells, faces.length, shape.cellColors)
    addLists(faces, shape.faces, first, shape.faceColors)
    for (const [a, b] of looseEdges(shape)) lines.push(`2 ${a + first} ${b + first}`)
    for (let vertex = 0; vertex < shape.counts.vertices; vertex++) {
      vertices.push(positionText(shape, vertex))
      if (!shape.colors) continue
      const rgba = colorAt(shape.colors, vertex).map(channelText)
      vertexColors.push(`# ${VERTEX_COLOR_TAG} ${first + vertex} ${rgba.join(' ')}`)
    }
    edges += shape.counts.edges
  }

  const counts = `${vertices.length} ${faces.length + lines.length} ${edges} ${cells.length}`
  const section = (title: string, rows: string[]): string[] => (rows.length ? ['', `# ${title}`].concat(rows) : [])
  // Edges go last in the face list, so that the faces keep their numbers.
  return ['4OFF', counts].concat(
    section('Vertex colours: index, red, green, blue, alpha', vertexColors),
    section('Vertices', vertices),
    section('Faces', faces.concat(lines)),
    section('Cells', cells),
  )
}

/** Stella's 0..255 is used where it loses nothing, and where a value above 1 will tell a reader the scale. */
function fitsBytes(shapes: readonly Shape[]): boolean {
  const columns = shapes.flatMap((shape) => [shape.faceColors, shape.cellColors].filter((c) => c !== null))
  const exact = (channel: number): boolean => Math.fround(Math.round(channel * 255) / 255) === channel
  const tells = (channel: number, i: number): boolean => i % 4 < 3 && channel > 1.5 / 255
  return columns.every((colors) => colors.every(exact)) && columns.some((colors) => colors.some(tells))
}
