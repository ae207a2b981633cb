// Tesseracts without the cells that an eye below the top of the walls never sees, which would only cost pixels.
import { createShape, type Shape, tesseract } from 'glome'

function rowsOf({ starts, items }: Shape['faces']): number[][] {
  return Array.from({ length: starts.length - 1 }, (_, i) => [...items.subarray(starts[i], starts[i + 1])])
}

/** Leaves out the level cells at these heights. */
function blockWithout(...heights: number[]): Shape {
  const block = tesseract()
  const positions = Array.from({ length: block.counts.vertices }, (_, i) => [
    ...block.positions.subarray(4 * i, 4 * i + 4),
  ])
  const faces = rowsOf(block.faces)
  const liesAt = (cell: number[], y: number): boolean =>
    cell.every((face) => faces[face].every((i) => positions[i][1] === y))
  const cells = rowsOf(block.cells).filter((cell) => !heights.some((y) => liesAt(cell, y)))
  return createShape({ positions, faces, cells })
}

export const WALL: Shape = blockWithout(-0.5, 0.5)
/** Seen from inside, it is the floor and all six outer walls, with no pixel drawn twice. */
export const ROOM: Shape = blockWithout(0.5)
