import { fileError } from './file-error.js'

const MAX_MEGABYTES = 256

/** Each shape costs about a kilobyte however small it is, so the file's size alone does not bound memory. */
export const MAX_SHAPES = 100_000

/** The largest 32-bit float. Anything larger would reach the GPU as Infinity. */
export const MAX_MAGNITUDE = 3.4028234663852886e38

/** `size` is in bytes, or in characters for text that is already decoded. */
export function checkSize(file: string, size: number): void {
  if (size > MAX_MEGABYTES * 2 ** 20) {
    const cause = `the file is over the limit of ${MAX_MEGABYTES} MB`
    throw fileError('too-large', file, null, cause, 'Split it, or save it with fewer decimals')
  }
}
