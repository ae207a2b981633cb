import { Growable } from './growable.js'
import type { Scanner } from './scanner.js'

/** One of OBJ's file-wide lists (`v`, `vt` or `vn`), and the checking of indices into it. */
export class ObjPool {
  count = 0
  readonly values = new Growable(Float64Array)
  /** Pairs of an index past the rows so far and its line, each index higher than the last. */
  private readonly ahead = new Growable(Float64Array)
  private highest = 0
  private readonly scanner: Scanner
  private readonly keyword: string

  constructor(scanner: Scanner, keyword: string) {
    this.scanner = scanner
    this.keyword = keyword
  }

  /** Takes the index under the cursor, and returns it counted from 0. */
  readIndex(): number {
    const { scanner, count } = this
    const index = scanner.integer()
    if (index <= 0) {
      if (index === 0 || index < -count) throw this.outOfRange(index, scanner.line)
      return count + index
    }
    if (index > count && index > this.highest) {
      this.highest = index
      this.ahead.push(index)
      this.ahead.push(scanner.line)
    }
    return index - 1
  }

  /** An index may name a row that comes later, so the last word on it waits for the end of the file. */
  checkIndices(): void {
    const { ahead } = this
    for (let i = 0; i < ahead.length; i += 2) {
      if (ahead.at(i) > this.count) throw this.outOfRange(ahead.at(i), ahead.at(i + 1))
    }
  }

  private outOfRange(index: number, line: number): Error {
    const cause = `index ${index} is out of range, as there are ${this.count} "${this.keyword}" rows`
    return this.scanner.error('index-out-of-range', cause, 'OBJ counts them from 1, or back from -1', line)
  }
}
