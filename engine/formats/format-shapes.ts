import { invalid, oneOf } from '../check.js'
import { checkShape, type Shape } from '../geometry/shape.js'
import { MAX_MAGNITUDE } from './scanner.js'
import { hobjRows } from './write-hobj.js'
import { offRows } from './write-off.js'

/** The text of a file that `parseShapes` reads back exactly, as far as the format holds what the shapes have. */
export function formatShapes(shapes: Shape | readonly Shape[], format: 'hobj' | '4off'): string {
  const list = Array.isArray(shapes)
    ? Array.from(shapes, (shape, i) => checkWritable(shape, `shapes[${i}]`))
    : [checkWritable(shapes, 'shapes')]
  if (list.length === 0) throw invalid('shapes', 'one or more shapes', shapes)
  const rows = oneOf(['hobj', '4off'])(format, 'format') === 'hobj' ? hobjRows(list) : offRows(list)
  return `${rows.join('\n')}\n`
}

/** Refuses what the readers would, so that no file is written that cannot be opened. */
function checkWritable(value: unknown, path: string): Shape {
  const shape = checkShape(value, path)
  if (shape.counts.vertices === 0) throw invalid(`${path}.counts.vertices`, '1 or more', 0)
  const huge = shape.positions.find((coordinate) => !(Math.abs(coordinate) <= MAX_MAGNITUDE))
  if (huge !== undefined) throw invalid(`${path}.positions`, 'numbers within 3.4e38', huge)
  return shape
}
