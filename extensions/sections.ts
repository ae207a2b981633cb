import { contribute } from '../ecs/extension-point.js'
import { drawRules } from '../systems/model-view/draw-rules.js'
import { SECTION_RULE } from '../systems/model-view/section-rule.js'
import type { Extension } from '../world/extension.js'

const EXTENSION = { contributions: [contribute(drawRules, SECTION_RULE)] }

/** Draws what `camera.section` asks for. Ghosts need `translucency()` too. */
export function sections(): Extension {
  return EXTENSION
}
