// What follows the coordinates in an OFF vertex. The keyword's prefix makes a promise, but the rows say what is there.
import type { NumberRow } from './number-row.js'
import type { OffHeader } from './off-header.js'

/** How many numbers each field takes, in the order of the row. */
export interface VertexFields {
  normal: number
  color: number
  uv: number
}

/** The fields of a vertex, indexed by how many numbers it has. Where two sets are as long, the fuller promise wins. */
export function fieldsBySize(dimension: number, prefix: string): (VertexFields | undefined)[] {
  const table: VertexFields[] = []
  // Some tools add rgb with no C in the keyword. One number more, though, is likelier to be a coordinate.
  const colors = prefix.includes('C') ? [0, 3, 4, 1] : [0, 3, 4]
  for (const normal of prefix.includes('N') ? [dimension, 0] : [0]) {
    for (const uv of prefix.includes('ST') ? [2, 0] : [0]) {
      for (const color of colors) table[dimension + normal + color + uv] ??= { normal, color, uv }
    }
  }
  return table
}

/** How many numbers a vertex has if it holds all that the prefix promises, with rgba for its colour. */
export function promisedSize({ dimension, prefix }: OffHeader): number {
  const size = (letters: string, numbers: number): number => (prefix.includes(letters) ? numbers : 0)
  return dimension + size('N', dimension) + size('C', 4) + size('ST', 2)
}

/** Every length that a vertex may have under this header, the largest first. */
export function vertexSizes({ dimension, prefix }: OffHeader): number[] {
  return fieldsBySize(dimension, prefix)
    .flatMap((fields, size) => (fields ? [size] : []))
    .reverse()
}

/** Settles, from their values, what rows hold where their length leaves it open. Most files settle it in one row. */
export class PrefixSurvey {
  private readonly header: OffHeader
  private readonly promised: (VertexFields | undefined)[]
  /** Every row so far could be a position and a colour alone; and some row is unlike what was promised. */
  private allColors: boolean
  private unlikePromise = false
  private allOpaque = true
  /** Every row so far could have a normal that was not promised; and some row makes no sense without. */
  private allNormals: boolean
  private needsNormal = false

  constructor(header: OffHeader) {
    const { dimension, prefix } = header
    this.header = header
    this.promised = fieldsBySize(dimension, prefix)
    this.allColors = prefix.includes('C') && prefix !== 'C'
    this.allNormals = !prefix.includes('N')
  }

  /** The prefix that the rows should have had. */
  get prefix(): string {
    if (this.allNormals && this.needsNormal) return `N${this.header.prefix}`
    return this.allColors && (this.unlikePromise || this.allOpaque) ? 'C' : this.header.prefix
  }

  /** False once no later row can change the answer. */
  note(row: NumberRow): boolean {
    const { dimension } = this.header
    const extra = Array.from({ length: Math.min(row.length - dimension, 16) }, (_, i) => row.at(dimension + i))
    const length = Math.hypot(...extra.slice(0, dimension))
    // Loose enough for normals with two decimals.
    const unit = extra.length >= dimension && Math.abs(length - 1) < 0.01
    const fields = this.promised[row.length]

    this.allNormals &&= unit
    this.needsNormal ||= !fields || extra.slice(0, dimension).some((value) => value < 0)

    // A vertex may go without a colour.
    if (extra.length === 0) return this.allColors
    this.allColors &&= (extra.length === 3 || extra.length === 4) && extra.every((value) => value >= 0 && value <= 255)
    this.allOpaque &&= fields?.color === 1 && (extra[3] === 1 || extra[3] === 255)
    if (fields?.normal && !unit && length > 0) this.unlikePromise = true
    if (fields?.color === 1 && row.isDecimal(dimension + fields.normal)) this.unlikePromise = true
    if (fields?.uv && extra.slice(-2).some((value) => value > 1)) this.unlikePromise = true
    return this.allColors || this.allNormals
  }
}

/** Geomview puts the normal first, but the tools that spell the keyword NCOFF do not all follow it. */
export function hasColorFirst(row: NumberRow, dimension: number): boolean {
  const numbers = Array.from({ length: 7 }, (_, i) => row.at(dimension + i))
  const isByte = (value: number): boolean => Number.isInteger(value) && value >= 0
  return numbers.slice(0, 4).every(isByte) && numbers[3] > 1 && Math.hypot(...numbers.slice(4)) < 1.01
}
