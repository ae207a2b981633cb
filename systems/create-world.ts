import { createWorld as createBitecsWorld } from 'bitecs'
import { installComponents } from '../components/install.js'
import type { World } from '../components/world.js'
import { fields, integerIn, positive } from '../engine/check.js'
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

/** A bitecs world with Glome's components. It needs no DOM. */
export function createWorld(options: WorldOptions = {}): World {
  const checks = { capacity: checkCapacity, width: positive, height: positive }
  const { capacity = 16_384, width = 800, height = 600 } = fields(options, 'options', checks)
  const world = createBitecsWorld({ components: {}, input: createInput(), frame: createFrame(width, height) }) as World
  installComponents(world, capacity)
  return world
}
