import { spin as component } from '../components/spin.js'
import { spinSystem } from '../systems/spin.js'
import { transformSystem } from '../systems/transform.js'
import type { Adding } from '../world/extension.js'

const EXTENSION = { components: [component], systems: [{ run: spinSystem, before: transformSystem }] }

/** The `spin` key, which turns an entity steadily. */
export function spin(): Adding<typeof component> {
  return EXTENSION
}
