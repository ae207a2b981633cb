// A grid of tesseracts, each with its own 4D spin.
import { gridOf } from './grid.js'

// Each turns in two planes that share no axis. Those commute, so four-js's six angles can give the same motion.
const PLANE_PAIRS = [
  ['xw', 'yz'],
  ['yw', 'xz'],
  ['zw', 'xy'],
]

export function tesseracts(count, options) {
  const { view, positionAt, colorAt } = gridOf(count, { width: 1000, height: 800, spacing: 2.4, columnsPerRow: 1.25 })
  const items = Array.from({ length: count }, (_, i) => {
    const [first, second] = PLANE_PAIRS[i % 3]
    const spin = { [first]: 0.3 + ((i * 0.618034) % 1), [second]: 2 * ((i * 0.414214) % 1) - 1 }
    return { position: positionAt(i), spin, color: colorAt(i) }
  })
  return { wPerspective: 0, section: false, sectionAt: 0.2, ...options, ...view, items }
}
