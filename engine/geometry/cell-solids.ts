// The pieces of a cell as closed surfaces of triangles, each with the hyperplane that it lies in.
import { addScaled, cross, dot, length, normalize } from '../math/vec4.js'
import { type Piece, piecesOf } from './cell-pieces.js'
import { cross3, type Fragment, minus } from './convex-parts.js'
import { fanOf } from './fill-faces.js'
import { centroid, coordinatesIn, FLATNESS, type Flat, fitFlat, vertexAt } from './flat.js'
import { listAt } from './index-lists.js'
import type { Shape } from './shape.js'

/** One of the shape's vertices, or the centroid of several. */
export interface Corner {
  position: number[]
  vertices: number[]
}

export interface Solid {
  /** Its own vertices, the lowest-numbered first. */
  corners: Corner[]
  /** Triangles that share a plane. Over a concave or star face they overlap, and their windings cancel. */
  sheets: Corner[][][]
  triangles: Corner[][]
  flat: Flat
  /** A unit normal of the hyperplane that points away from the shape's centre. */
  normal: number[]
  /** It is closed and lies in its hyperplane, so it has an inside there. */
  fillable: boolean
  oriented: boolean
  /** How far its flat faces are from truly flat. */
  noise: number
}

function solidOf(shape: Shape, piece: Piece): Solid {
  const tolerance = FLATNESS * shape.radius
  const cornerOf = new Map<number, Corner>()
  const sheets: Corner[][][] = []
  let noise = 0
  for (const [face, sign] of piece.parts) {
    const cycle = listAt(shape.faces, face)
    const ring = Array.from(cycle, (vertex) => {
      const corner = cornerOf.get(vertex) ?? { position: vertexAt(shape.positions, vertex), vertices: [vertex] }
      cornerOf.set(vertex, corner)
      return corner
    })
    const wound = (a: Corner, b: Corner, c: Corner): Corner[] => (sign > 0 ? [a, b, c] : [a, c, b])
    const plane =
      ring.length > 3
        ? fitFlat(
            ring.map((corner) => corner.position),
            2,
          )
        : null
    if (plane && plane.error > tolerance) {
      const hub = { position: plane.centre, vertices: [...cycle] }
      for (let i = 0; i < ring.length; i++) sheets.push([wound(hub, ring[i], ring[(i + 1) % ring.length])])
    } else {
      noise = Math.max(noise, plane?.error ?? 0)
      sheets.push(fanOf(cycle).map(([a, b, c]) => wound(ring[a], ring[b], ring[c])))
    }
  }
  const corners = [...cornerOf.values()].sort((a, b) => a.vertices[0] - b.vertices[0])
  const flat = fitFlat(
    corners.map((corner) => corner.position),
    3,
  )
  const triangles: Corner[][] = []
  for (const sheet of sheets) for (const triangle of sheet) triangles.push(triangle)
  const normal = cross([0, 0, 0, 0], flat.axes[0], flat.axes[1], flat.axes[2])
  if (dot(normal, minus(flat.centre, shape.centre)) < 0) addScaled(normal, normal, normal, -2)
  return {
    corners,
    sheets,
    triangles,
    flat,
    normal,
    fillable: piece.closed && flat.error <= tolerance,
    oriented: piece.oriented,
    noise,
  }
}

/** In groups that share a hyperplane, since only those can overlap. A solid with no volume is left out. */
export function solidsOf(shape: Shape, cell: number): Solid[][] {
  const groups: Solid[][] = []
  for (const piece of piecesOf(shape, cell)) {
    const solid = solidOf(shape, piece)
    if (length(solid.normal) === 0) continue
    const holdsIt = ([{ fillable, normal, flat }]: Solid[]): boolean =>
      fillable &&
      solid.corners.every(
        ({ position }) => Math.abs(dot(normal, minus(position, flat.centre))) <= FLATNESS * shape.radius,
      )
    const group = solid.fillable && groups.find(holdsIt)
    if (group) group.push(solid)
    else groups.push([solid])
  }
  return groups
}

/** A solid's triangles in a hyperplane's own coordinates, each with the plane of its face. */
export function fragmentsOf(solid: Solid, flat: Flat): Fragment[] {
  return solid.sheets.flatMap((sheet) => {
    const triangles = sheet.map((triangle) => triangle.map((corner) => coordinatesIn(flat, corner.position)))
    const normal = [0, 0, 0, 0]
    for (const [a, b, c] of triangles) {
      const area = cross3(minus(b, a), minus(c, a))
      addScaled(normal, normal, area, dot(normal, area) < 0 ? -1 : 1)
    }
    const plane = { normal: normalize(normal, normal), offset: dot(normal, centroid(triangles.flat())) }
    return triangles.map((corners) => ({ corners, plane }))
  })
}
