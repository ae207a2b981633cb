import { $internal, createWorld as createBitecsWorld, type InternalWorld } from 'bitecs'
import { DEFINITIONS, installComponents } from '../components/install.js'
import type { World } from '../components/world.js'
import { fields, integerIn, invalid, positive, record } from '../engine/check.js'
import { GlomeError } from '../engine/errors.js'
import { createFrame } from '../engine/frame.js'
import { createInput } from '../engine/input/input.js'

export interface WorldOptions {
  /** The highest entity id, fixed so that no column ever goes stale. Default 16,384; at most 16,777,215. */
  capacity?: number
  /** The canvas's size in CSS pixels. Default 800 by 600. */
  width?: number
  height?: number
}

export const checkCapacity = integerIn(1, 2 ** 24 - 1)

/**
 * Adds `input`, `frame` and Glome's `components` to a bitecs world of your own, and returns it.
 * A name that is taken already is refused, and so are versioned ids.
 */
export function attachWorld<Yours extends object>(world: Yours, options: WorldOptions = {}): Yours & World {
  const checks = { capacity: checkCapacity, width: positive, height: positive }
  const { capacity = 16_384, width = 800, height = 600 } = fields(options, 'options', checks)
  const internals = (world as unknown as InternalWorld | undefined)?.[$internal]
  if (!internals) throw invalid('world', "a world from bitecs's createWorld", world)
  if (internals.entityIndex.versioning) {
    throw new GlomeError(
      'invalid-value',
      'Glome indexes its columns by entity id, so it cannot use versioned ids. Create the world without withVersioning.',
    )
  }
  const components = record((world as Partial<World>).components ?? {}, 'world.components')
  const taken = [
    ...['input', 'frame'].filter((name) => name in world),
    ...DEFINITIONS.filter(({ name }) => name in components).map(({ name }) => `components.${name}`),
  ]
  if (taken.length) throw new GlomeError('name-clash', `Glome needs world.${taken.join(', world.')}. Rename your own.`)
  // A copy, since worlds often share one object of components, and Glome's belong to one world alone.
  const attached = Object.assign(world, {
    components: { ...components },
    input: createInput(),
    frame: createFrame(width, height),
  })
  installComponents(attached as unknown as World, capacity)
  return attached as unknown as Yours & World
}

/** A bitecs world with Glome's components. It needs no DOM. */
export function createWorld(options: WorldOptions = {}): World {
  return attachWorld(createBitecsWorld(), options)
}
