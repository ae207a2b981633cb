import { PLANE_AXES } from '../math/types.js'
import { indexLists } from './index-lists.js'
import { buildShape, type Shape } from './shape.js'

/** The 4D cube of edge 1, centred on the origin, with its eight cells in the order -x, +x, -y, +y, -z, +z, -w, +w. */
export function tesseract(): Shape {
  // Bit a of a vertex's number says which side of axis a it is on.
  const positions = new Float64Array(64).map((_, i) => (((i >> 2) >> (i & 3)) & 1) - 0.5)
  const faces: number[][] = []
  const cells = Array.from({ length: 8 }, (): number[] => [])
  for (const [a, b] of PLANE_AXES) {
    const moving = (1 << a) | (1 << b)
    for (let corner = 0; corner < 16; corner++) {
      if (corner & moving) continue
      for (let axis = 0; axis < 4; axis++) {
        if (axis !== a && axis !== b) cells[axis * 2 + ((corner >> axis) & 1)].push(faces.length)
      }
      faces.push([corner, corner | (1 << a), corner | moving, corner | (1 << b)])
    }
  }
  return buildShape({ name: 'tesseract', positions, faces: indexLists(faces), cells: indexLists(cells) })
}
