// Cells to tetrahedra that cover just their inside.
import { solidsOf } from './cell-solids.js'
import { BY_SPLITTING, FROM_CENTROID, FROM_CORNER } from './face-methods.js'
import { centroid, vertexAt } from './flat.js'
import { type IndexLists, listAt } from './index-lists.js'
import type { Shape } from './shape.js'
import { SimplexBuilder } from './simplex-builder.js'
import type { Simplices, Solids } from './simplices.js'
import { triangles, triangulate } from './solid-surface.js'
import { solidSplitter } from './split-solids.js'

/** The cell's own colour, else the mean of its faces'. */
export function colorOfCell({ cellColors, faceColors, cells }: Shape, cell: number): number[] {
  if (cellColors) return vertexAt(cellColors, cell)
  return faceColors ? centroid(Array.from(listAt(cells, cell), (face) => vertexAt(faceColors, face))) : [1, 1, 1, 1]
}

function addCones(builder: SimplexBuilder, shape: Shape, solids: Solids, solid: number): void {
  const copies: number[] = []
  const copyOf = (vertex: number): number => builder.copy(vertex, -1, solid)
  const centroidOf = ({ starts, items }: IndexLists, row: number): number => {
    let count = 0
    for (let i = starts[row]; i < starts[row + 1]; i++) copies[count++] = copyOf(items[i])
    return builder.mean(copies, count)
  }
  const corner = solids.methods[solid] === FROM_CORNER ? solids.vertices.items[solids.vertices.starts[solid]] : -1
  const apex = corner < 0 ? centroidOf(solids.vertices, solid) : copyOf(corner)
  const count = triangulate(shape, solids, solid)
  // The triangles of a face come together, and all start at its hub.
  for (let i = 0, hub = -1, copy = -1; i < count; i += 3) {
    if (triangles[i] === corner || triangles[i + 1] === corner || triangles[i + 2] === corner) continue
    if (triangles[i] !== hub) {
      hub = triangles[i]
      copy = hub < shape.counts.vertices ? copyOf(hub) : centroidOf(shape.faces, hub - shape.counts.vertices)
    }
    builder.indices.push(apex, copy, copyOf(triangles[i + 1]), copyOf(triangles[i + 2]))
  }
}

export function fillCells(shape: Shape): Simplices {
  shape.solids ??= solidsOf(shape)
  const { solids } = shape
  const { methods, firsts } = solids
  const tints = (shape.cellColors || shape.faceColors) && new Float32Array(methods.length * 4)
  const builder = new SimplexBuilder(shape, 4, tints)
  const addSplit = solidSplitter(builder, shape, solids)
  for (let cell = 0; cell < shape.counts.cells; cell++) {
    for (let solid = firsts[cell]; solid < firsts[cell + 1]; solid++) {
      tints?.set(colorOfCell(shape, cell), solid * 4)
      if (methods[solid] === BY_SPLITTING) addSplit(cell, solid)
      else if (methods[solid] === FROM_CORNER || methods[solid] === FROM_CENTROID)
        addCones(builder, shape, solids, solid)
    }
    builder.endOwner(cell)
  }
  return builder.finish(methods)
}
