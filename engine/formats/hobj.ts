// The hobj reader. Its statements are `o Name`, `v x y z w / r g b a`, `f a b c ...` and `l a b ...`.
import { describe } from '../check.js'
import type { GlomeError } from '../errors.js'
import { edgesOfFaces } from '../geometry/edges.js'
import { buildShape, type Shape } from '../geometry/shape.js'
import { isObjKeyword, unknownStatement } from './detect-format.js'
import { Growable } from './growable.js'
import { type IndexBase, IndexRange } from './index-base.js'
import { checkRoom } from './limits.js'
import type { Reading } from './reading.js'
import { type Scanner, SLASH } from './scanner.js'

export function readHobj(scanner: Scanner, indexBase: IndexBase | undefined): Reading {
  return new HobjReader(scanner, indexBase).read()
}

class HobjReader {
  private readonly scanner: Scanner
  private readonly indexBase: IndexBase | undefined
  private readonly shapes: Shape[] = []

  // The object being read.
  private name = ''
  private nameLine = 1
  private vertices = 0
  private indices: IndexRange
  private readonly positions = new Growable(Float64Array)
  private readonly colors = new Growable(Float32Array)
  private readonly faceStarts = new Growable(Uint32Array)
  private readonly corners = new Growable(Uint32Array)
  private readonly lines = new Growable(Uint32Array)

  constructor(scanner: Scanner, indexBase: IndexBase | undefined) {
    this.scanner = scanner
    this.indexBase = indexBase
    this.indices = new IndexRange(scanner, indexBase)
  }

  *read(): Reading {
    const { scanner } = this
    while (scanner.nextRow()) {
      if (scanner.shouldPause()) yield
      if (scanner.keyword('v')) this.readVertex()
      else if (scanner.keyword('f')) this.readFace()
      else if (scanner.keyword('l')) this.readLine()
      else if (scanner.keyword('o')) this.startObject()
      else {
        const word = scanner.word()
        throw isObjKeyword(word) ? this.objSyntax(describe(word)) : unknownStatement(scanner, word)
      }
    }
    if (!this.endObject()) {
      const mend = 'Add its "v" lines, or check that the file was not cut short'
      throw scanner.error('bad-file', `${this.label()} has no vertices`, mend, this.nameLine)
    }
    return this.shapes
  }

  private readVertex(): void {
    const { scanner } = this
    let count = 0
    for (; scanner.more() && scanner.peek() !== SLASH; count++) this.positions.push(scanner.number())
    if (count !== 4) {
      const mend = 'Write "v x y z w", or "v x y z w / r g b a"'
      throw this.scanner.wrongCount('a vertex needs 4 coordinates', count, mend)
    }
    if (scanner.more() && scanner.take(SLASH)) this.readColor()
    this.vertices++
  }

  private readColor(): void {
    const { scanner, colors } = this
    colors.padTo(this.vertices * 4, 1)
    let count = 0
    for (; scanner.more(); count++) {
      const channel = scanner.number()
      if (channel < 0 || channel > 1) {
        const mend = 'If the colours run to 255, divide them by 255'
        throw scanner.error('bad-file', `the colour value ${channel} is outside 0 to 1`, mend)
      }
      colors.push(channel)
    }
    if (count !== 3 && count !== 4)
      throw this.scanner.wrongCount('a colour needs 3 or 4 numbers', count, 'Write "/ r g b a"')
  }

  private readFace(): void {
    const { scanner, corners } = this
    const start = corners.length
    this.faceStarts.push(start)
    while (scanner.more()) corners.push(this.readIndex())
    const count = corners.length - start
    if (count < 3)
      throw this.scanner.wrongCount('a face needs 3 or more vertices', count, 'Write "f a b c", or "l a b" for a line')
  }

  /** More than two vertices make a chain of lines, as in OBJ. */
  private readLine(): void {
    let count = 0
    for (let previous = 0; this.scanner.more(); count++) {
      const index = this.readIndex()
      if (count > 0) {
        this.lines.push(previous)
        this.lines.push(index)
      }
      previous = index
    }
    if (count < 2) throw this.scanner.wrongCount('a line needs 2 vertices', count, 'Write "l a b"')
  }

  private readIndex(): number {
    const index = this.indices.note(this.scanner.integer(), this.vertices)
    if (this.scanner.peek() === SLASH) throw this.objSyntax('a slash after an index')
    return index
  }

  private startObject(): void {
    this.endObject()
    this.name = this.scanner.rest()
    this.nameLine = this.scanner.line
    this.vertices = 0
    this.indices = new IndexRange(this.scanner, this.indexBase)
  }

  /** False if the object was empty, and so gave no shape. */
  private endObject(): boolean {
    const { vertices } = this
    const base = this.indices.resolve(vertices, this.label())
    if (vertices === 0) return false
    checkRoom(this.scanner, this.shapes.length, this.nameLine)
    this.faceStarts.push(this.corners.length)
    const faces = { starts: this.faceStarts.take(), items: countFromZero(this.corners.take(), base) }
    const edges = edgesOfFaces(vertices, faces, countFromZero(this.lines.take(), base))
    // Where only some vertices have colours, the others are white and opaque.
    if (this.colors.length) this.colors.padTo(vertices * 4, 1)
    const colors = this.colors.length ? this.colors.take() : null
    this.shapes.push(buildShape({ name: this.name, positions: this.positions.take(), colors, faces, edges }))
    return true
  }

  private label(): string {
    return this.name ? `object ${describe(this.name)}` : 'the object'
  }

  /** OBJ's fourth number is a weight, so reading on would give a wrong shape. */
  private objSyntax(what: string): GlomeError {
    const mend = 'If the fourth number of each vertex is a w coordinate, remove the OBJ syntax'
    return this.scanner.error('unsupported-format', `${what} belongs to Wavefront OBJ, not to hobj`, mend)
  }
}

function countFromZero(indices: Uint32Array, base: IndexBase): Uint32Array {
  if (base) for (let i = 0; i < indices.length; i++) indices[i]--
  return indices
}
