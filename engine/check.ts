// Validation of values from users. Each check returns the value, or throws an error that names `path`.
import { GlomeError } from './errors.js'

export type Check<T> = (value: unknown, path: string) => T

export function isList(value: unknown): value is ArrayLike<unknown> {
  return Array.isArray(value) || (ArrayBuffer.isView(value) && 'length' in value)
}

/** A short form of any value, for a message. */
export function describe(value: unknown, nested = false): string {
  if (typeof value === 'string') return JSON.stringify(value.slice(0, 40))
  if (isList(value)) {
    if (nested || value.length > 8) return `a list of ${value.length}`
    return `[${Array.from(value, (item) => describe(item, true)).join(', ')}]`
  }
  if (typeof value === 'function') return 'a function'
  return typeof value === 'object' && value ? 'an object' : String(value)
}

export function invalid(path: string, expected: string, value: unknown): GlomeError {
  return new GlomeError('invalid-value', `${path} must be ${expected}, not ${describe(value)}.`)
}

export function numberWhere(expected: string, holds: (value: number) => boolean): Check<number> {
  return (value, path) => {
    if (typeof value !== 'number' || !holds(value)) throw invalid(path, expected, value)
    return value
  }
}

export const finite = numberWhere('a finite number', Number.isFinite)
export const positive = numberWhere('a finite number above 0', (n) => n > 0 && n < Infinity)
export const nonNegative = numberWhere('a finite number, 0 or more', (n) => n >= 0 && n < Infinity)
export const fraction = numberWhere('a number from 0 to 1', (n) => n >= 0 && n <= 1)

export function integerIn(min: number, max: number): Check<number> {
  return numberWhere(`a whole number from ${min} to ${max}`, (n) => Number.isInteger(n) && n >= min && n <= max)
}

export function boolean(value: unknown, path: string): boolean {
  if (typeof value !== 'boolean') throw invalid(path, 'true or false', value)
  return value
}

export function text(value: unknown, path: string): string {
  if (typeof value !== 'string') throw invalid(path, 'a string', value)
  return value
}

export function callback<Value>(value: unknown, path: string): (value: Value) => void {
  if (typeof value !== 'function') throw invalid(path, 'a function', value)
  return value as (value: Value) => void
}

export function oneOf<const T>(choices: readonly T[]): Check<T> {
  return (value, path) => {
    if (choices.includes(value as T)) return value as T
    throw invalid(path, `one of ${choices.map((choice) => describe(choice)).join(', ')}`, value)
  }
}

export function orNull<T>(check: Check<T>): Check<T | null> {
  return (value, path) => (value === null ? null : check(value, path))
}

/** A list of finite numbers with one of the given lengths, copied. */
export function vectorOf(...lengths: number[]): Check<number[]> {
  return (value, path) => {
    if (isList(value) && lengths.includes(value.length)) {
      let count = 0
      while (count < value.length && Number.isFinite(value[count])) count++
      if (count === value.length) return (Array.isArray(value) ? value.slice() : Array.from(value)) as number[]
    }
    throw invalid(path, `${lengths.join(' or ')} finite numbers`, value)
  }
}

const threeOrFour = vectorOf(3, 4)

/** xyz or xyzw, as xyzw. */
export function point(value: unknown, path: string): number[] {
  const xyzw = threeOrFour(value, path)
  xyzw[3] ??= 0
  return xyzw
}

export function nonZero(check: Check<number[]>): Check<number[]> {
  return (value, path) => {
    const vector = check(value, path)
    if (!(vector.reduce((sum, part) => sum + part * part, 0) > 0))
      throw invalid(path, 'a vector that is not zero', value)
    return vector
  }
}

/** rgb or rgba from 0 to 1, as rgba. */
export function color(value: unknown, path: string): number[] {
  const rgba = threeOrFour(value, path)
  if (rgba.some((channel) => channel < 0 || channel > 1)) throw invalid(path, 'rgb or rgba from 0 to 1', value)
  return rgba.length === 4 ? rgba : [rgba[0], rgba[1], rgba[2], 1]
}

export function record(value: unknown, path: string): Record<string, unknown> {
  if (typeof value !== 'object' || !value || isList(value)) throw invalid(path, 'an object', value)
  return value as Record<string, unknown>
}

export function unknownKey(path: string, key: string, known: readonly string[]): GlomeError {
  return new GlomeError('unknown-key', `${path} has no key ${describe(key)}. Its keys are: ${known.join(', ')}.`)
}

/** An object whose keys each pass their own check. Keys that are undefined are left out. */
export function fields<T>(value: unknown, path: string, checks: { [K in keyof T]: Check<T[K]> }): Partial<T> {
  const given = record(value, path)
  const checked: Partial<T> = {}
  for (const key of Object.keys(given) as (keyof T & string)[]) {
    if (!Object.hasOwn(checks, key)) throw unknownKey(path, key, Object.keys(checks))
    if (given[key] !== undefined) checked[key] = checks[key](given[key], `${path}.${key}`)
  }
  return checked
}
