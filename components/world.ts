// What a Glome world is made of, and how systems reach the parts that users do not see.
import { entityExists, Or, type QueryTerm, registerQuery } from 'bitecs'
import { describe, invalid } from '../engine/check.js'
import { GlomeError } from '../engine/errors.js'
import type { Frame } from '../engine/frame.js'
import type { Input } from '../engine/input/input.js'
import type { CameraColumns } from './camera.js'
import { Has, type Values } from './component.js'
import type { FlyColumns } from './fly.js'
import type { LightColumns } from './light.js'
import type { MeshColumns } from './mesh.js'
import type { OrbitColumns } from './orbit.js'
import type { SpinColumns } from './spin.js'
import type { StereoColumns } from './stereo.js'
import type { TrackballColumns } from './trackball.js'
import type { Transform3DColumns } from './transform-3d.js'
import type { Transform4DColumns } from './transform-4d.js'

/** Columns indexed by entity id. Write them directly: there is no dirty flag. */
export interface Components {
  readonly Transform3D: Transform3DColumns
  readonly Transform4D: Transform4DColumns
  readonly Mesh: MeshColumns
  readonly Camera: CameraColumns
  readonly Stereo: StereoColumns
  readonly Light: LightColumns
  readonly Spin: SpinColumns
  readonly Trackball: TrackballColumns
  readonly Orbit: OrbitColumns
  readonly Fly: FlyColumns
  /** A tag that freezes the entity until `refresh`. */
  readonly Static: object
}

/** A bitecs world. */
export interface World {
  readonly components: Components
  readonly input: Input
  readonly frame: Frame
}

export interface Store {
  /** The highest entity id. */
  capacity: number
  /** Bits of `Has`. */
  has: Uint16Array
  /** The tree, as linked lists, so that an edit never searches. 0 is no entity. */
  parent: Int32Array
  firstChild: Int32Array
  nextSibling: Int32Array
  previousSibling: Int32Array
  /** A tag on every entity that has been in the tree. It goes only when the entity does. */
  Linked: object
  /** Static entities to be placed and packed again in the next step. */
  stale: Set<number>
  /** What `spawn` has checked, for the component that it is adding right now. */
  incoming: Values | null
}

const stores = new WeakMap<World, Store>()

export function createStore(world: World, capacity: number): Store {
  const ids = (): Int32Array => new Int32Array(capacity + 1)
  const store: Store = {
    capacity,
    has: new Uint16Array(capacity + 1),
    parent: ids(),
    firstChild: ids(),
    nextSibling: ids(),
    previousSibling: ids(),
    Linked: {},
    stale: new Set(),
    incoming: null,
  }
  stores.set(world, store)
  return store
}

export function storeOf(world: World): Store {
  const store = stores.get(world)
  if (!store) throw invalid('world', "a world from Glome's createWorld, or an engine's world", world)
  return store
}

/** State that a system keeps for each world, made on first use. */
export function perWorld<State>(create: (world: World) => State): (world: World) => State {
  const states = new WeakMap<World, State>()
  return (world) => {
    let state = states.get(world)
    if (state === undefined) {
      state = create(world)
      states.set(world, state)
    }
    return state
  }
}

/** The live result of a query, kept because `query()` allocates. Call `commitRemovals` before reading it. */
export function keptQuery(terms: (components: Components, world: World) => QueryTerm[]): (world: World) => number[] {
  return perWorld((world) => registerQuery(world, terms(world.components, world)).dense as number[])
}

/** Matches every entity that has a place in the world. */
export function anyPlace(world: World): QueryTerm {
  const { Transform3D, Transform4D, Mesh, Camera, Light } = world.components
  return Or(Transform3D, Transform4D, Mesh, Camera, Light, storeOf(world).Linked)
}

export function worldFull(capacity: number): GlomeError {
  return new GlomeError('world-full', `The world holds entity ids up to ${capacity}. Create it with a larger capacity.`)
}

export function checkEntity(world: World, eid: unknown, path: string): number {
  const { capacity } = storeOf(world)
  if (!Number.isInteger(eid) || !entityExists(world, eid as number)) {
    throw new GlomeError('no-entity', `${path} must be a living entity of this world, not ${describe(eid)}.`)
  }
  if ((eid as number) > capacity) throw worldFull(capacity)
  return eid as number
}

/** Throws unless the entity has at least one of the named components. */
export function checkHas(world: World, eid: unknown, path: string, ...names: (keyof typeof Has)[]): number {
  const has = storeOf(world).has[checkEntity(world, eid, path)]
  for (let i = 0; i < names.length; i++) if (has & Has[names[i]]) return eid as number
  throw new GlomeError('missing-component', `${path} (entity ${eid}) needs a ${names.join(' or a ')}.`)
}

export function checkHasTransform(world: World, eid: unknown, path: string): number {
  return checkHas(world, eid, path, 'Transform3D', 'Transform4D')
}
