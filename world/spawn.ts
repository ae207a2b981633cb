import { addEntity, removeEntity } from 'bitecs'
import type { EntityInit, World } from '../components/core.js'
import { preferIdsUpTo } from '../ecs/bitecs-internals.js'
import type { Values } from '../ecs/define-component.js'
import { worldFull } from '../ecs/entity-checks.js'
import { installedIn } from '../ecs/install.js'
import { storeOf } from '../ecs/store.js'
import { checkParent, link } from '../ecs/tree.js'
import { boolean, integerIn, record, unknownKey } from '../engine/check.js'
import { GlomeError } from '../engine/errors.js'

const checkId = integerIn(0, Number.MAX_SAFE_INTEGER)

/** The checked values for each key that is given, and for the Transform4D if one is needed. */
function checkInit(world: World, given: Values, hasParent: boolean): Map<string, Values> {
  const installed = installedIn(world)
  const checked = new Map<string, Values>()
  let needsTransform = hasParent
  for (const key in given) {
    const component = installed.get(key)
    let init = given[key]
    if (!component) {
      if (key === 'parent') continue
      const error = unknownKey('init', key, ['parent', ...installed.keys()])
      error.message += " Other keys come from extensions, through the world's use option."
      throw error
    }
    if (component.isTag && typeof (init ?? false) !== 'object') init = boolean(init ?? false, key) ? {} : undefined
    if (init === undefined) continue
    const { beside, needsTransform: asks } = component.definition.options
    if (beside && init && !given[beside]) {
      throw new GlomeError('missing-component', `${key} works on a ${beside}. Add ${beside}: {} beside it.`)
    }
    if (asks) needsTransform = true
    checked.set(key, component.check(init, 0))
  }
  if (needsTransform && !given.transform3D && !given.transform4D) checked.set('transform4D', {})
  return checked
}

/** Adds an entity and returns its id. If anything in `init` is wrong, it throws and the world is as it was. */
export function spawn<Init extends EntityInit>(world: World & { readonly '~keys'?: Init }, init?: NoInfer<Init>): number
export function spawn(world: World, init: EntityInit = {}): number {
  const { capacity } = storeOf(world)
  const given = record(init, 'init')
  const hasParent = (given.parent ?? null) !== null
  const checked = checkInit(world, given, hasParent)
  const parent = hasParent ? checkParent(world, given.parent, checked.has('static')) : 0

  preferIdsUpTo(world, capacity)
  const eid = addEntity(world)
  try {
    if (eid > capacity) throw worldFull(capacity)
    for (const { definition, add } of installedIn(world).values()) {
      const values = checked.get(definition.key)
      if (values) add(eid, values)
    }
    if (parent) link(world, eid, parent)
  } catch (error) {
    removeEntity(world, eid)
    throw error
  }
  return eid
}

/** Removes an entity and all below it. One that is already gone is left at that. */
export function despawn(world: World, eid: number): void {
  storeOf(world)
  removeEntity(world, checkId(eid, 'eid'))
}
