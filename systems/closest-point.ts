import { checkHas, type World } from '../components/world.js'
import { invalid } from '../engine/check.js'
import { checkShape } from '../engine/geometry/shape.js'
import { lineHit, nearestOn, normalToward } from '../engine/math/simplex.js'
import type { Numbers } from '../engine/math/types.js'
import * as vec4 from '../engine/math/vec4.js'
import { checkPoint4, ensurePlaced, type Point4, placedPoint } from './coordinates.js'
import { eachSimplex, type Hit, hasSolidCells } from './queries/placed-mesh.js'
import { grazeAt } from './raycast.js'

/** A direction in a shape's frame that no symmetry is likely to line up with. */
const ASKEW = [0.5772, 0.3679, 0.6617, 0.2346]

/**
 * The point of an entity's surface that is nearest to a point of the world, as of the last step.
 * `distance` is negative inside a closed shape, and `normal` always points the way out. So a ball of radius r touches
 * when `distance < r`, and is clear again once moved along `normal` by `r - distance`.
 */
export function closestPoint(world: World, eid: number, point: Numbers): Hit {
  checkHas(world, eid, 'eid', 'Mesh')
  const target = checkPoint4(point, 'point')
  const { counts } = checkShape(world.components.Mesh.shape[eid], `Mesh.shape[${eid}]`)
  ensurePlaced(world, eid)
  const dimension = hasSolidCells(world, eid) ? 3 : counts.faces ? 2 : counts.edges ? 1 : 0
  const toWorld = placedPoint(world, eid)
  const askew = vec4.subtract(
    [0, 0, 0, 0],
    toWorld([...ASKEW.slice(0, 3), dimension === 3 ? ASKEW[3] : 0]),
    toWorld([0, 0, 0, 0]),
  )

  const best = { point: [0, 0, 0, 0] as Point4, distance: Infinity, owner: 0, corners: [] as Point4[] }
  const crossings = [0, 0]
  eachSimplex(world, eid, dimension, (corners, owner) => {
    if (nearestOn(corners, target, best)) Object.assign(best, { owner, corners })
    const along = dimension < 2 ? Number.NaN : lineHit(corners, target, askew, grazeAt(target, corners[0]))
    if (along) crossings[Number(along > 0)]++
  })
  if (best.distance === Infinity) throw invalid('eid', 'an entity with vertices and a finite transform', eid)

  // An open sheet is crossed in one direction at most; only a closed surface is crossed an odd number of times in both.
  const sign = crossings.every((count) => count % 2 === 1) ? -1 : 1
  const onSurface = best.distance <= 0.01 * grazeAt(target, best.corners[0])
  const outward = vec4.subtract(
    [0, 0, 0, 0],
    target,
    onSurface ? toWorld(world.components.Mesh.shape[eid].centre) : best.point,
  )
  return {
    entity: eid,
    point: best.point,
    normal: (onSurface
      ? normalToward(best.corners, outward)
      : vec4.scale(outward, outward, sign / best.distance)) as Point4,
    distance: sign * best.distance,
    cell: dimension === 3 ? best.owner : null,
    face: dimension === 2 ? best.owner : null,
  }
}
