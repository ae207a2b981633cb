import { invalid } from '../engine/check.js'
import type { Engine } from './create-engine.js'

/** An engine, or a world and a renderer that are run by hand. */
export type Drawable = Pick<Engine, 'world' | 'renderer'>

export function checkDrawable(engine: Drawable): Drawable {
  if (!engine?.renderer?.gl || !engine.world?.frame)
    throw invalid('engine', 'an engine, or { world, renderer }', engine)
  return engine
}
