// The worlds of the `glome` entry. Its components are fixed, so that a user's own never clash with a later release.
import { createWorld as createBitecsWorld } from 'bitecs'
import type { FlyColumns, FlyInit } from '../components/controls/fly.js'
import type { OrbitColumns, OrbitInit } from '../components/controls/orbit.js'
import type { TrackballColumns, TrackballInit } from '../components/controls/trackball.js'
import type * as core from '../components/core.js'
import type { LightColumns, LightInit } from '../components/light.js'
import type { SpinColumns, SpinInit } from '../components/spin.js'
import type { StereoColumns, StereoInit } from '../components/stereo.js'
import type { System as CoreSystem } from '../world/add-system.js'
import { attachWith, CORE, type WorldOptions } from '../world/create-world.js'
import type { Extension as CoreExtension, Using } from '../world/extension.js'
import { flyControls } from './fly-controls.js'
import { lights } from './lights.js'
import { orbitControls } from './orbit-controls.js'
import { sections } from './sections.js'
import { spin } from './spin.js'
import { stereo } from './stereo.js'
import { trackballControls } from './trackball-controls.js'
import { translucency } from './translucency.js'

export interface Components extends core.Components {
  readonly Stereo: StereoColumns
  readonly Light: LightColumns
  readonly Spin: SpinColumns
  readonly Trackball: TrackballColumns
  readonly Orbit: OrbitColumns
  readonly Fly: FlyColumns
}

/** An entity that is given any of these, but no transform, gets a Transform4D. */
export interface EntityInit extends core.EntityInit {
  stereo?: StereoInit
  light?: LightInit
  spin?: SpinInit
  trackball?: TrackballInit
  orbit?: OrbitInit
  fly?: FlyInit
}

/** A bitecs world with the standard features. */
export interface World extends core.World {
  readonly components: Components
  /** Only in types: what `spawn` takes. */
  readonly '~keys'?: EntityInit
}

/** `dt` is in seconds. */
export type System<W extends core.World = World> = CoreSystem<W>

/** A feature, as a plain object. `W` is the world that its systems are written for. */
export type Extension<W extends core.World = World> = CoreExtension<W>

export const STANDARD: CoreExtension = {
  requires: [
    CORE,
    stereo(),
    lights(),
    spin(),
    trackballControls(),
    orbitControls(),
    flyControls(),
    sections(),
    translucency(),
  ],
}

/**
 * Adds `input`, `frame` and Glome's `components` to a bitecs world of your own, and returns it.
 * A name that is taken already is refused, and so are versioned ids.
 */
export function attachWorld<Yours extends object, const Use extends readonly CoreExtension[] = []>(
  world: Yours,
  options: WorldOptions<Use> = {},
): Yours & Using<World, Use> {
  return attachWith(STANDARD, world, options) as Yours & Using<World, Use>
}

/** A bitecs world with the standard features, and what `use` adds. It needs no DOM. */
export function createWorld<const Use extends readonly CoreExtension[] = []>(
  options: WorldOptions<Use> = {},
): Using<World, Use> {
  return attachWorld(createBitecsWorld(), options)
}
