import type { World } from '../../components/core.js'
import { checkHas } from '../../ecs/entity-checks.js'
import { invalid } from '../../engine/check.js'
import { checkShape } from '../../engine/geometry/shape.js'
import { lineHit, nearestOn, normalToward } from '../../engine/math/simplex.js'
import type { Numbers } from '../../engine/math/types.js'
import * as vec4 from '../../engine/math/vec4.js'
import { checkPoint4, ensurePlaced, type Point4, placedPoint } from '../coordinates.js'
import { eachSimplex, type Hit, hasSolidCells, meshOf } from './placed-mesh.js'
import { grazeAt } from './raycast.js'

/** A direction in a shape's frame that no symmetry is likely to line up with. */
const ASKEW = [0.5772, 0.3679, 0.6617, 0.2346]

/** Perpendicular to a simplex, on the side of `toward`; or on any side, if `toward` runs along it. */
function surfaceNormal(corners: Point4[], toward: Numbers): number[] {
  const tries = [vec4.normalize([0, 0, 0, 0], toward), [...ASKEW.slice(0, 3), 0], ASKEW]
  const leaning = tries.find((each) => vec4.dot(normalToward(corners, each), each) > 1e-6)
  return normalToward(corners, leaning ?? ASKEW)
}

/** An open sheet is crossed in one direction at most; only a closed surface is crossed an odd number of times in both. */
function encloses(world: World, eid: number, dimension: number, point: Numbers): boolean {
  if (dimension < 2) return false
  const toWorld = placedPoint(world, eid)
  const askew = toWorld([...ASKEW.slice(0, 3), dimension === 3 ? ASKEW[3] : 0])
  vec4.subtract(askew, askew, toWorld([0, 0, 0, 0]))
  const crossings = [0, 0]
  eachSimplex(world, eid, dimension, (corners) => {
    const along = lineHit(corners, point, askew, grazeAt(point, corners[0]))
    if (along) crossings[Number(along > 0)]++
  })
  return crossings.every((count) => count % 2 === 1)
}

/**
 * The point of an entity's surface that is nearest to a point of the world, as of the last step.
 * `distance` is negative inside a closed shape, and `normal` always points the way out. So a ball of radius r touches
 * when `distance < r`, and is clear again once moved along `normal` by `r - distance`.
 */
export function closestPoint(world: World, eid: number, point: Numbers): Hit {
  checkHas(world, eid, 'eid', 'Mesh')
  const target = checkPoint4(point, 'point')
  const { counts, centre } = checkShape(meshOf(world, eid).shape, `Mesh.shape[${eid}]`)
  ensurePlaced(world, eid)
  const dimension = hasSolidCells(world, eid) ? 3 : counts.faces ? 2 : counts.edges ? 1 : 0
  const best = { point: [0, 0, 0, 0] as Point4, distance: Infinity, owner: 0, corners: [] as Point4[] }
  eachSimplex(world, eid, dimension, (corners, owner) => {
    if (nearestOn(corners, target, best)) Object.assign(best, { owner, corners })
  })
  if (best.distance === Infinity) throw invalid('eid', 'an entity with vertices and a finite transform', eid)

  const graze = grazeAt(target, best.corners[0])
  const onSurface = best.distance <= 0.01 * graze
  const normal = vec4.subtract<Point4>([0, 0, 0, 0], target, onSurface ? placedPoint(world, eid)(centre) : best.point)
  if (onSurface) vec4.copy(normal, surfaceNormal(best.corners, normal))
  vec4.normalize(normal, normal)
  // On the surface, away from the centre is only a guess at the way out: in a ring's hole it is wrong.
  const probe = onSurface ? vec4.addScaled([0, 0, 0, 0], best.point, normal, 10 * graze) : target
  const sign = encloses(world, eid, dimension, probe) ? -1 : 1
  return {
    entity: eid,
    point: best.point,
    normal: vec4.scale(normal, normal, sign),
    distance: onSurface ? 0 : sign * best.distance,
    cell: dimension === 3 ? best.owner : null,
    face: dimension === 2 ? best.owner : null,
  }
}
