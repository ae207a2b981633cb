// Reads Light, its placement and the cameras' fog. Writes each view's block of lights, in that camera's frame.
// Runs after the camera system.
import { commitRemovals } from 'bitecs'
import { keptQuery, type World } from '../components/world.js'
import { LIGHTS_BLOCK, MAX_LIGHTS } from '../engine/blocks.js'
import type { View } from '../engine/frame.js'
import * as affine4 from '../engine/math/affine4.js'
import { apply } from '../engine/math/quat.js'
import { writeLinear } from '../engine/srgb.js'
import { allocateBlock } from '../engine/stream.js'
import { placementOf, readPlacement } from './placement.js'

const lights = keptQuery(({ Light }) => [Light])

/** A little above and left of the line of sight, so that faces at equal angles to it still differ. */
const HEADLIGHT = Float64Array.of(-0.168, 0.26, 0.951, 0)
const HEADLIGHT_AMBIENT = 0.14

const cameraFromLight = affine4.create()
const place = new Float64Array(4)
const color = new Float32Array(4)
/** Of the lights in the block so far. Directional ones count as nearer than any. */
const distances = new Float64Array(MAX_LIGHTS)

function writeHeadlight(world: World, data: Float32Array, at: number): void {
  const { offsets } = LIGHTS_BLOCK
  const { headset } = world.input
  place[3] = 0
  data.set(headset ? apply(place, headset.rotation, HEADLIGHT) : HEADLIGHT, at + offsets.places)
  data[at + offsets.count] = 1
  for (let i = 0; i < 3; i++) {
    data[at + offsets.ambient + i] = HEADLIGHT_AMBIENT
    data[at + offsets.colors + i] = 1 - HEADLIGHT_AMBIENT
  }
}

/** When the block is full, a nearer light takes the place of the farthest. */
function addLight(world: World, view: View, eid: number, data: Float32Array, at: number): void {
  const { Light } = world.components
  const { offsets } = LIGHTS_BLOCK
  const { cameraFromWorld } = view
  writeLinear(color, 0, Light.color, eid * 4)
  for (let i = 0; i < 3; i++) color[i] *= Light.intensity[eid]
  // Written so that a light with NaN in it is left out, and cannot spoil all that it shines on.
  const power = color[0] + color[1] + color[2]
  if (!(power > 0 && power < Infinity)) return
  if (Light.type[eid] === 'ambient') {
    for (let i = 0; i < 3; i++) data[at + offsets.ambient + i] += color[i]
    return
  }
  const directional = Light.type[eid] === 'directional'
  readPlacement(cameraFromLight, placementOf(world), eid)
  affine4.multiply(cameraFromLight, cameraFromWorld, cameraFromLight)
  for (let i = 0; i < 4; i++) place[i] = directional ? -Light.direction[eid * 4 + i] : cameraFromLight[16 + i]
  if (directional) affine4.transformVector(place, cameraFromLight, place)
  let squared = 0
  let unitSquared = 0
  for (let i = 0; i < 4; i++) {
    squared += place[i] * place[i]
    unitSquared += cameraFromWorld[i] * cameraFromWorld[i]
  }
  const length = Math.sqrt(squared)
  // Kept above 0 for an endless range, since 0 marks a directional light.
  color[3] = directional ? 0 : 1 / Math.min(Light.range[eid] * Math.sqrt(unitSquared), 1e30)
  if (!(color[3] >= 0 && length + color[3] < Infinity) || (directional && length === 0)) return

  const distance = directional ? -1 : length
  let slot = data[at + offsets.count] | 0
  if (slot < MAX_LIGHTS) data[at + offsets.count]++
  else {
    slot = 0
    for (let i = 1; i < MAX_LIGHTS; i++) if (distances[i] > distances[slot]) slot = i
    if (distance >= distances[slot]) return
  }
  distances[slot] = distance
  for (let i = 0; i < 4; i++) data[at + offsets.places + slot * 4 + i] = directional ? place[i] / length : place[i]
  data.set(color, at + offsets.colors + slot * 4)
}

export function lightSystem(world: World): void {
  const entities = lights(world)
  commitRemovals(world)
  const { views, blocks } = world.frame
  const { fogNear, fogFar } = world.components.Camera
  const { offsets } = LIGHTS_BLOCK
  for (let v = 0; v < views.length; v++) {
    const view = views[v]
    const at = allocateBlock(blocks, LIGHTS_BLOCK.size)
    const { data } = blocks
    view.lightsBlock = at
    if (entities.length === 0) writeHeadlight(world, data, at)
    for (let i = 0; i < entities.length; i++) addLight(world, view, entities[i], data, at)
    const depth = fogFar[view.camera] - fogNear[view.camera]
    view.foggy = depth > 0 && depth < Infinity
    if (!view.foggy) continue
    data.set(view.background, at + offsets.fogColor)
    data[at + offsets.fogNear] = fogNear[view.camera]
    data[at + offsets.fogDepth] = depth
  }
}
