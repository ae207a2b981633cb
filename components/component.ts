// How a component is declared: each field has a check, a default and a kind of column.
import { boolean, type Check, fields, invalid, orNull } from '../engine/check.js'

/** Bits in `store.has`, which systems read where bitecs's `hasComponent` would be too slow. */
export const Has = {
  Transform3D: 1,
  Transform4D: 2,
  Mesh: 4,
  Camera: 8,
  Spin: 16,
  Static: 32,
  Trackball: 64,
  Orbit: 128,
  Fly: 256,
  Stereo: 512,
  Light: 1024,
} as const

/** One more bit of `store.has`: the entity has a parent or a child. It saves each step two reads an entity. */
export const HAS_RELATIVES = 2048

export interface Field<Column> {
  check: Check<unknown>
  /** Called once for each world, so that worlds share no objects. */
  fallback(): unknown
  create(ids: number): Column
  write(column: Column, eid: number, value: unknown): void
}

export type Values = Record<string, unknown>

/** Entity 0 never exists, so slot 0 of every column holds the default. */
export interface Definition<Columns = Values> {
  name: keyof typeof Has
  /** Its key in `spawn`. */
  key: string
  /** It does nothing without a Camera, so `spawn` refuses it alone. */
  needsCamera?: boolean
  fields: { [K in keyof Columns]: Field<Columns[K]> }
  /** Throws if valid fields make no sense together. Fields that are not given have the values at `eid`. */
  checkTogether?(values: Values, columns: Columns, eid: number): void
  afterWrite?(columns: Columns, eid: number): void
}

export function checkValues(definition: Definition, init: unknown, columns: Values, eid: number): Values {
  const checks: Record<string, Check<unknown>> = checksOf.get(definition) ?? {}
  if (!checksOf.has(definition)) {
    for (const [name, field] of Object.entries(definition.fields)) checks[name] = field.check
    checksOf.set(definition, checks)
  }
  const values = fields(init, definition.key, checks)
  definition.checkTogether?.(values, columns, eid)
  return values
}

const checksOf = new WeakMap<Definition, Record<string, Check<unknown>>>()

type NumberColumn = Float64Array | Float32Array | Uint16Array | Uint8Array

/** One number for each entity or, if the default is a list, that many. */
export function numeric<Column extends NumberColumn>(
  Type: new (length: number) => Column,
  check: Check<unknown>,
  fallback: number | number[],
): Field<Column> {
  const size = Array.isArray(fallback) ? fallback.length : 1
  return {
    check,
    fallback: () => fallback,
    create: (ids) => new Type(ids * size),
    write(column, eid, value) {
      if (size === 1) column[eid] = Number(value)
      else for (let i = 0; i < size; i++) column[eid * size + i] = (value as number[])[i]
    },
  }
}

/** True or false in `spawn`; 1 or 0 in the column. */
export function flag(fallback: boolean): Field<Uint8Array> {
  return numeric(Uint8Array, boolean, Number(fallback))
}

/**
 * An object or a string for each entity, in a plain array. It is cleared when the component is removed.
 * A `dense` one takes its full size at once, which keeps it quick for a component that most entities have.
 */
export function reference<T>(check: Check<T>, fallback: () => T | undefined, dense = false): Field<T[]> {
  return {
    check,
    fallback,
    create: (ids) => (dense ? new Array(ids) : []),
    write(column, eid, value) {
      column[eid] = value as T
    },
  }
}

/** What `follow` last wrote. A column that holds anything else has been set, through `spawn` or directly. */
const followed = new WeakMap<Float64Array, Float64Array>()

/** A length that follows the camera's focus until it is set. Setting it to null makes it follow again. */
export function following(check: Check<number>): Field<Float64Array> {
  return {
    check: orNull(check),
    fallback: () => null,
    create(ids) {
      const column = new Float64Array(ids)
      followed.set(column, new Float64Array(ids))
      return column
    },
    write(column, eid, value) {
      column[eid] = (value as number | null) ?? 0
      lastFollowed(column)[eid] = value === null ? 0 : Number.NaN
    },
  }
}

function lastFollowed(column: Float64Array): Float64Array {
  return followed.get(column) as Float64Array
}

export function isFollowing(column: Float64Array, eid: number): boolean {
  return column[eid] === lastFollowed(column)[eid]
}

/** Keeps `column` at `factor` times `leader`, unless it has been set. */
export function follow(column: Float64Array, leader: Float64Array, factor: number, eid: number): void {
  // A NaN never equals itself, so following one would look like being set for ever.
  if (!isFollowing(column, eid) || Number.isNaN(leader[eid])) return
  column[eid] = leader[eid] * factor
  lastFollowed(column)[eid] = column[eid]
}

/** Throws if a pair of limits would end up the wrong way round. */
export function checkOrder<Key extends string>(
  path: string,
  low: Key,
  high: Key,
  values: Partial<Record<Key, number>>,
  columns: Record<Key, Float64Array>,
  eid: number,
): void {
  const least = values[low] ?? columns[low][eid]
  const most = values[high] ?? columns[high][eid]
  if (most < least) throw invalid(`${path}.${high}`, `at least ${low}, which is ${least}`, most)
}
