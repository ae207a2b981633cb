import type { World } from '../../components/core.js'
import { checkEntity, checkHas } from '../../ecs/entity-checks.js'
import { Has, storeOf } from '../../ecs/store.js'
import { invalid } from '../../engine/check.js'
import { Exit } from '../../engine/collision/exit-by-rays.js'
import { ASKEW, Interior } from '../../engine/collision/interior.js'
import { nearestExit } from '../../engine/collision/nearest-exit.js'
import { NearestSimplex } from '../../engine/collision/nearest-simplex.js'
import { checkShape, isShape } from '../../engine/geometry/shape.js'
import { centroid, copy, directionOf, negate } from '../../engine/math/float64.js'
import { GRAZE } from '../../engine/math/simplex.js'
import type { Numbers } from '../../engine/math/types.js'
import { Options, readVector } from './arguments.js'
import { Found, type Hit, hitOf, type QueryOptions } from './hit.js'
import { type PlacedMesh, placedMeshOf } from './placed-mesh.js'

const KEYS = ['current', 'out'] as const
/** A shape's origin, and then the end of its y axis. */
const Y_AXIS = new Float64Array([0, 0, 0, 0, 0, 1, 0, 0])

const given = new Options()
const interior = new Interior()
const nearest = new NearestSimplex()
const { target, simplex } = nearest
const found = new Found()
const exit = new Exit()
const toward = new Float64Array(4)
const from = new Float64Array(4)
const hint = new Float64Array(4)

/** Makes `toward` the simplex's normal on the side of `hint`, and returns whether that is clearly one side. */
function leanToHint(): boolean {
  simplex.normalToward(toward, hint)
  return toward[0] * hint[0] + toward[1] * hint[1] + toward[2] * hint[2] + toward[3] * hint[3] > 1e-6
}

/** Perpendicular to the simplex: on the side of an open sheet that faces the shape's +y, and else away from its centre. */
function findLikelyNormal({ map, shape }: PlacedMesh): void {
  if (simplex.arity > 2 && !interior.shells.isClosed[found.owner]) {
    map.toWorld(from, Y_AXIS, 0)
    map.toWorld(hint, Y_AXIS, 4)
    directionOf(hint, from, hint)
    if (leanToHint()) return
  }
  for (let i = 0; i < 4; i++) from[i] = shape.centre[i]
  map.toWorld(from, from, 0)
  directionOf(hint, from, found.point)
  if (leanToHint()) return
  copy(hint, ASKEW)
  hint[3] = 0
  if (!leanToHint()) simplex.normalToward(toward, ASKEW)
}

/** Writes the normal that leads out from a point on the surface itself. False if that surface is buried. */
function findWayOff(): boolean {
  // A little way in from the simplex's rim, where the normal would run along its neighbour.
  centroid(from, simplex.corners, 0, simplex.arity)
  for (let i = 0; i < 4; i++) from[i] = found.point[i] * (1 - 1e-3) + from[i] * 1e-3
  copy(found.normal, toward)
  if (interior.leadsOut(from, found.normal)) return true
  negate(found.normal, toward)
  return interior.leadsOut(from, found.normal)
}

/** Gives the nearest point its sign and its normal or, if it is buried, puts the nearest way out in its place. */
function findSide(mesh: PlacedMesh): void {
  const { corners } = simplex
  const size =
    Math.sqrt(target[0] ** 2 + target[1] ** 2 + target[2] ** 2 + target[3] ** 2) +
    Math.sqrt(corners[0] ** 2 + corners[1] ** 2 + corners[2] ** 2 + corners[3] ** 2)
  const rounding = Math.max(0.01 * GRAZE * size, 0.3 * interior.margin)
  const onSurface = found.distance <= rounding
  if (onSurface) {
    findLikelyNormal(mesh)
    found.distance = 0
    if (findWayOff()) return
  } else {
    directionOf(found.normal, found.point, target)
    if (!interior.contains(target)) return
    directionOf(toward, target, found.point)
  }

  const isExposed = !onSurface && interior.leadsOut(found.point, toward)
  if (!isExposed && nearestExit(exit, interior, target, toward)) {
    copy(found.point, exit.point)
    copy(toward, exit.outward)
    found.distance = exit.distance
    found.owner = exit.owner
  }
  if (found.distance <= rounding) copy(found.normal, toward)
  else directionOf(found.normal, target, found.point)
  found.distance = found.distance <= rounding ? 0 : -found.distance
}

/**
 * The point of an entity's surface that is nearest to a point of the world, by default as of the last step.
 * `distance` is negative inside any closed part of the shape, and `normal` always points the way out. So a ball of
 * radius r touches when `distance < r`, and is clear again once moved along `normal` by `r - distance`.
 * An open sheet has no inside: `distance` is never negative, and `normal` points to the side that the point is on.
 */
export function closestPoint(world: World, eid: number, point: Numbers, options?: QueryOptions): Hit {
  // The full checks make their lists and messages even for what passes.
  if (!(storeOf(world).has[checkEntity(world, eid, 'eid')] & Has.Mesh)) checkHas(world, eid, 'eid', 'Mesh')
  readVector(target, point, 'point')
  given.read(options, KEYS)
  const mesh = placedMeshOf(world)
  mesh.read(eid, given.current)
  const { shape } = mesh
  if (!isShape(shape)) checkShape(shape, `Mesh.shape[${eid}]`)

  const dimension = mesh.hasSolidCells ? 3 : shape.counts.faces ? 2 : shape.counts.edges ? 1 : 0
  const tree = mesh.treeOf(dimension)
  const id = nearest.first(mesh.map, tree)
  if (id < 0) throw invalid('eid', 'an entity with vertices and a finite transform', eid)
  found.entity = eid
  found.dimension = dimension
  found.owner = tree.owners[id]
  found.distance = simplex.distance
  copy(found.point, simplex.nearest)
  interior.place(mesh.map, shape, dimension, mesh.isFlattened)
  findSide(mesh)
  return hitOf(found, given.out)
}
