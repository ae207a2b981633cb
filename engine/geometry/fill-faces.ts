// Faces to triangles that cover just their inside.
import { FROM_CENTROID, FROM_CORNER, faceMethodsOf, fanStartOf } from './face-methods.js'
import { fitted, fitVertices, keyOf, vertexAt } from './flat.js'
import { listAt } from './index-lists.js'
import { type OnSide, trapezoidsOf } from './polygon.js'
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

/** A polytope has few kinds of face, so faces that are similar share their trapezoids in `known`. */
function trapezoidsOfFace({ positions, faces }: Shape, face: number, known: Map<string, OnSide[][]>): OnSide[][] {
  fitVertices(positions, faces, face, 2)
  const corners: number[][] = []
  let size = 0
  for (let i = 0; i < faces.starts[face + 1] - faces.starts[face]; i++) {
    corners.push([fitted.points[i * 8], fitted.points[i * 8 + 1]])
    size = Math.max(size, corners[i][0])
  }
  let key = ''
  for (const corner of corners) key += keyOf(corner, size)
  const trapezoids = known.get(key) ?? trapezoidsOf(corners)
  known.set(key, trapezoids)
  return trapezoids
}

export function fillFaces(shape: Shape): Simplices {
  const builder = new SimplexBuilder(shape, 3, colorsOfFaces(shape))
  const faceMethods = faceMethodsOf(shape)
  const { indices } = builder
  const { starts, items } = shape.faces
  const copies: number[] = []
  const known = new Map<string, OnSide[][]>()
  for (let face = 0; face < faceMethods.length; face++) {
    const first = starts[face]
    const n = starts[face + 1] - first
    for (let i = 0; i < n; i++) copies[i] = builder.copy(items[first + i], first + i, face)
    if (faceMethods[face] === FROM_CORNER) {
      const hub = fanStartOf(items, first, n)
      for (let i = hub + 2; i < hub + n; i++) indices.push(copies[hub], copies[(i - 1) % n], copies[i % n])
    } else if (faceMethods[face] === FROM_CENTROID) {
      const hub = builder.mean(copies, n)
      for (let i = 0; i < n; i++) indices.push(hub, copies[i], copies[(i + 1) % n])
    } else {
      for (const trapezoid of trapezoidsOfFace(shape, face, known)) {
        const [a, b, c, d] = trapezoid.map(([side, t]) => builder.between(copies[side], copies[(side + 1) % n], t))
        if (a !== b) indices.push(a, b, c)
        if (c !== d) indices.push(a, c, d)
      }
    }
    builder.endOwner(face)
  }
  return builder.finish(faceMethods)
}
