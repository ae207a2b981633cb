// Tetrahedra that cover the union of some solids, in the hyperplane that `flatten` last fitted to them.
import { TWO_SIDED } from './cell-solids.js'
import { convexParts, cross3, dot3, type Fragment, middleOf, minus, type Point, planeThrough } from './convex-parts.js'
import { BY_SPLITTING, faceMethodsOf } from './face-methods.js'
import { FLATNESS, fitVertices } from './flat.js'
import { listAt } from './index-lists.js'
import type { Shape } from './shape.js'
import type { Solids } from './simplices.js'
import { coordinates, pointOf, SHEAR_X, SHEAR_Y, triangles, triangulate, windingAt } from './solid-surface.js'

export interface Tetrahedra {
  /** xyz0, along the hyperplane's axes. */
  points: Point[]
  /** A point where faces cross is none of the shape's vertices, so it takes after these, which are the nearest. */
  donors: number[][]
  /** Four points for each tetrahedron. */
  indices: number[]
}

/** Adds a face as convex polygons, each with its plane. Returns how far it is from lying in those. */
function addFragments(fragments: Fragment[], shape: Shape, face: number): number {
  const ring = [...listAt(shape.faces, face)].map(pointOf)
  const middle = middleOf(ring)
  const error = fitVertices(shape.positions, shape.faces, face, 2)
  const isFlat = error <= FLATNESS * shape.radius
  const isStar = faceMethodsOf(shape)[face] === BY_SPLITTING
  const hub = isFlat ? ring[0] : middle
  const fan = ring.map((corner, i) => [hub, corner, ring[(i + 1) % ring.length]]).slice(+isFlat, ring.length - +isFlat)
  for (const sheet of isFlat ? [fan] : fan.map((triangle) => [triangle])) {
    const normal = [0, 0, 0, 0]
    for (const triangle of sheet) {
      const area = cross3(minus(triangle[1], hub), minus(triangle[2], hub))
      const sign = dot3(normal, area) < 0 ? -1 : 1
      for (let i = 0; i < 3; i++) normal[i] += sign * area[i]
    }
    if (!dot3(normal, normal)) continue
    const plane = planeThrough(middle, normal)
    for (const corners of isFlat && !isStar ? [ring] : sheet) fragments.push({ corners, plane })
  }
  return isFlat ? error : 0
}

const distances: number[] = []

/** Those that are at most half as far again as the nearest. */
function nearestOf(vertices: number[], point: Point): number[] {
  let nearest = Infinity
  for (let i = 0; i < vertices.length; i++) {
    const at = vertices[i] * 3
    const z = coordinates[at + 2] - point[2]
    const x = coordinates[at] - point[0] + SHEAR_X * z
    const y = coordinates[at + 1] - point[1] + SHEAR_Y * z
    distances[i] = x * x + y * y + z * z
    if (distances[i] < nearest) nearest = distances[i]
  }
  const found: number[] = []
  for (let i = 0; i < vertices.length; i++) if (distances[i] <= 1.5 ** 2 * nearest) found.push(vertices[i])
  return found
}

/** `size` is about how far the solids reach from their centroid. */
export function tetrahedraOf(shape: Shape, solids: Solids, group: number[], size: number): Tetrahedra {
  const fragments: Fragment[] = []
  let epsilon = 1e-7 * size
  const surfaces = group.map((solid) => {
    for (const signed of listAt(solids.faces, solid)) {
      // Twice the error, which the shear can lengthen by a fifth.
      epsilon = Math.max(epsilon, 2.4 * addFragments(fragments, shape, signed >> 1))
    }
    return triangles.slice(0, triangulate(shape, solids, solid))
  })
  const isInside = (point: Point, nearby: number[][]): boolean =>
    nearby.some((corners, i) => {
      const winding = windingAt(corners, corners.length, point[0], point[1], point[2])
      return solids.sidedness[group[i]] === TWO_SIDED ? winding : winding % 2
    })

  const made: Tetrahedra = { points: [], donors: [], indices: [] }
  const welds = new Map<number, Point>()
  let candidates = [listAt(solids.vertices, group[0])[0]]
  let candidatesFrom: number[][] | undefined

  /** A corner's fourth number remembers how many points there were once it had been added. */
  function addCorner(corner: Point): void {
    if (!corner[3]) {
      let hash = 0
      for (let i = 0; i < 3; i++) hash = Math.imul(hash + Math.round((corner[i] / size) * 1e7), 0x9e3779b1) >> 1
      const twin = welds.get(hash)
      const gap = twin && minus(twin, corner)
      if (gap && dot3(gap, gap) < (2e-7 * size) ** 2) corner[3] = twin[3]
      else {
        welds.set(hash, corner)
        made.points.push([corner[0] + SHEAR_X * corner[2], corner[1] + SHEAR_Y * corner[2], corner[2], 0])
        corner[3] = made.donors.push(nearestOf(candidates, corner))
      }
    }
    made.indices.push((corner[3] | 0) - 1)
  }

  const least = 1e-12 * size ** 3
  convexParts(fragments, surfaces, epsilon, isInside, (region, nearby) => {
    if ((shape.colors || shape.normals) && nearby !== candidatesFrom) {
      candidates = [...new Set(([] as number[]).concat(...nearby))].filter((corner) => corner < shape.counts.vertices)
      candidatesFrom = nearby
    }
    const apex = region[0][0]
    for (const face of region) {
      for (let i = 2; i < face.length && !face.includes(apex); i++) {
        const volume = dot3(minus(face[0], apex), cross3(minus(face[i - 1], apex), minus(face[i], apex)))
        if (Math.abs(volume) >= least) [apex, face[0], face[i - 1], face[i]].forEach(addCorner)
      }
    }
  })
  return made
}
