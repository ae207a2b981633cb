import { invalid } from '../check.js'
import type { Shape } from '../geometry/shape.js'
import { detectFormat, refuseNonMesh } from './detect-format.js'
import { fileError } from './file-error.js'
import { readHobj } from './hobj.js'
import { checkSize } from './limits.js'
import { checkReadOptions, type ReadOptions } from './read-options.js'
import { Scanner } from './scanner.js'

export type { ReadOptions }

/** The shapes in a mesh file's text, one for each object, at the file's own size. The limit is 256 MB. */
export function parseShapes(text: string, options: ReadOptions = {}): Shape[] {
  if (typeof text !== 'string') throw invalid('text', "a file's content as a string (loadShapes takes a Blob)", text)
  const { name = '<text>', format: given, indexBase } = checkReadOptions(options)
  checkSize(name, text.length)
  refuseNonMesh(text, name)
  const format = given ?? detectFormat(text, name)
  if (format === 'hobj') return readHobj(new Scanner(text, name), indexBase)
  const cause = `Glome does not read the ${format.toUpperCase()} format`
  throw fileError('unsupported-format', name, null, cause, 'Convert the file to hobj, whose vertices are "v x y z w"')
}
