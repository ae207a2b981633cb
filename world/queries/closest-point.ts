import type { World } from '../../components/core.js'
import { checkHas } from '../../ecs/entity-checks.js'
import { invalid } from '../../engine/check.js'
import { centroid } from '../../engine/geometry/flat.js'
import { checkShape } from '../../engine/geometry/shape.js'
import { nearestOn, normalToward } from '../../engine/math/simplex.js'
import type { Numbers } from '../../engine/math/types.js'
import * as vec4 from '../../engine/math/vec4.js'
import { checkPoint4, isCurrent, type Point4, type PoseOptions } from '../coordinates.js'
import { type Hit, hitOn } from './hit.js'
import { ASKEW, type Interior, interiorOf, leadsOut } from './interior.js'
import { nearestExit } from './nearest-exit.js'
import { eachSimplex, grazeAt, meshOf, type PlacedMesh, placedMesh } from './placed-mesh.js'

interface Nearest {
  point: Point4
  distance: number
  owner: number
  corners: Point4[]
}

function directionOf(from: Numbers, to: Numbers): Point4 {
  const offset = vec4.subtract<Point4>([0, 0, 0, 0], to, from)
  return vec4.normalize(offset, offset)
}

/** Perpendicular to a simplex: on the side of an open sheet that faces the shape's +y, and else away from its centre. */
function likelyNormal(
  { shape, toWorld }: PlacedMesh,
  { facets }: Interior,
  { corners, owner, point }: Nearest,
): number[] {
  const inWorld = (local: number[]): number[] => directionOf(toWorld([0, 0, 0, 0]), toWorld(local))
  const isSheet = corners.length > 2 && !facets.some((facet) => facet.owner === owner)
  const tries = [
    ...(isSheet ? [inWorld([0, 1, 0, 0])] : []),
    directionOf(toWorld(shape.centre), point),
    ASKEW.with(3, 0),
  ]
  const leaning = tries.find((each) => vec4.dot(normalToward(corners, each), each) > 1e-6)
  return normalToward(corners, leaning ?? ASKEW)
}

/** The way out from a point on the surface itself, or null if that surface is buried. */
function wayOff(interior: Interior, { point, corners }: Nearest, normal: number[]): number[] | null {
  // A little way in from the simplex's rim, where the normal would run along its neighbour.
  const from = vec4.lerp([0, 0, 0, 0], point, centroid(corners), 1e-3)
  return [normal, vec4.scale([0, 0, 0, 0], normal, -1)].find((side) => leadsOut(interior, from, side)) ?? null
}

/**
 * The point of an entity's surface that is nearest to a point of the world, by default as of the last step.
 * `distance` is negative inside any closed part of the shape, and `normal` always points the way out. So a ball of
 * radius r touches when `distance < r`, and is clear again once moved along `normal` by `r - distance`.
 * An open sheet has no inside: `distance` is never negative, and `normal` points to the side that the point is on.
 */
export function closestPoint(world: World, eid: number, point: Numbers, options: PoseOptions = {}): Hit {
  checkHas(world, eid, 'eid', 'Mesh')
  const target = checkPoint4(point, 'point')
  const { counts } = checkShape(meshOf(world, eid).shape, `Mesh.shape[${eid}]`)
  const mesh = placedMesh(world, eid, isCurrent(options))
  const dimension = mesh.hasSolidCells ? 3 : counts.faces ? 2 : counts.edges ? 1 : 0
  const nearest: Nearest = { point: [0, 0, 0, 0], distance: Infinity, owner: 0, corners: [] }
  eachSimplex(mesh, dimension, (corners, owner) => {
    if (nearestOn(corners, target, nearest)) Object.assign(nearest, { owner, corners })
  })
  if (nearest.distance === Infinity) throw invalid('eid', 'an entity with vertices and a finite transform', eid)

  const interior = interiorOf(mesh, dimension)
  const rounding = Math.max(0.01 * grazeAt(target, nearest.corners[0]), 0.3 * interior.margin)
  const hitAt = ({ owner, point }: Pick<Nearest, 'owner' | 'point'>, normal: Numbers, distance: number): Hit =>
    hitOn(eid, dimension, owner, point, normal, distance)
  const onSurface = nearest.distance <= rounding
  const toward = onSurface ? likelyNormal(mesh, interior, nearest) : directionOf(target, nearest.point)
  if (onSurface) {
    const normal = wayOff(interior, nearest, toward)
    if (normal) return hitAt(nearest, normal, 0)
  } else if (!interior.contains(target)) return hitAt(nearest, directionOf(nearest.point, target), nearest.distance)

  const isExposed = !onSurface && leadsOut(interior, nearest.point, toward)
  const exit = (!isExposed && nearestExit(interior, target, toward)) || { ...nearest, outward: toward }
  if (exit.distance <= rounding) return hitAt(exit, exit.outward, 0)
  return hitAt(exit, directionOf(target, exit.point), -exit.distance)
}
