import { light } from '../components/light.js'
import { LIGHTS_CHUNK } from '../engine/lights-chunk.js'
import { lightSystem } from '../systems/light.js'
import { modelViewSystem } from '../systems/model-view.js'
import type { Adding } from '../world/extension.js'

const EXTENSION = {
  components: [light],
  systems: [{ run: lightSystem, partOf: modelViewSystem }],
  chunks: [LIGHTS_CHUNK],
}

/** The `light` key. Without it, a world is lit from its camera. */
export function lights(): Adding<typeof light> {
  return EXTENSION
}
