// One OFF object after its header: rows of vertices, of faces and, in Stella's 4OFF, of cells.
import type { GlomeError } from '../errors.js'
import { edgesOfFaces } from '../geometry/edges.js'
import { buildShape, type Shape } from '../geometry/shape.js'
import { ColorColumn } from './color-column.js'
import { Growable } from './growable.js'
import { CLOSE_BRACE, NumberRow } from './number-row.js'
import { type OffHeader, VERTEX_COLOR_TAG } from './off-header.js'
import { fieldsBySize, hasColorFirst, PrefixSurvey, promisedSize, type VertexFields } from './off-vertex-fields.js'
import type { Reading } from './reading.js'
import type { Scanner } from './scanner.js'

/** How rows lie on lines. */
export interface OffLayout {
  /** The numbers in each vertex, wherever the lines break. Without it, a vertex is a line. */
  vertexSize?: number
  /** A face or a cell is one line; or may run over lines; or may also share a line, and so has no colour. */
  lists: 'lines' | 'wrapped' | 'joined'
}

export class OffObjectReader {
  rowsRead = 0
  private readonly scanner: Scanner
  private readonly header: OffHeader
  private readonly layout: OffLayout
  private readonly row: NumberRow
  private readonly positions: Float64Array
  private normals: Float32Array | null = null
  private normalCount = 0
  private uvs: Float32Array | null = null
  private colorFirst = false
  private readonly faceStarts = new Growable(Uint32Array)
  private readonly corners = new Growable(Uint32Array)
  private readonly lines = new Growable(Uint32Array)
  /** The face that each row of the face list became, or -1 for a point or a line. */
  private readonly faceOfRow: Int32Array
  private readonly cellStarts = new Growable(Uint32Array)
  private readonly cellFaces = new Growable(Uint32Array)
  private readonly colors: ColorColumn
  private readonly commentColors: ColorColumn
  private readonly faceColors: ColorColumn
  private readonly cellColors: ColorColumn

  constructor(scanner: Scanner, header: OffHeader, layout: OffLayout) {
    this.scanner = scanner
    this.header = header
    this.layout = layout
    this.row = new NumberRow(scanner, CLOSE_BRACE)
    this.positions = new Float64Array(header.vertices * 4)
    this.faceOfRow = new Int32Array(header.faces).fill(-1)
    this.colors = new ColorColumn(scanner)
    this.commentColors = new ColorColumn(scanner)
    this.faceColors = new ColorColumn(scanner)
    this.cellColors = new ColorColumn(scanner)
  }

  *read(): Reading<Shape> {
    yield* this.readCommentColors()
    const fields = fieldsBySize(this.header.dimension, yield* this.surveyPrefix())
    yield* this.rows('vertices', (vertex) => this.readVertex(vertex, fields))
    yield* this.rows('faces', (row) => this.readFace(row))
    yield* this.rows('cells', (cell) => this.readCell(cell))
    this.checkEnd()
    return this.build()
  }

  private *rows(kind: 'vertices' | 'faces' | 'cells', readRow: (index: number) => void): Reading<void> {
    const { scanner, header } = this
    const count = header[kind]
    for (let index = 0; index < count; index++, this.rowsRead++) {
      const { line } = scanner
      if (!scanner.nextRow()) {
        const mend = `Check that it was not cut short, and the counts on line ${header.line}`
        throw scanner.error('bad-file', `the file ends after ${index} of its ${count} ${kind}`, mend, line)
      }
      readRow(index)
      if (scanner.shouldPause()) yield
    }
    // Or a list with a number missing would take one from the next, and might still seem to fit.
    if (this.row.more()) {
      const mend = `Look for a number too few or too many, and check the counts on line ${header.line}`
      throw scanner.error('bad-file', `the ${kind} end in the middle of a line`, mend)
    }
  }

  private *readCommentColors(): Reading<void> {
    const { scanner, row } = this
    for (let last = -1; scanner.nextTaggedComment(VERTEX_COLOR_TAG); ) {
      const mend = `Write "# ${VERTEX_COLOR_TAG} index r g b a", with rising indices, or remove the comment`
      if (!row.more()) throw scanner.error('bad-file', 'a vertex colour has no index', mend)
      const vertex = this.readIndex('vertices')
      if (vertex <= last) throw scanner.error('bad-file', `the colour of vertex ${vertex} is out of order`, mend)
      if (row.read() < 3) throw scanner.wrongCount('a colour needs 3 or 4 numbers', row.length, mend)
      this.commentColors.set(vertex, row, 0, row.length)
      last = vertex
      if (scanner.shouldPause()) yield
    }
  }

  private *surveyPrefix(): Reading<string> {
    const { scanner, header } = this
    const rewind = scanner.bookmark()
    const survey = new PrefixSurvey(header)
    for (let vertex = 0; vertex < header.vertices && scanner.nextRow(); vertex++) {
      if (!survey.note(this.readVertexNumbers())) break
      if (scanner.shouldPause()) yield
    }
    rewind()
    return survey.prefix
  }

  private readVertexNumbers(): NumberRow {
    const { scanner, row, header } = this
    const { vertexSize } = this.layout
    if (!vertexSize) {
      row.read()
      return row
    }
    const { line } = scanner
    row.readAcrossLines(vertexSize)
    if (row.length < vertexSize) {
      throw scanner.wrongCount(`each vertex needs ${vertexSize} numbers`, row.length, 'Add the rest')
    }
    // Or coloured rows with some numbers missing might divide evenly into shorter ones.
    if (vertexSize !== header.dimension && vertexSize !== promisedSize(header)) this.refuseStraddle('vertex', line)
    return row
  }

  /** Refuses a row that started on an earlier `line`, and has another after it on this one. */
  private refuseStraddle(thing: string, line: number): void {
    const { scanner } = this
    if (scanner.line === line || !this.row.more()) return
    throw scanner.error('bad-file', `a ${thing} both wraps and shares a line`, `Start each ${thing} on a new line`)
  }

  private readVertex(vertex: number, fieldsOfSize: (VertexFields | undefined)[]): void {
    const { dimension, prefix, vertices, line } = this.header
    const row = this.readVertexNumbers()
    const fields = fieldsOfSize[row.length]
    if (!fields) {
      const rule = `a vertex needs ${dimension} numbers besides its colour and what its keyword adds`
      const mend = `Check the keyword (4OFF for xyzw, STOFF for texture points) and the vertex count on line ${line}`
      throw this.scanner.wrongCount(rule, row.length, mend)
    }
    const { normal, color, uv } = fields
    if (normal && this.normalCount++ === 0) {
      this.normals = new Float32Array(vertices * 4)
      this.colorFirst = color === 4 && prefix.startsWith('NC') && hasColorFirst(row, dimension)
    }
    for (let i = 0; i < dimension; i++) this.positions[vertex * 4 + i] = row.at(i)
    const normalAt = dimension + (this.colorFirst ? color : 0)
    if (this.normals) for (let i = 0; i < normal; i++) this.normals[vertex * 4 + i] = row.at(normalAt + i)
    this.colors.set(vertex, row, dimension + (this.colorFirst ? 0 : normal), color)
    if (!uv) return
    this.uvs ??= new Float32Array(vertices * 2)
    for (let i = 0; i < uv; i++) this.uvs[vertex * 2 + i] = row.at(row.length - uv + i)
  }

  private readFace(row: number): void {
    const { corners } = this
    const start = corners.length
    // On a shared line, a colour such as `1 0 1 1` would pass for two points.
    const size = this.readList('face', this.layout.lists === 'joined' ? 3 : 1, corners)
    const colorSize = this.readColor()
    if (size > 2) {
      const face = this.faceStarts.length
      this.faceOfRow[row] = face
      this.faceStarts.push(start)
      this.faceColors.set(face, this.row, 0, colorSize)
      return
    }
    if (size === 2) for (let i = 0; i < 2; i++) this.lines.push(corners.at(start + i))
    corners.length = start
  }

  private readCell(cell: number): void {
    const { cellFaces } = this
    const start = cellFaces.length
    this.cellStarts.push(start)
    this.readList('cell', 4, cellFaces)
    if (cellFaces.length - start < 4) throw this.tooSmall('cell', 4, cellFaces.length - start)
    this.cellColors.set(cell, this.row, 0, this.readColor())
  }

  /** Takes a count and that many indices, adds them to `items`, and returns the count. */
  private readList(thing: 'face' | 'cell', fewest: number, items: Growable<Uint32Array>): number {
    const { scanner, row } = this
    const { lists } = this.layout
    const { line } = scanner
    const kind = thing === 'face' ? 'vertices' : 'faces'
    const size = scanner.integer()
    if (size < fewest) throw this.tooSmall(thing, fewest, size)
    for (let taken = 0; taken < size; taken++) {
      if (!row.more() && (lists === 'lines' || !scanner.nextRow())) {
        throw scanner.wrongCount(`a row that starts with ${size} needs ${size} ${kind}`, taken, 'Correct it')
      }
      const index = this.readIndex(kind)
      const item = thing === 'face' ? index : this.faceOfRow[index]
      if (item >= 0) items.push(item)
    }
    // Or a row with an index missing would take the next row's count, and the rest might still seem to fit.
    if (lists === 'joined') this.refuseStraddle(thing, line)
    return size
  }

  private readColor(): number {
    return this.layout.lists === 'joined' ? 0 : this.row.read()
  }

  private tooSmall(thing: 'face' | 'cell', fewest: number, size: number): GlomeError {
    const rule = `a ${thing} needs ${fewest} or more ${thing === 'face' ? 'vertices' : 'faces'}`
    return this.scanner.wrongCount(rule, size, `Check this row, and the counts on line ${this.header.line}`)
  }

  private readIndex(kind: 'vertices' | 'faces'): number {
    const index = this.scanner.integer()
    const count = kind === 'faces' ? this.header.faces : this.header.vertices
    if (index >= 0 && index < count) return index
    const cause = `index ${index} is out of range, as there are ${count} ${kind}`
    throw this.scanner.error('index-out-of-range', cause, 'OFF counts them from 0')
  }

  /** Only Geomview's punctuation or a keyword may follow. */
  private checkEnd(): void {
    const { scanner } = this
    const rewind = scanner.bookmark()
    while (scanner.nextRow() && (scanner.takeText('{') || scanner.take(CLOSE_BRACE)));
    if (!/^($|=|\d*[a-z])/i.test(scanner.word())) {
      const cause = `there are more rows than the header on line ${this.header.line} counts`
      throw scanner.error('bad-file', cause, 'Correct the counts, or remove the extra rows')
    }
    rewind()
  }

  private build(): Shape {
    const { header, uvs, commentColors } = this
    const faceCount = this.faceStarts.length
    this.faceStarts.push(this.corners.length)
    this.cellStarts.push(this.cellFaces.length)
    const faces = { starts: this.faceStarts.take(), items: this.corners.take() }
    const bytes = this.colors.exceedsOne || this.faceColors.exceedsOne || this.cellColors.exceedsOne
    return buildShape({
      positions: this.positions,
      // A vertex with no normal could not be lit, so it is all or none.
      normals: this.normalCount === header.vertices ? this.normals : null,
      cornerUvs: uvs && new Float32Array(faces.items.length * 2).map((_, i) => uvs[faces.items[i >> 1] * 2 + (i & 1)]),
      edges: edgesOfFaces(header.vertices, faces, this.lines.take()),
      faces,
      cells: { starts: this.cellStarts.take(), items: this.cellFaces.take() },
      colors: this.colors.take(header.vertices, bytes) ?? commentColors.take(header.vertices, commentColors.exceedsOne),
      faceColors: this.faceColors.take(faceCount, bytes),
      cellColors: this.cellColors.take(header.cells, bytes),
    })
  }
}
