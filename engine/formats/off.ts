// The reader of the OFF family: a header, then rows of vertices, of faces and, in Stella's 4OFF, of cells.
import type { GlomeError } from '../errors.js'
import { edgesOfFaces } from '../geometry/edges.js'
import { buildShape, type Shape } from '../geometry/shape.js'
import { ColorColumn } from './color-column.js'
import { Growable } from './growable.js'
import { checkRoom } from './limits.js'
import { type OffHeader, readOffHeader } from './off-header.js'
import type { Reading } from './reading.js'
import type { Scanner } from './scanner.js'

const CLOSE_BRACE = 125

/** One shape for each object: Geomview's LIST may hold several, each in braces or not. */
export function* readOff(scanner: Scanner): Reading {
  const shapes: Shape[] = []
  let depth = 0
  let last: OffHeader | undefined
  while (scanner.nextRow()) {
    if (scanner.takeText('{')) depth++
    else if (depth > 0 && scanner.take(CLOSE_BRACE)) depth--
    else if (scanner.takeText('appearance')) skipBraces(scanner)
    else if (!scanner.takeText('=') && !scanner.keyword('list')) {
      const word = scanner.word()
      if (last && !/^\d*[a-z]/i.test(word)) {
        const cause = `there are more rows than the header on line ${last.line} counts`
        throw scanner.error('bad-file', cause, 'Correct the counts, or remove the extra rows')
      }
      checkRoom(scanner, shapes.length)
      last = readOffHeader(scanner, word)
      shapes.push(yield* new OffReader(scanner, last).read())
    }
  }
  if (depth > 0 || !last) {
    const cause = last ? 'the file ends inside braces' : 'the file holds no OFF object'
    throw scanner.error('bad-file', cause, 'Check that it was not cut short')
  }
  return shapes
}

function skipBraces(scanner: Scanner): void {
  let depth = 0
  while (scanner.nextRow()) {
    if (scanner.takeText('{')) depth++
    else if (!scanner.take(CLOSE_BRACE)) scanner.take(scanner.peek())
    else if (--depth <= 0) return
  }
}

class OffReader {
  private readonly scanner: Scanner
  private readonly header: OffHeader
  /** The current row's numbers. */
  private readonly row = new Growable(Float64Array)
  private readonly positions: Float64Array
  private readonly normals: Float32Array | null
  private readonly uvs: Float32Array | null
  private colorFirst = false
  private readonly faceStarts = new Growable(Uint32Array)
  private readonly corners = new Growable(Uint32Array)
  private readonly lines = new Growable(Uint32Array)
  /** The face that each row of the face list became, or -1 for a point or a line. */
  private readonly faceOfRow: Int32Array
  private readonly cellStarts = new Growable(Uint32Array)
  private readonly cellFaces = new Growable(Uint32Array)
  private readonly colors: ColorColumn
  private readonly faceColors: ColorColumn
  private readonly cellColors: ColorColumn

  constructor(scanner: Scanner, header: OffHeader) {
    this.scanner = scanner
    this.header = header
    this.positions = new Float64Array(header.vertices * 4)
    this.normals = header.prefix.includes('N') ? new Float32Array(header.vertices * 4) : null
    this.uvs = header.prefix.includes('ST') ? new Float32Array(header.vertices * 2) : null
    this.faceOfRow = new Int32Array(header.faces).fill(-1)
    this.colors = new ColorColumn(scanner)
    this.faceColors = new ColorColumn(scanner)
    this.cellColors = new ColorColumn(scanner)
  }

  *read(): Reading<Shape> {
    yield* this.rows('vertices', (vertex) => this.readVertex(vertex))
    yield* this.rows('faces', (row) => this.readFace(row))
    yield* this.rows('cells', (cell) => this.readCell(cell))
    return this.build()
  }

  private *rows(kind: 'vertices' | 'faces' | 'cells', readRow: (index: number) => void): Reading<void> {
    const { scanner, header } = this
    const count = header[kind]
    for (let index = 0; index < count; index++) {
      const { line } = scanner
      if (!scanner.nextRow()) {
        const mend = `Check that it was not cut short, and the counts on line ${header.line}`
        throw scanner.error('bad-file', `the file ends after ${index} of its ${count} ${kind}`, mend, line)
      }
      readRow(index)
      if (scanner.shouldPause()) yield
    }
  }

  private more(): boolean {
    return this.scanner.more() && this.scanner.peek() !== CLOSE_BRACE
  }

  private readNumbers(): number {
    const { row } = this
    row.length = 0
    while (this.more()) row.push(this.scanner.number())
    return row.length
  }

  private readVertex(vertex: number): void {
    const { row, normals, uvs } = this
    const { dimension, prefix } = this.header
    const count = this.readNumbers()
    const normalSize = normals ? dimension : 0
    const needed = dimension + normalSize + (uvs ? 2 : 0)
    const colorSize = count - needed
    // Some tools add rgb with no C in the keyword. One number more, though, is likelier to be a coordinate.
    if (colorSize !== 0 && colorSize !== 3 && colorSize !== 4 && !(colorSize === 1 && prefix.includes('C'))) {
      const mend = `Check the keyword (4OFF for xyzw) and the vertex count on line ${this.header.line}`
      throw this.scanner.wrongCount(`a vertex needs ${needed} numbers besides its colour`, count, mend)
    }
    if (vertex === 0) this.colorFirst = prefix.startsWith('NC') && colorSize === 4 && this.hasColorFirst()
    for (let i = 0; i < dimension; i++) this.positions[vertex * 4 + i] = row.at(i)
    const normalAt = dimension + (this.colorFirst ? colorSize : 0)
    if (normals) for (let i = 0; i < dimension; i++) normals[vertex * 4 + i] = row.at(normalAt + i)
    this.colors.set(vertex, row, dimension + (this.colorFirst ? 0 : normalSize), colorSize)
    if (uvs) for (let i = 0; i < 2; i++) uvs[vertex * 2 + i] = row.at(count - 2 + i)
  }

  /** Geomview puts the normal first, but the tools that spell the keyword NCOFF do not all follow it. */
  private hasColorFirst(): boolean {
    const numbers = Array.from({ length: 7 }, (_, i) => this.row.at(this.header.dimension + i))
    const isByte = (value: number): boolean => Number.isInteger(value) && value >= 0
    return numbers.slice(0, 4).every(isByte) && numbers[3] > 1 && Math.hypot(...numbers.slice(4)) < 1.01
  }

  private readFace(row: number): void {
    const size = this.readSize('face', 1)
    const face = this.faceStarts.length
    if (size > 2) {
      this.faceOfRow[row] = face
      this.faceStarts.push(this.corners.length)
    }
    for (let i = 0; i < size; i++) {
      const vertex = this.readIndex('vertices', size, i)
      if (size > 2) this.corners.push(vertex)
      else if (size === 2) this.lines.push(vertex)
    }
    const colorSize = this.readNumbers()
    if (size > 2) this.faceColors.set(face, this.row, 0, colorSize)
  }

  private readCell(cell: number): void {
    const { cellFaces } = this
    const size = this.readSize('cell', 4)
    const start = cellFaces.length
    this.cellStarts.push(start)
    for (let i = 0; i < size; i++) {
      const face = this.faceOfRow[this.readIndex('faces', size, i)]
      if (face >= 0) cellFaces.push(face)
    }
    if (cellFaces.length - start < 4) throw this.tooSmall('cell', 4, cellFaces.length - start)
    this.cellColors.set(cell, this.row, 0, this.readNumbers())
  }

  private readSize(thing: 'face' | 'cell', fewest: number): number {
    const size = this.scanner.integer()
    if (size < fewest) throw this.tooSmall(thing, fewest, size)
    return size
  }

  private tooSmall(thing: 'face' | 'cell', fewest: number, size: number): GlomeError {
    const rule = `a ${thing} needs ${fewest} or more ${thing === 'face' ? 'vertices' : 'faces'}`
    return this.scanner.wrongCount(rule, size, `Check this row, and the counts on line ${this.header.line}`)
  }

  private readIndex(kind: 'vertices' | 'faces', size: number, taken: number): number {
    const { scanner } = this
    if (!this.more()) {
      throw scanner.wrongCount(
        `a row that starts with ${size} needs ${size} ${kind}`,
        taken,
        'Put them all on its line',
      )
    }
    const index = scanner.integer()
    const count = kind === 'faces' ? this.header.faces : this.header.vertices
    if (index >= 0 && index < count) return index
    const cause = `index ${index} is out of range, as there are ${count} ${kind}`
    throw scanner.error('index-out-of-range', cause, 'OFF counts them from 0')
  }

  private build(): Shape {
    const { header, uvs } = this
    const faceCount = this.faceStarts.length
    this.faceStarts.push(this.corners.length)
    this.cellStarts.push(this.cellFaces.length)
    const faces = { starts: this.faceStarts.take(), items: this.corners.take() }
    const bytes = this.colors.exceedsOne || this.faceColors.exceedsOne || this.cellColors.exceedsOne
    return buildShape({
      positions: this.positions,
      normals: this.normals,
      cornerUvs: uvs && new Float32Array(faces.items.length * 2).map((_, i) => uvs[faces.items[i >> 1] * 2 + (i & 1)]),
      edges: edgesOfFaces(header.vertices, faces, this.lines.take()),
      faces,
      cells: { starts: this.cellStarts.take(), items: this.cellFaces.take() },
      colors: this.colors.take(header.vertices, bytes),
      faceColors: this.faceColors.take(faceCount, bytes),
      cellColors: this.cellColors.take(header.cells, bytes),
    })
  }
}
