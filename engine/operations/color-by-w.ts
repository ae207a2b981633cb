import { fields, invalid, vectorOf } from '../check.js'
import { checkShape, type Shape } from '../geometry/shape.js'
import type { Numbers } from '../math/types.js'
import { lerp } from '../math/vec4.js'
import { copyShape } from './copy-shape.js'
import { palette } from './palette.js'

export interface ColorByWOptions {
  /** rgb or rgba stops, evenly spaced from low w to high. Default blue, off-white, orange. */
  colors?: readonly Numbers[]
  /** The w of the first stop and of the last. By default, the shape's lowest and highest. */
  range?: Numbers
}

const COOL_TO_WARM: readonly number[][] = [
  [0.2, 0.5, 1, 1],
  [0.9, 0.88, 0.86, 1],
  [1, 0.45, 0.15, 1],
]

function risingPair(value: unknown, path: string): number[] {
  const pair = vectorOf(2)(value, path)
  if (pair[0] >= pair[1]) throw invalid(path, 'a lower w and then a higher one', value)
  return pair
}

/** The shape with each vertex coloured by its own w, which the entity's turning leaves alone. It replaces all colours. */
export function colorByW(shape: Shape, options: ColorByWOptions = {}): Shape {
  checkShape(shape, 'colorByW.shape')
  const { colors: stops = COOL_TO_WARM, range } = fields(options, 'colorByW', { colors: palette, range: risingPair })
  const ws = shape.positions.filter((_, i) => i % 4 === 3)
  const low = range?.[0] ?? ws.reduce((a, b) => Math.min(a, b), Infinity)
  const high = range?.[1] ?? ws.reduce((a, b) => Math.max(a, b), -Infinity)
  // Stretching the gradient over mere rounding would speckle a shape that is level in w.
  const level = !range && high - low <= shape.radius * 1e-12
  const colors = new Float32Array(shape.positions.length)
  ws.forEach((w, vertex) => {
    const along = (level ? 0.5 : Math.min(1, Math.max(0, (w - low) / (high - low)))) * (stops.length - 1)
    colors.set(lerp([0, 0, 0, 0], stops[Math.floor(along)], stops[Math.ceil(along)], along % 1), vertex * 4)
  })
  return copyShape(shape, { colors, faceColors: null, cellColors: null })
}
