// Cells to tetrahedra that cover just their inside.
import { addScaled, distance, dot, length } from '../math/vec4.js'
import { type Corner, fragmentsOf, type Solid, solidsOf } from './cell-solids.js'
import { convexParts, cross3, distinct, insideTest, minus } from './convex-parts.js'
import { centroid, coordinatesIn, vertexAt } from './flat.js'
import { listAt } from './index-lists.js'
import type { Shape } from './shape.js'
import { SimplexBuilder } from './simplex-builder.js'
import { type Simplices, VERTEX_SIZE } from './simplices.js'

/** Six times the signed volume. */
function volume(apex: number[], base: number[][]): number {
  return dot(minus(base[0], apex), cross3(minus(base[1], apex), minus(base[2], apex)))
}

/** A corner or the centroid from which cones to the solid's triangles fill it exactly once, if either will do. */
function apexOf(solid: Solid): Corner | null {
  const centre = { position: solid.flat.centre, vertices: solid.corners.map((corner) => corner.vertices[0]) }
  if (!solid.fillable) return centre
  if (!solid.oriented) return null
  const triangles = solid.triangles.map((triangle) =>
    triangle.map((corner) => coordinatesIn(solid.flat, corner.position)),
  )
  const origin = [0, 0, 0, 0]
  const allAgree = (apex: number[]): boolean => {
    const volumes = triangles.map((triangle) => volume(apex, triangle))
    const total = volumes.reduce((sum, each) => sum + each)
    return volumes.every((each) => each / total > -1e-9)
  }
  // Cones that all agree can still go round more than once, as a star's do. The solid angle tells.
  let halfAngle = 0
  for (const triangle of triangles) {
    const [a, b, c] = triangle
    const [la, lb, lc] = triangle.map((corner) => length(corner))
    halfAngle += Math.atan2(volume(origin, triangle), la * lb * lc + dot(a, b) * lc + dot(b, c) * la + dot(c, a) * lb)
  }
  if (!allAgree(origin) || Math.abs(Math.abs(halfAngle) - 2 * Math.PI) > 1e-3) return null
  return allAgree(coordinatesIn(solid.flat, solid.corners[0].position)) ? solid.corners[0] : centre
}

function addCones(builder: SimplexBuilder, cell: number, solid: Solid, apex: Corner): void {
  const copies = new Map<Corner, number>()
  const copyOf = (corner: Corner): number => {
    if (!copies.has(corner)) {
      const sources = corner.vertices.map((vertex) => builder.copy(vertex, -1, solid.normal))
      copies.set(corner, sources.length > 1 ? builder.blend(sources) : sources[0])
    }
    return copies.get(corner) as number
  }
  for (const triangle of solid.triangles) {
    if (!triangle.includes(apex)) builder.add(cell, copyOf(apex), ...triangle.map(copyOf))
  }
}

function addUnion(builder: SimplexBuilder, shape: Shape, cell: number, group: Solid[]): void {
  const { flat, normal } = group[0]
  const corners = group.flatMap((solid) => solid.corners)
  const surfaces = group.map((solid) => fragmentsOf(solid, flat))
  const tests = surfaces.map((fragments, i) =>
    insideTest(
      fragments.map((each) => each.corners),
      group[i].oriented,
    ),
  )
  const size = distance(corners[0].position, flat.centre) || shape.radius
  const epsilon = Math.max(1e-7 * size, ...group.map((solid) => 2 * solid.noise))
  const donors = shape.colors || shape.normals ? corners : corners.slice(0, 1)

  /** A point where faces cross is none of the shape's vertices, so it takes after the nearest ones. */
  function addVertex(coordinates: number[]): number {
    const position = flat.axes.reduce((sum, axis, i) => addScaled(sum, sum, axis, coordinates[i]), [...flat.centre])
    const distances = donors.map((corner) => distance(corner.position, position))
    const reach = 1.5 * distances.reduce((a, b) => Math.min(a, b))
    const sources = donors.filter((_, i) => distances[i] <= reach)
    const vertex = builder.blend(sources.map((corner) => builder.copy(corner.vertices[0], -1, normal)))
    builder.vertices.set(position, vertex * VERTEX_SIZE)
    return vertex
  }

  const vertexOf = new Map<string, number>()
  for (const region of convexParts(surfaces.flat(), (point) => tests.some((test) => test(point)), epsilon)) {
    const apex = region[0][0]
    for (const face of region.map(distinct)) {
      for (let i = 2; i < face.length; i++) {
        const base = [face[0], face[i - 1], face[i]]
        if (Math.abs(volume(apex, base)) < 1e-12 * size ** 3) continue
        const vertices = [apex, ...base].map((point) => {
          const key = `${point.map((value) => Math.round((value / size) * 1e7))}`
          if (!vertexOf.has(key)) vertexOf.set(key, addVertex(point))
          return vertexOf.get(key) as number
        })
        builder.add(cell, ...vertices)
      }
    }
  }
}

/** The cell's own colour, else the mean of its faces'. */
export function colorOfCell({ cellColors, faceColors, cells }: Shape, cell: number): number[] {
  if (cellColors) return vertexAt(cellColors, cell)
  return faceColors ? centroid(Array.from(listAt(cells, cell), (face) => vertexAt(faceColors, face))) : [1, 1, 1, 1]
}

export function fillCells(shape: Shape): Simplices {
  const builder = new SimplexBuilder(shape)
  for (let cell = 0; cell < shape.counts.cells; cell++) {
    builder.tint = colorOfCell(shape, cell)
    for (const group of solidsOf(shape, cell)) {
      const apex = group.length === 1 && apexOf(group[0])
      if (apex) addCones(builder, cell, group[0], apex)
      else addUnion(builder, shape, cell, group)
    }
  }
  return builder.finish(4)
}
