// Where points are, as of the last step or as the columns have them now.
import { hasComponent } from 'bitecs'
import type { World } from '../components/core.js'
import { checkEntity, checkHas } from '../ecs/entity-checks.js'
import { Has, storeOf } from '../ecs/store.js'
import { boolean, fields, oneOf, vectorOf } from '../engine/check.js'
import { create, transformPoint } from '../engine/math/affine4.js'
import type { Numbers } from '../engine/math/types.js'
import { scale } from '../engine/math/vec4.js'
import { readInner, readOuter } from '../engine/table-maps.js'
import type { View } from '../engine/view.js'
import { currentInner, currentOuter } from '../systems/transform/local-pose.js'
import { placementOf, poseStartOf } from '../systems/transform/placement.js'
import { ensurePlaced } from '../systems/transform.js'

export type Point4 = [x: number, y: number, z: number, w: number]

export interface PoseOptions {
  /** Takes poses from the transforms as they are now, and not as of the last step. Default false. */
  current?: boolean
}

const checkPoint4 = vectorOf(4)

/**
 * Writes an entity's map in two parts, and returns the k of the division by 1 - k w that comes between them.
 * The current map leaves the placements alone, so the frame and the other queries still have the last step's.
 */
function readMaps(inner: Float64Array, outer: Float64Array, world: World, eid: number, current: boolean): number {
  if (current) {
    currentInner(inner, world, eid)
    currentOuter(outer, world, eid)
    return storeOf(world).has[eid] & Has.Mesh ? world.components.Mesh.wPerspective[eid] : 0
  }
  ensurePlaced(world, eid)
  const { tables } = world.frame
  const at = poseStartOf(placementOf(world), eid)
  readInner(inner, tables, at)
  readOuter(outer, tables, at)
  return tables.scales3D[at + 3]
}

/**
 * Where a point of an entity is in the world, by default as of the last step. `mesh.wPerspective` applies, as it does
 * on screen.
 */
export function toWorld(world: World, eid: number, point: Numbers, options: PoseOptions = {}): Point4 {
  if (!hasComponent(world, checkEntity(world, eid, 'eid'), storeOf(world).SceneNode)) {
    checkHas(world, eid, 'eid', 'Transform3D', 'Transform4D', 'Mesh', 'Camera')
  }
  const placed = checkPoint4(point, 'point') as Point4
  const { current = false } = fields(options, 'options', { current: boolean })
  const [inner, outer] = [create(), create()]
  const k = readMaps(inner, outer, world, eid, current)
  transformPoint(placed, inner, placed)
  if (k !== 0) scale(placed, placed, 1 / (1 - k * placed[3])).fill(0, 3)
  return transformPoint(placed, outer, placed)
}

/** The camera's view in the last step, if it gave a picture. */
function viewOf(world: World, camera: number): View | undefined {
  checkHas(world, camera, 'camera', 'Camera')
  return world.frame.views.find((view) => view.camera === camera)
}

export const checkSide = oneOf(['left', 'right', undefined])

/**
 * Where a camera shows a point of the world, as of the last step: CSS pixels from the canvas's top left, and depth
 * from -1 at `near` to 1 at `far`. It is null outside those, and before the camera's first step.
 * `eye` picks one eye of a stereo camera, in that eye's part of the canvas.
 */
export function toScreen(
  world: World,
  camera: number,
  point: Numbers,
  eye?: 'left' | 'right',
): [x: number, y: number, depth: number] | null {
  const view = viewOf(world, camera)
  const position = checkPoint4(point, 'point')
  const side = checkSide(eye, 'eye')
  if (!view) return null
  const { clipFromWorld, rect } = view[side ?? 'centre']
  const [x, y, z, w] = transformPoint([0, 0, 0, 0], clipFromWorld, position)
  // The allowance keeps a point that is exactly on either plane from being lost to rounding.
  if (!(w > 0 && Math.abs(z) <= w * (1 + 1e-12))) return null
  return [
    (rect[0] + (rect[2] * (1 + x / w)) / 2) * world.frame.width,
    (rect[1] + (rect[3] * (1 - y / w)) / 2) * world.frame.height,
    z / w,
  ]
}
