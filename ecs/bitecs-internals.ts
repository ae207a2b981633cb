// All that Glome needs of bitecs beyond its documented API. test/ecs/bitecs.test.js checks each against the versions
// that package.json accepts.
import { $internal, type InternalWorld, noCommit, type QueryTerm, query } from 'bitecs'

/** Null for what is no bitecs world. */
export function usesVersionedIds(world: unknown): boolean | null {
  return (world as InternalWorld | undefined)?.[$internal]?.entityIndex.versioning ?? null
}

/** The array that bitecs keeps a query's result in. It stays the same, and each call of `query()` allocates. */
export function liveQuery(world: object, terms: QueryTerm[]): number[] {
  return query(world, terms, noCommit) as number[]
}

/**
 * Calls back as each `addComponent` that adds this component ends. No hook tells `addComponent(set(C, values))`, where
 * refused values must undo the add, from a plain add and a later `setComponent`, where they must not. But bitecs ends
 * every add by asking whether the component is a relation, and that question can be heard.
 */
export function onAddFinished(component: object, callback: () => void): void {
  Object.defineProperty(component, Symbol.for('bitecs-isPairComponent'), { get: () => void callback() })
}

/** Makes the next `addEntity` take a free id up to `highest`, if there is one. bitecs would take the last that was freed. */
export function preferIdsUpTo(world: object, highest: number): void {
  const { dense, sparse, aliveCount } = (world as InternalWorld)[$internal].entityIndex
  if (aliveCount === dense.length || dense[aliveCount] <= highest) return
  // All at once, so that the spawns that follow need no search.
  for (const id of dense.splice(aliveCount).sort((a, b) => a - b)) sparse[id] = dense.push(id) - 1
}
