import { fileError } from './file-error.js'
import type { Scanner } from './scanner.js'

const MAX_MEGABYTES = 256

/** Each shape costs about a kilobyte however small it is, so the file's size alone does not bound memory. */
const MAX_SHAPES = 100_000

/** `size` is in bytes, or in characters for text that is already decoded. */
export function checkSize(file: string, size: number): void {
  if (size > MAX_MEGABYTES * 2 ** 20) {
    const cause = `the file is over the limit of ${MAX_MEGABYTES} MB`
    throw fileError('too-large', file, null, cause, 'Split it, or save it with fewer decimals')
  }
}

/** Call it before adding a shape to the `shapes` so far. */
export function checkRoom(scanner: Scanner, shapes: number, line: number = scanner.line): void {
  if (shapes < MAX_SHAPES) return
  const cause = `the file is over the limit of ${MAX_SHAPES} objects`
  throw scanner.error('too-large', cause, 'Merge objects, or split the file', line)
}
