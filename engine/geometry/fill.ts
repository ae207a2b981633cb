import { fillCells } from './fill-cells.js'
import { fillFaces } from './fill-faces.js'
import { checkShape, type Shape } from './shape.js'
import { SimplexBuilder } from './simplex-builder.js'
import type { Simplices } from './simplices.js'

function fillPoints(shape: Shape): Simplices {
  const builder = new SimplexBuilder(shape, 1)
  for (let vertex = 0; vertex < shape.counts.vertices; vertex++) {
    if (shape.subdividing?.[vertex]) continue
    builder.indices.push(builder.copy(vertex))
    builder.endOwner(vertex)
  }
  return builder.finish()
}

function fillEdges(shape: Shape): Simplices {
  const builder = new SimplexBuilder(shape, 2)
  const { edges } = shape
  for (let i = 0; i < edges.length; i += 2) {
    builder.indices.push(builder.copy(edges[i]), builder.copy(edges[i + 1]))
    builder.endOwner(i / 2)
  }
  return builder.finish()
}

const FILLERS = [fillPoints, fillEdges, fillFaces]

/** `simplicesOf` up to faces, which is all that a projection draws. Filling cells takes far more code. */
export function skeletonOf(shape: Shape, dimension: number): Simplices {
  shape.fills[dimension] ??= FILLERS[dimension](shape)
  return shape.fills[dimension]
}

/** The shape's vertices (0), edges (1), faces (2) or cells (3) as simplices, made once and kept on the shape. */
export function simplicesOf(shape: Shape, dimension: number): Simplices {
  if (dimension < 3) return skeletonOf(shape, dimension)
  shape.fills[3] ??= fillCells(shape)
  return shape.fills[3]
}

/**
 * Fills a shape's faces and cells now, so that the first frame to need them does not stall, and returns the shape.
 * It works in a worker: the result survives `postMessage`.
 */
export function prepareShape(shape: Shape): Shape {
  checkShape(shape, 'shape')
  // Points are drawn by default only where there are no edges.
  for (let dimension = shape.counts.edges ? 1 : 0; dimension <= 3; dimension++) simplicesOf(shape, dimension)
  return shape
}
