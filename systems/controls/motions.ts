// Movement that is still to come. It is kept relative to the camera, so game code can move the camera at any time.
import { observe, onRemove } from 'bitecs'
import type { World } from '../../components/core.js'
import { perWorld } from '../../ecs/world.js'
import * as rotor from '../../engine/math/rotor.js'
import * as vec4 from '../../engine/math/vec4.js'
import type { SavedView } from '../../engine/saved-view.js'
import { type Rig, turnBy } from './rig.js'

/** What damping has yet to apply, in the camera's own frame. */
export interface Lag {
  control: object
  offset: Float64Array
  rotation: Float64Array
  zoom: number
}

export interface Glide {
  from: SavedView
  to: SavedView
  seconds: number
  elapsed: number
}

export const motionsOf = perWorld((world: World) => {
  const motions = { lags: new Map<number, Lag>(), glides: new Map<number, Glide>() }
  observe(world, onRemove(world.components.Camera), (eid) => motions.glides.delete(eid))
  return motions
})

/** Below this, in radians or in parts of the focus, the camera has arrived. */
const SETTLED = 1e-7

/** Null once nothing is left. */
export function lagBetween(rig: Rig, goal: Rig, control: object): Lag | null {
  const inverse = rotor.invert(rotor.create(), rig.rotation)
  const offset = rotor.apply(vec4.create(), inverse, vec4.subtract(vec4.create(), goal.position, rig.position))
  const rotation = rotor.multiply(inverse, inverse, goal.rotation)
  const zoom = Math.log(goal.focus / rig.focus)
  const left = Math.hypot(...rotor.log([0, 0, 0, 0, 0, 0], rotation), zoom, vec4.length(offset) / rig.focus)
  return left > SETTLED ? { control, offset, rotation, zoom } : null
}

export function applyLag(goal: Rig, lag: Lag): void {
  vec4.add(goal.position, goal.position, rotor.apply(vec4.create(), goal.rotation, lag.offset))
  turnBy(goal, lag.rotation)
  goal.focus *= Math.exp(lag.zoom)
}
