import { addComponent, addEntity, removeEntity, setComponent } from 'bitecs'
import { boolean, integerIn, record, unknownKey } from '../engine/check.js'
import { GlomeError } from '../engine/errors.js'
import type { CameraInit } from './camera.js'
import { checkValues, type Values } from './component.js'
import type { FlyInit } from './fly.js'
import { DEFINITIONS } from './install.js'
import type { LightInit } from './light.js'
import type { MeshInit } from './mesh.js'
import type { OrbitInit } from './orbit.js'
import type { SpinInit } from './spin.js'
import type { StereoInit } from './stereo.js'
import type { TrackballInit } from './trackball.js'
import type { Transform3DInit } from './transform-3d.js'
import type { Transform4DInit } from './transform-4d.js'
import { checkParent, link } from './tree.js'
import { storeOf, type World, worldFull } from './world.js'

/** An entity that is given any of these, but no transform, gets a Transform4D. */
export interface EntityInit {
  transform3D?: Transform3DInit
  transform4D?: Transform4DInit
  mesh?: MeshInit
  camera?: CameraInit
  stereo?: StereoInit
  light?: LightInit
  spin?: SpinInit
  trackball?: TrackballInit
  orbit?: OrbitInit
  fly?: FlyInit
  /** An entity with a transform. Change it later with `setParent`. */
  parent?: number | null
  /** Freezes the entity's transform and mesh until `refresh`. Its ancestors must be static too. */
  static?: boolean
}

const KEYS = ['parent', ...DEFINITIONS.map((definition) => definition.key)]
const checkId = integerIn(0, Number.MAX_SAFE_INTEGER)

/** Adds an entity and returns its id. If anything in `init` is wrong, it throws and the world is as it was. */
export function spawn(world: World, init: EntityInit = {}): number {
  const store = storeOf(world)
  const given = record(init, 'init')
  let needsPlace = false
  for (const key in given) {
    if (!KEYS.includes(key)) throw unknownKey('init', key, KEYS)
    if (given[key]) needsPlace = true
  }
  const isStatic = boolean(given.static ?? false, 'static')
  const parent = (given.parent ?? null) === null ? 0 : checkParent(world, given.parent, isStatic)
  const checked = DEFINITIONS.map((definition): Values | null => {
    const { key, name } = definition
    if (name === 'Static') return isStatic ? {} : null
    if (given[key] && definition.needsCamera && !given.camera) {
      throw new GlomeError('missing-component', `${key} works on a camera. Add camera: {} beside it.`)
    }
    if (given[key] !== undefined) return checkValues(definition, given[key], world.components[name] as Values, 0)
    return name === 'Transform4D' && needsPlace && !given.transform3D ? {} : null
  })

  const eid = addEntity(world)
  if (eid > store.capacity) {
    removeEntity(world, eid)
    throw worldFull(store.capacity)
  }
  try {
    for (let i = 0; i < checked.length; i++) {
      const component = world.components[DEFINITIONS[i].name]
      store.incoming = checked[i]
      if (!checked[i] || addComponent(world, eid, component)) continue
      // One of the game's observers has added it already, with its defaults.
      store.incoming = null
      setComponent(world, eid, component, checked[i])
    }
    if (parent) link(world, eid, parent)
  } catch (error) {
    store.incoming = null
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
