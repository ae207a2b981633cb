// Hands a file's text to the reader of its format.
import type { Shape } from '../geometry/shape.js'
import { detectFormat, refuseNonMesh } from './detect-format.js'
import { readHobj } from './hobj.js'
import { readJson } from './json.js'
import { checkSize } from './limits.js'
import { readObj } from './obj.js'
import { readOff } from './off.js'
import type { ReadOptions } from './read-options.js'
import { Scanner } from './scanner.js'

/** Yields the fraction read so far, every few milliseconds. */
export function* readText(text: string, options: ReadOptions): Generator<number, Shape[], void> {
  const { name = '<text>', format, indexBase } = options
  checkSize(name, text.length)
  refuseNonMesh(text, name)
  const scanner = new Scanner(text, name)
  const reading = {
    hobj: () => readHobj(scanner, indexBase),
    json: () => readJson(scanner),
    obj: () => readObj(scanner, format === 'obj'),
    off: () => readOff(scanner),
  }[format ?? detectFormat(text, name)]()
  let furthest = 0
  for (let step = reading.next(); ; step = reading.next()) {
    if (step.done) return step.value
    // A reader may go back to try another layout.
    furthest = Math.max(furthest, 1 - scanner.remaining / text.length)
    yield furthest
  }
}
