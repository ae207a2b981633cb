// Gives a world a component's columns, and makes plain bitecs calls default, validate and clear them.
import {
  addComponent,
  entityExists,
  hasComponent,
  observe,
  onAdd,
  onRemove,
  onSet,
  removeComponent,
  setComponent,
} from 'bitecs'
import { type Check, fields } from '../engine/check.js'
import { GlomeError } from '../engine/errors.js'
import { onAddFinished } from './bitecs-internals.js'
import type { ComponentDefinition, Values } from './define-component.js'
import { worldFull } from './entity-checks.js'
import { storeOf, touch } from './store.js'
import { type BaseWorld, perWorld } from './world.js'

/** A component as one world has it. Entity 0 never exists, so slot 0 of every column holds the default. */
export interface Installed {
  definition: ComponentDefinition
  columns: Values
  isTag: boolean
  /** Returns the checked values. Fields that are not given count as they are at `eid`. */
  check(init: unknown, eid: number): Values
  /** Adds the component with checked values, which are in place before any observer runs. */
  add(eid: number, values: Values): void
}

/** By key, in the order that `spawn` adds them. */
export const installedIn = perWorld(() => new Map<string, Installed>())

/** The world's columns for a component that only an extension gives. */
export function columnsOf<Columns>(world: BaseWorld, definition: ComponentDefinition<string, Columns>): Columns {
  const installed = installedIn(world).get(definition.key)
  if (installed?.definition === definition) return installed.columns as Columns
  storeOf(world)
  throw new GlomeError(
    'missing-extension',
    `This world has no ${definition.name}. Add its extension to the use option.`,
  )
}

export function installComponent(world: BaseWorld, definition: ComponentDefinition): void {
  const store = storeOf(world)
  const { capacity } = store
  const { bit = 0, checkTogether, afterWrite, watch } = definition.options
  const columns: Values = {}
  const checks: Record<string, Check<unknown>> = {}
  /** 1 from when an entity's slots are filled until it loses the component. */
  const filled = new Uint8Array(capacity + 1)
  /** The entity that bitecs is adding the component to. */
  let adding = 0

  // These come first, so that other observers find the columns ready.
  observe(world, onAdd(columns), (eid) => {
    if (eid > capacity) {
      // A throw alone would leave it half added.
      removeComponent(world, eid, columns)
      throw worldFull(capacity)
    }
    if (!filled[eid]) fill(eid, null)
    if (bit) touch(store, eid, bit, 0)
    adding = eid
  })
  onAddFinished(columns, () => {
    adding = 0
  })
  observe(world, onSet(columns), (eid, init) => {
    try {
      write(eid, check(init, eid), false)
    } catch (error) {
      if (adding === eid) removeComponent(world, eid, columns)
      throw error
    }
  })
  observe(world, onRemove(columns), (eid) => {
    if (eid > capacity) return
    filled[eid] = 0
    if (bit) touch(store, eid, 0, bit)
    for (const { column } of parts) if (Array.isArray(column)) column[eid] = undefined
  })

  const parts = Object.entries(definition.fields).map(([name, field]) => {
    columns[name] = field.create(capacity + 1, world, columns)
    checks[name] = (value, path) => field.check(value, path, world)
    return { name, write: field.write, column: columns[name], fallback: field.fallback() }
  })

  function check(init: unknown, eid: number): Values {
    const values = fields(init, definition.key, checks)
    checkTogether?.(values, columns, eid)
    return values
  }

  function write(eid: number, values: Values | null, defaults: boolean): void {
    for (const { name, write, column, fallback } of parts) {
      if (values?.[name] !== undefined) write(column, eid, values[name])
      else if (defaults) write(column, eid, fallback)
    }
    afterWrite?.(columns, eid)
  }

  function fill(eid: number, values: Values | null): void {
    write(eid, values, true)
    filled[eid] = 1
  }

  function add(eid: number, values: Values): void {
    // While `spawn` adds an entity's components, one of the game's observers may add this one, or remove the entity.
    if (hasComponent(world, eid, columns) || !entityExists(world, eid)) setComponent(world, eid, columns, values)
    else {
      fill(eid, values)
      addComponent(world, eid, columns)
    }
  }

  write(0, null, true)
  Object.assign(world.components, { [definition.name]: columns })
  installedIn(world).set(definition.key, { definition, columns, isTag: parts.length === 0, check, add })
  watch?.(world, columns)
}
