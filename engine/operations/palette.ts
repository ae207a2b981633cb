import { color, invalid } from '../check.js'
import { rowsOf } from '../geometry/create-shape.js'

const MOST_COLORS = 4096

/** One or more colours, as rgba. */
export function palette(value: unknown, path: string): number[][] {
  if (!Array.isArray(value) || !value.length || value.length > MOST_COLORS) {
    throw invalid(path, `an array of 1 to ${MOST_COLORS} colours`, value)
  }
  return rowsOf(color)(value, path)
}
