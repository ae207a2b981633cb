import { entityExists } from 'bitecs'
import { describe } from '../engine/check.js'
import { GlomeError } from '../engine/errors.js'
import { Has, storeOf } from './store.js'
import type { BaseWorld } from './world.js'

export function worldFull(capacity: number): GlomeError {
  return new GlomeError('world-full', `The world holds entity ids up to ${capacity}. Create it with a larger capacity.`)
}

export function checkEntity(world: BaseWorld, eid: unknown, path: string): number {
  const { capacity } = storeOf(world)
  if (!Number.isInteger(eid) || !entityExists(world, eid as number)) {
    throw new GlomeError('no-entity', `${path} must be a living entity of this world, not ${describe(eid)}.`)
  }
  if ((eid as number) > capacity) throw worldFull(capacity)
  return eid as number
}

/** Throws unless the entity has at least one of the named components. */
export function checkHas(world: BaseWorld, eid: unknown, path: string, ...names: (keyof typeof Has)[]): number {
  const has = storeOf(world).has[checkEntity(world, eid, path)]
  for (let i = 0; i < names.length; i++) if (has & Has[names[i]]) return eid as number
  throw new GlomeError('missing-component', `${path} (entity ${eid}) needs a ${names.join(' or a ')}.`)
}

export function checkHasTransform(world: BaseWorld, eid: unknown, path: string): number {
  return checkHas(world, eid, path, 'Transform3D', 'Transform4D')
}
