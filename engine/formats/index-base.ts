import type { Scanner } from './scanner.js'

export type IndexBase = 0 | 1

/** Watches one object's vertex indices, to tell at its end whether they count from 0 or 1, and whether all exist. */
export class IndexRange {
  private lowest = Infinity
  private highest = -1
  private firstLine = 0
  /** Lines whose index was a new high and past the vertices so far. The first bad index is always among them. */
  private readonly suspects: { index: number; line: number }[] = []
  private readonly scanner: Scanner
  private readonly given: IndexBase | undefined

  constructor(scanner: Scanner, given: IndexBase | undefined) {
    this.scanner = scanner
    this.given = given
  }

  /** Notes and returns an index just read. It may name a vertex that comes later in the object. */
  note(index: number, verticesSoFar: number): number {
    const { scanner } = this
    if (index < this.lowest) {
      if (index < (this.given ?? 0)) throw this.tooLow(index)
      this.lowest = index
      this.firstLine ||= scanner.line
    }
    if (index > this.highest) {
      this.highest = index
      if (index >= verticesSoFar) this.suspect(index)
    }
    return index
  }

  /** The number that the object counts from. `object` names it in messages. */
  resolve(vertices: number, object: string): IndexBase {
    if (this.highest < 0) return 0
    const base = this.given ?? (this.lowest === 0 ? 0 : 1)
    const bad = this.suspects.find(({ index }) => index >= vertices + base)
    if (bad) {
      const has = `${object} has ${vertices} ${vertices === 1 ? 'vertex' : 'vertices'}`
      const mend = vertices
        ? `Use ${base} to ${vertices - 1 + base}: each object counts its own vertices`
        : 'Put its "v" lines after its "o" line'
      throw this.scanner.error('index-out-of-range', `index ${bad.index} is out of range, as ${has}`, mend, bad.line)
    }
    if (this.given === undefined && base === 1 && this.highest < vertices) {
      const cause = `${object} uses neither index 0 nor index ${vertices}, so it could count from 0 or from 1`
      throw this.scanner.error('bad-file', cause, 'Set the indexBase option to 0 or 1', this.firstLine)
    }
    return base
  }

  private suspect(index: number): void {
    const { line } = this.scanner
    const last = this.suspects.at(-1)
    if (last?.line === line) last.index = index
    else this.suspects.push({ index, line })
  }

  private tooLow(index: number): Error {
    const mend =
      index < 0
        ? 'Count up from the first vertex: only Wavefront OBJ counts back from the last'
        : 'The indexBase option is 1: set it to 0, or leave it out'
    return this.scanner.error('index-out-of-range', `index ${index} is out of range`, mend)
  }
}
