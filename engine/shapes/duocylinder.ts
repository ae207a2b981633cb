import { fields, integerIn } from '../check.js'
import { indexLists } from '../geometry/index-lists.js'
import { buildShape, type Shape } from '../geometry/shape.js'
import type { Numbers } from '../math/types.js'
import { lengthsOf } from './per-axis.js'

export interface DuocylinderOptions {
  /** Of the discs in xy and in zw: one number for both, or two. Default 1. */
  radius?: number | Numbers
  /** Sides of each disc, from 3 to 256. Default 48. */
  segments?: number
}

/**
 * The product of a disc in xy and a disc in zw, centred on the origin. Its boundary is two smooth rings of `segments`
 * prisms: first the one round xy, then the one round zw. Each has its own vertices, since they meet at a crease.
 */
export function duocylinder(options: DuocylinderOptions = {}): Shape {
  const given = fields(options, 'duocylinder', { radius: lengthsOf(2), segments: integerIn(3, 256) })
  const { radius = [1, 1], segments: n = 48 } = given
  const steps = Array.from({ length: n }, (_, i) => i)
  const circle = steps.map((i) => [Math.cos((2 * Math.PI * i) / n), Math.sin((2 * Math.PI * i) / n)])
  const positions = new Float64Array(2 * n * n * 4)
  const normals = new Float32Array(positions.length)
  const faces: number[][] = []
  const cells: number[][] = []
  for (const ring of [0, 1]) {
    const [along, across] = [ring * 2, 2 - ring * 2]
    const vertexAt = (i: number, j: number): number => (ring * n + (i % n)) * n + (j % n)
    const firstDisc = faces.length
    for (const i of steps) faces.push(steps.map((j) => vertexAt(i, j)))
    for (const i of steps) {
      const cell = [firstDisc + i, firstDisc + ((i + 1) % n)]
      for (const j of steps) {
        const at = vertexAt(i, j) * 4
        for (const k of [0, 1]) {
          positions[at + along + k] = circle[i][k] * radius[ring]
          positions[at + across + k] = circle[j][k] * radius[1 - ring]
        }
        normals.set(circle[i], at + along)
        cell.push(faces.length)
        faces.push([vertexAt(i, j), vertexAt(i + 1, j), vertexAt(i + 1, j + 1), vertexAt(i, j + 1)])
      }
      cells.push(cell)
    }
  }
  return buildShape({ name: 'duocylinder', positions, normals, faces: indexLists(faces), cells: indexLists(cells) })
}
