// Faces to triangles that cover just their inside.
import { coordinatesIn, FLATNESS, fitFlat, vertexAt } from './flat.js'
import { listAt } from './index-lists.js'
import { isConvex, trapezoidsOf } from './polygon.js'
import type { Shape } from './shape.js'
import { SimplexBuilder } from './simplex-builder.js'
import type { Simplices } from './simplices.js'

/** Each face's own colour or, where it has none but white, the mean of its cells' colours. */
export function colorsOfFaces(shape: Shape): Float32Array | null {
  const { faceColors, cellColors, cells, counts } = shape
  if (!cellColors) return faceColors
  const colors = faceColors?.slice() ?? new Float32Array(counts.faces * 4).fill(1)
  const cellsMet = new Uint32Array(counts.faces)
  for (let cell = 0; cell < counts.cells; cell++) {
    for (const face of listAt(cells, cell)) {
      if (faceColors && vertexAt(faceColors, face).some((channel) => channel < 1)) continue
      const weight = 1 / ++cellsMet[face]
      for (let i = 0; i < 4; i++) colors[face * 4 + i] += (cellColors[cell * 4 + i] - colors[face * 4 + i]) * weight
    }
  }
  return colors
}

/**
 * A fan from the lowest-numbered vertex, as positions in the cycle. Cells are filled from their lowest vertex too,
 * so neighbours split a shared face alike and sections have no cracks, even where it is not quite flat.
 */
export function fanOf(cycle: Uint32Array): number[][] {
  const n = cycle.length
  const hub = cycle.indexOf(cycle.reduce((a, b) => Math.min(a, b)))
  return Array.from({ length: n - 2 }, (_, i) => [hub, (hub + i + 1) % n, (hub + i + 2) % n])
}

function fillPolygon(builder: SimplexBuilder, shape: Shape, face: number): void {
  const cycle = listAt(shape.faces, face)
  const n = cycle.length
  const copies = Array.from(cycle, (vertex, i) => builder.copy(vertex, shape.faces.starts[face] + i))
  const points = Array.from(cycle, (vertex) => vertexAt(shape.positions, vertex))
  const plane = fitFlat(points, 2)
  const corners = points.map((point) => coordinatesIn(plane, point))
  if (plane.error > FLATNESS * shape.radius) {
    const hub = builder.blend(copies)
    for (let i = 0; i < n; i++) builder.add(face, hub, copies[i], copies[(i + 1) % n])
  } else if (isConvex(corners)) {
    for (const [a, b, c] of fanOf(cycle)) builder.add(face, copies[a], copies[b], copies[c])
  } else {
    for (const trapezoid of trapezoidsOf(corners)) {
      const [a, b, c, d] = trapezoid.map(([side, t]) =>
        builder.blend([copies[side], copies[(side + 1) % n]], [1 - t, t]),
      )
      builder.add(face, a, b, c)
      builder.add(face, a, c, d)
    }
  }
}

export function fillFaces(shape: Shape): Simplices {
  const builder = new SimplexBuilder(shape)
  const colors = colorsOfFaces(shape)
  const { starts, items } = shape.faces
  const copyCorner = (corner: number): number => builder.copy(items[corner], corner)
  for (let face = 0; face < shape.counts.faces; face++) {
    if (colors) builder.tint = vertexAt(colors, face)
    const first = starts[face]
    if (starts[face + 1] - first > 3) fillPolygon(builder, shape, face)
    else builder.add(face, copyCorner(first), copyCorner(first + 1), copyCorner(first + 2))
  }
  return builder.finish(3)
}
