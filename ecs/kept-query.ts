import type { QueryTerm } from 'bitecs'
import { liveQuery } from './bitecs-internals.js'
import { type BaseWorld, perWorld } from './world.js'

/** The live result of a query, which costs nothing to ask for again. Call `commitRemovals` before reading it. */
export function keptQuery<W extends BaseWorld>(terms: (world: W) => QueryTerm[]): (world: W) => number[] {
  return perWorld((world: W) => liveQuery(world, terms(world)))
}
