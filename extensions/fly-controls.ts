import { fly } from '../components/controls/fly.js'
import { FLY, flySystem } from '../systems/fly.js'
import type { Adding } from '../world/extension.js'
import { controlExtension } from './steering.js'

const EXTENSION = controlExtension(fly, flySystem, FLY)

/** The `fly` key, by which the camera flies or walks. */
export function flyControls(): Adding<typeof fly> {
  return EXTENSION
}
