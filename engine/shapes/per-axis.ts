import { type Check, invalid, isList, positive } from '../check.js'

/** `count` values that each pass `check`, or one that stands for them all. */
export function oneOrEach<T>(count: number, check: Check<T>, expected: string): Check<T[]> {
  return (value, path) => {
    if (typeof value === 'number' || typeof value === 'boolean') return new Array<T>(count).fill(check(value, path))
    if (!isList(value) || value.length !== count) throw invalid(path, expected, value)
    return Array.from(value, (item, i) => check(item, `${path}[${i}]`))
  }
}

/** A length along each of `count` axes. */
export function lengthsOf(count: number): Check<number[]> {
  return oneOrEach(count, positive, `one number or ${count}, each above 0`)
}
