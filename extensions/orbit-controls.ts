import { orbit } from '../components/controls/orbit.js'
import { ORBIT, orbitSystem } from '../systems/orbit.js'
import type { Adding } from '../world/extension.js'
import { controlExtension } from './steering.js'

const EXTENSION = controlExtension(orbit, orbitSystem, ORBIT)

/** The `orbit` key, by which the camera circles its target. */
export function orbitControls(): Adding<typeof orbit> {
  return EXTENSION
}
