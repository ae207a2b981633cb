// The queries' checks. They throw what `vectorOf` and `fields` do, but write into objects that are kept.
import { ALL_LAYERS, checkLayers } from '../../components/mesh.js'
import { boolean, invalid, isList, record, unknownKey } from '../../engine/check.js'
import { checkSide } from '../coordinates.js'
import type { Hit } from './hit.js'

export function readVector(out: Float64Array, value: unknown, path: string): void {
  let count = 0
  if (isList(value) && value.length === out.length) {
    for (; count < out.length && Number.isFinite(value[count]); count++) out[count] = value[count] as number
  }
  if (count < out.length) throw invalid(path, `${out.length} finite numbers`, value)
}

function checkRoom(value: unknown, path: string): void {
  if (value !== undefined && !(isList(value) && value.length === 4))
    throw invalid(path, 'a list of 4, or absent', value)
}

/** The options of all three queries, with their defaults. */
export class Options {
  current = false
  out: Partial<Hit> | undefined = undefined
  maxDistance = Infinity
  layers = ALL_LAYERS
  includeInvisible = false
  eye: 'left' | 'right' | undefined = undefined

  /** `known` are the keys that the query takes. */
  read(value: unknown, known: readonly (keyof Options)[]): void {
    this.current = this.includeInvisible = false
    this.out = this.eye = undefined
    this.maxDistance = Infinity
    this.layers = ALL_LAYERS
    if (value === undefined) return
    const given = record(value, 'options')
    for (const key in given) {
      if (!Object.hasOwn(given, key)) continue
      if (!known.includes(key as keyof Options)) throw unknownKey('options', key, known)
      // Reading by a computed key would box the number.
      if (key === 'maxDistance') this.readMaxDistance(given)
      else if (given[key] !== undefined) this.readOther(key, given[key])
    }
  }

  private readMaxDistance(given: Record<string, unknown>): void {
    if (typeof given.maxDistance === 'number' && given.maxDistance >= 0) this.maxDistance = given.maxDistance
    else if (given.maxDistance !== undefined) throw invalid('options.maxDistance', '0 or more', given.maxDistance)
  }

  private readOther(key: string, value: unknown): void {
    if (key === 'current') this.current = boolean(value, 'options.current')
    else if (key === 'layers') this.layers = checkLayers(value, 'options.layers')
    else if (key === 'includeInvisible') this.includeInvisible = boolean(value, 'options.includeInvisible')
    else if (key === 'eye') this.eye = checkSide(value, 'options.eye')
    else {
      this.out = record(value, 'options.out')
      checkRoom(this.out.point, 'options.out.point')
      checkRoom(this.out.normal, 'options.out.normal')
    }
  }
}
