import type { Frame } from '../engine/frame.js'
import type { Input } from '../engine/input/input.js'

/** A bitecs world, as the code that knows no particular component sees it. */
export interface BaseWorld {
  readonly components: object
  readonly input: Input
  readonly frame: Frame
}

/** State that a system keeps for each world, made on first use. */
export function perWorld<State, W extends BaseWorld = BaseWorld>(create: (world: W) => State): (world: W) => State {
  const states = new WeakMap<W, State>()
  return (world) => {
    let state = states.get(world)
    if (state === undefined) {
      state = create(world)
      states.set(world, state)
    }
    return state
  }
}
