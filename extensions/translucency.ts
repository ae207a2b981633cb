import { TRANSLUCENT_PASS } from '../engine/gl/translucency/translucent-pass.js'
import type { Extension } from '../world/extension.js'

const EXTENSION = { passes: [TRANSLUCENT_PASS] }

/** Draws whatever is not opaque. */
export function translucency(): Extension {
  return EXTENSION
}
