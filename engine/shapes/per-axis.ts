import { type Check, integerIn, invalid, isList, positive } from '../check.js'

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

/** Faces along u and v of a sheet. */
export function segmentPair(value: unknown, path: string): number[] {
  return oneOrEach(2, integerIn(1, 1024), 'one whole number or 2, each from 1 to 1024')(value, path)
}
