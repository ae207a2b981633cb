// The engine of the `glome` entry, whose world has the standard features.
import type { World as CoreWorld } from '../components/core.js'
import type { Canvas } from '../engine/gl/renderer.js'
import { STANDARD, type World } from '../extensions/standard.js'
import type { Extension, Using } from '../world/extension.js'
import { type Engine as CoreEngine, type EngineOptions as CoreOptions, createEngineWith } from './create-engine.js'

export type Engine<W extends CoreWorld = World> = CoreEngine<W>

export type EngineOptions<
  W extends CoreWorld = World,
  Use extends readonly Extension[] = readonly Extension[],
> = CoreOptions<W, Use>

/** A world, a renderer and a loop on one canvas, whose pixels follow its size on the page. */
export function createEngine<W extends CoreWorld = World, const Use extends readonly Extension[] = []>(
  canvas: Canvas,
  options: EngineOptions<W, Use> = {},
): Engine<Using<W, Use>> {
  return createEngineWith(STANDARD, canvas, options) as Engine<Using<W, Use>>
}
