// Colours in OFF and OBJ, whose scale (0..1 or 0..255) is known only once all of them are read.
import { Growable } from './growable.js'
import type { NumberRow } from './number-row.js'
import type { Scanner } from './scanner.js'

/** The colours of one kind of row. Rows with none are white, and a missing alpha is opaque. */
export class ColorColumn {
  /** Some channel is above 1, so the scale of whole numbers is 0..255. */
  exceedsOne = false
  /** Channels that must not be scaled (defaults, palette colours and decimals) are kept negated. */
  private readonly channels = new Growable(Float32Array)
  private readonly scanner: Scanner

  constructor(scanner: Scanner) {
    this.scanner = scanner
  }

  /** Colours `row` with `count` of the numbers, starting at `from`: none, a palette index, rgb or rgba. */
  set(row: number, numbers: NumberRow, from: number, count: number): void {
    if (count === 0) return
    const { channels, scanner } = this
    if (count === 2 || count > 4) {
      const mend = 'Write rgb, rgba or one palette index, and check the count that starts a face or a cell'
      throw scanner.wrongCount('a colour needs 1, 3 or 4 numbers', count, mend)
    }
    channels.padTo(row * 4, -1)
    if (count === 1) {
      this.pushFromPalette(numbers.at(from))
      return
    }
    let largest = 0
    let decimalRgb = false
    for (let i = from; i < from + count; i++) {
      const channel = numbers.at(i)
      if (channel < 0 || channel > 255) {
        throw scanner.error('bad-file', `the colour value ${channel} is out of range`, 'Use 0 to 1, or 0 to 255')
      }
      largest = Math.max(largest, channel)
      decimalRgb ||= i < from + 3 && numbers.isDecimal(i)
    }
    if (largest > 1) this.exceedsOne = true
    const decimalAlpha = count === 4 && numbers.isDecimal(from + 3) && numbers.at(from + 3) <= 1
    const unit = largest <= 1 && (decimalRgb || decimalAlpha)
    // Subtracting from 0 never gives -0.
    for (let i = from; i < from + 3; i++) channels.push(unit ? 0 - numbers.at(i) : numbers.at(i))
    // CSS writes bytes with an alpha from 0 to 1, as in `255 0 0 0.5`.
    const unitAlpha = unit || (decimalAlpha && !decimalRgb)
    if (count === 4) channels.push(unitAlpha ? 0 - numbers.at(from + 3) : numbers.at(from + 3))
  }

  /** rgba from 0 to 1 for each of `rows`, or null if none had a colour. */
  take(rows: number, bytes: boolean): Float32Array | null {
    if (this.channels.length === 0) return null
    this.channels.padTo(rows * 4, -1)
    const colors = this.channels.take()
    const scale = bytes ? 255 : 1
    for (let i = 0; i < colors.length; i++) colors[i] = colors[i] < 0 ? -colors[i] : colors[i] / scale
    return colors
  }

  /** The palette is not in the file. Hues a golden angle apart keep neighbouring indices distinct. */
  private pushFromPalette(index: number): void {
    if (!Number.isInteger(index) || index < 0) {
      throw this.scanner.error('bad-file', `${index} is not a palette index`, 'Write a whole number, or rgb')
    }
    const hue = index * Math.PI * (3 - Math.sqrt(5))
    for (let i = 0; i < 3; i++) this.channels.push(-(0.6 + 0.35 * Math.cos(hue - (i * 2 * Math.PI) / 3)))
  }
}
