// Gives a world its columns, and makes plain bitecs calls default, validate and clear them.
import { observe, onAdd, onRemove, onSet, removeComponent } from 'bitecs'
import { camera } from './camera.js'
import { checkValues, type Definition, Has, type Values } from './component.js'
import { fly } from './fly.js'
import { light } from './light.js'
import { mesh } from './mesh.js'
import { orbit } from './orbit.js'
import { spin } from './spin.js'
import { staticTag, watchStatics } from './static.js'
import { stereo } from './stereo.js'
import { trackball } from './trackball.js'
import { transform3D } from './transform-3d.js'
import { transform4D } from './transform-4d.js'
import { watchTree } from './tree.js'
import { createStore, type Store, type World, worldFull } from './world.js'

/** In the order that `spawn` adds them. Static is first, so that a static entity never joins a moving query. */
export const DEFINITIONS = [
  staticTag,
  transform3D,
  transform4D,
  mesh,
  camera,
  stereo,
  light,
  spin,
  trackball,
  orbit,
  fly,
] as unknown as Definition[]

/** bitecs reads this property of a component as the last act of adding it. */
const READ_AFTER_ADDING = Symbol.for('bitecs-isPairComponent')

function install(world: World, store: Store, definition: Definition): object {
  const bit = Has[definition.name]
  const fields = Object.entries(definition.fields).map(([name, field]) => ({
    name,
    write: field.write,
    column: field.create(store.capacity + 1),
    fallback: field.fallback(),
  }))
  const columns = Object.fromEntries(fields.map(({ name, column }) => [name, column]))
  /** The entity that is being given the component, from bitecs's add hook until the end of that call. */
  let adding = 0
  Object.defineProperty(columns, READ_AFTER_ADDING, {
    get() {
      adding = 0
    },
  })

  function write(eid: number, values: Values | null, defaults: boolean): void {
    for (const { name, write, column, fallback } of fields) {
      if (values?.[name] !== undefined) write(column, eid, values[name])
      else if (defaults) write(column, eid, fallback)
    }
    definition.afterWrite?.(columns, eid)
  }

  write(0, null, true)
  observe(world, onAdd(columns), (eid) => {
    if (eid > store.capacity) {
      // A throw alone would leave it half added.
      removeComponent(world, eid, columns)
      throw worldFull(store.capacity)
    }
    write(eid, store.incoming, true)
    store.incoming = null
    store.has[eid] |= bit
    adding = eid
  })
  observe(world, onSet(columns), (eid, init) => {
    try {
      write(eid, checkValues(definition, init, columns, eid), false)
    } catch (error) {
      if (adding === eid) removeComponent(world, eid, columns)
      throw error
    }
  })
  observe(world, onRemove(columns), (eid) => {
    if (eid > store.capacity) return
    store.has[eid] &= ~bit
    for (const { column } of fields) if (Array.isArray(column)) column[eid] = undefined
  })
  return columns
}

export function installComponents(world: World, capacity: number): void {
  const store = createStore(world, capacity)
  for (const definition of DEFINITIONS) {
    Object.assign(world.components, { [definition.name]: install(world, store, definition) })
  }
  watchTree(world, store)
  watchStatics(world, store)
}
