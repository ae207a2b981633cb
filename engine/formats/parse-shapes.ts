import { invalid } from '../check.js'
import type { Shape } from '../geometry/shape.js'
import { checkReadOptions, type ReadOptions } from './read-options.js'
import { readText } from './read-text.js'

export type { ReadOptions }

/** The shapes in a mesh file's text, one for each object, at the file's own size. The limit is 256 MB. */
export function parseShapes(text: string, options: ReadOptions = {}): Shape[] {
  if (typeof text !== 'string') throw invalid('text', "a file's content as a string (loadShapes takes a Blob)", text)
  const reading = readText(text, checkReadOptions(options))
  let step = reading.next()
  while (!step.done) step = reading.next()
  return step.value
}
