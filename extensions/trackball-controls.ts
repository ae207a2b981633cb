import { trackball } from '../components/controls/trackball.js'
import { TRACKBALL, trackballSystem } from '../systems/trackball.js'
import type { Adding } from '../world/extension.js'
import { controlExtension } from './steering.js'

const EXTENSION = controlExtension(trackball, trackballSystem, TRACKBALL)

/** The `trackball` key, by which the scene follows the hand. */
export function trackballControls(): Adding<typeof trackball> {
  return EXTENSION
}
