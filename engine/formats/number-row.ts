import { Growable } from './growable.js'
import type { Scanner } from './scanner.js'

export const CLOSE_BRACE = 125

/** The numbers of the row being read, and how each was written, which tells a colour's scale. */
export class NumberRow {
  private readonly values = new Growable(Float64Array)
  /** A bit for each of the first 32 numbers. No row with a colour is longer. */
  private points = 0
  private readonly scanner: Scanner
  private readonly closer: number | undefined

  /** `closer` is the char code of a bracket that ends a row as a line break does. */
  constructor(scanner: Scanner, closer?: number) {
    this.scanner = scanner
    this.closer = closer
  }

  get length(): number {
    return this.values.length
  }

  at(index: number): number {
    return this.values.at(index)
  }

  /** True of `1.0` and `5e-1`, and not of `1`. */
  isDecimal(index: number): boolean {
    return (this.points & (1 << index)) !== 0 || !Number.isInteger(this.at(index))
  }

  /** True if the scanner's row has another word. */
  more(): boolean {
    return this.scanner.more() && this.scanner.peek() !== this.closer
  }

  /** Takes what is left of the line, and returns how many numbers that was. */
  read(): number {
    this.values.length = this.points = 0
    while (this.more()) this.takeNumber()
    return this.length
  }

  /** Takes `count` numbers wherever the lines break, or as many as the file has. */
  readAcrossLines(count: number): void {
    this.values.length = this.points = 0
    while (this.length < count && this.scanner.nextRow()) this.takeNumber()
  }

  private takeNumber(): void {
    const value = this.scanner.number()
    if (this.scanner.hadPoint) this.points |= 1 << this.length
    this.values.push(value)
  }
}
