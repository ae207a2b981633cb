// One cell of a shape, to highlight and describe.
import { createShape, inflate, prepareShape, type Shape, shrinkCells, transformShape, vec4 } from 'glome'
import { segmentsFor } from './arcs.js'
import { centreOf, pointOf, rowOf, verticesOf } from './parts.js'
import type { Style } from './style-shape.js'

export interface Cell {
  projected: Shape
  cut: Shape
  /** Seen from the shape's centre: the way to the cell's own, and the radians from there to its farthest corner. */
  direction: number[]
  spread: number
  description: string
}

const POLYGONS: Record<number, string> = {
  3: 'triangle',
  4: 'quadrilateral',
  5: 'pentagon',
  6: 'hexagon',
  8: 'octagon',
  10: 'decagon',
}

function describe(faces: number[][], vertices: number): string {
  const census = new Map<number, number>()
  for (const { length } of faces.toSorted((a, b) => a.length - b.length)) {
    census.set(length, (census.get(length) ?? 0) + 1)
  }
  const kinds = [...census].map(([sides, n]) => `${n} ${POLYGONS[sides] ?? `${sides}-gon`}${n > 1 ? 's' : ''}`)
  return `${kinds.join(', ')}, ${vertices} vertices`
}

/** `inflate` goes out to a shape's own farthest vertex, which for one cell may be inside the unit sphere. */
function onUnitSphere(shape: Shape, segments: number): Shape {
  return transformShape(inflate(shape, { segments }), { scale: 1 / shape.radius })
}

function cosineTo(direction: number[], point: number[]): number {
  return vec4.dot(direction, point) / (vec4.length(point) || 1)
}

export function cellOf(shape: Shape, index: number, { shrink, round }: Pick<Style, 'shrink' | 'round'>): Cell {
  const vertices = verticesOf(shape, 3, index)
  const renumbered = new Map(vertices.map((vertex, i) => [vertex, i]))
  const faces = rowOf(shape.cells, index).map((face) =>
    rowOf(shape.faces, face).map((vertex) => renumbered.get(vertex) as number),
  )
  const positions = vertices.map((vertex) => pointOf(shape, vertex))
  const cut = prepareShape(shrinkCells(createShape({ positions, faces, cells: [[...faces.keys()]] }), 1 - shrink))
  const direction = vec4.normalize([0, 0, 0, 0], centreOf(shape, vertices))
  return {
    cut,
    direction,
    spread: Math.acos(positions.reduce((least, point) => Math.min(least, cosineTo(direction, point)), 1)),
    projected: round ? prepareShape(onUnitSphere(cut, segmentsFor(shape))) : cut,
    description: describe(faces, vertices.length),
  }
}
