// The reader of Stereoscopic4D's JSON: `{ name, vertices: [{ p, c }], facets: [{ i }], lines: [{ i }] }`.
import { describe } from '../check.js'
import type { GlomeError } from '../errors.js'
import { edgesOfFaces } from '../geometry/edges.js'
import { buildShape, type Shape } from '../geometry/shape.js'
import { Growable } from './growable.js'
import { IndexRange } from './index-base.js'
import { JsonCursor, LIST, OBJECT } from './json-cursor.js'
import { checkRoom } from './limits.js'
import type { Reading } from './reading.js'
import type { Scanner } from './scanner.js'

const LAYOUT = 'Write { "vertices": [{ "p": [x, y, z, w] }], "facets": [{ "i": [a, b, c] }] }, as Stereoscopic4D does'

/** One shape, or one for each object of a list. */
export function* readJson(scanner: Scanner): Reading {
  const json = new JsonCursor(scanner)
  const shapes: Shape[] = []
  if (json.peek() === LIST) {
    for (let more = json.open(LIST, 'the file'); more; more = json.next(LIST)) {
      checkRoom(scanner, shapes.length)
      shapes.push(yield* new JsonReader(scanner, json).read())
    }
    if (shapes.length === 0) throw scanner.error('bad-file', 'the JSON list is empty', LAYOUT)
  } else shapes.push(yield* new JsonReader(scanner, json).read())
  if (json.peek() >= 0) throw json.expected('the end of the file')
  return shapes
}

class JsonReader {
  private readonly scanner: Scanner
  private readonly json: JsonCursor
  private readonly indices: IndexRange
  private readonly row = new Growable(Float64Array)
  private vertices = 0
  private readonly positions = new Growable(Float64Array)
  private readonly colors = new Growable(Float32Array)
  private readonly faceStarts = new Growable(Uint32Array)
  private readonly corners = new Growable(Uint32Array)
  private readonly lines = new Growable(Uint32Array)

  constructor(scanner: Scanner, json: JsonCursor) {
    this.scanner = scanner
    this.json = json
    this.indices = new IndexRange(scanner, 0)
  }

  *read(): Reading<Shape> {
    const { scanner, json } = this
    const { line } = scanner
    const seen = new Set<string>()
    let name = ''
    let foreign: GlomeError | undefined
    for (let more = json.open(OBJECT, 'a shape'); more; more = json.next(OBJECT)) {
      const key = json.key()
      if (json.takeNull()) continue
      if (seen.has(key)) throw this.repeated(key)
      seen.add(key)
      // A slice would keep the whole file in memory.
      if (key === 'name') name = structuredClone(json.string('a name'))
      else if (key === 'vertices') yield* this.items(key, () => this.readVertex())
      else if (key === 'facets') yield* this.items(key, () => this.readFacet())
      else if (key === 'lines') yield* this.items(key, () => this.readLine())
      else {
        if (/^(faces?|facets?|edges|lines?|cells|triangles|indices)$/i.test(key)) {
          foreign ??= scanner.error('bad-file', `${describe(key)} is not a list that this JSON format has`, LAYOUT)
        }
        json.skipValue()
      }
    }
    const { vertices } = this
    if (vertices === 0) throw scanner.error('bad-file', 'the JSON object has no "vertices"', LAYOUT, line)
    // Faces under another name would otherwise leave only points.
    if (foreign && this.corners.length + this.lines.length === 0) throw foreign
    this.indices.resolve(vertices, 'the object')
    this.faceStarts.push(this.corners.length)
    const faces = { starts: this.faceStarts.take(), items: this.corners.take() }
    if (this.colors.length) this.colors.padTo(vertices * 4, 1)
    const colors = this.colors.length ? this.colors.take() : null
    const edges = edgesOfFaces(vertices, faces, this.lines.take())
    return buildShape({ name, positions: this.positions.take(), colors, faces, edges })
  }

  private *items(key: string, readItem: () => void): Reading<void> {
    const { json } = this
    for (let more = json.open(LIST, `"${key}"`); more; more = json.next(LIST)) {
      readItem()
      if (this.scanner.shouldPause()) yield
    }
  }

  private readVertex(): void {
    const { json, positions } = this
    const end = (this.vertices + 1) * 4
    for (let more = json.open(OBJECT, 'a vertex, with its "p"'); more; more = json.next(OBJECT)) {
      const key = json.key()
      if (key === 'p') {
        if (positions.length === end) throw this.repeated(key)
        const count = this.readNumbers('"p"')
        if (count !== 4) throw this.wrongCount('a vertex needs 4 coordinates', count)
        for (let i = 0; i < 4; i++) positions.push(this.row.at(i))
      } else if (key === 'c') this.readColor()
      else json.skipValue()
    }
    if (positions.length !== end) throw this.scanner.error('bad-file', 'a vertex has no "p"', LAYOUT)
    this.vertices++
  }

  private readColor(): void {
    const { colors } = this
    const count = this.json.takeNull() ? 0 : this.readNumbers('"c"')
    if (count === 0) return
    if (count !== 3 && count !== 4) throw this.wrongCount('a colour needs 3 or 4 numbers', count)
    if (colors.length > this.vertices * 4) throw this.repeated('c')
    colors.padTo(this.vertices * 4, 1)
    for (let i = 0; i < count; i++) {
      const channel = this.row.at(i)
      if (channel < 0 || channel > 1) {
        const mend = 'If the colours run to 255, divide them by 255'
        throw this.scanner.error('bad-file', `the colour value ${channel} is outside 0 to 1`, mend)
      }
      colors.push(channel)
    }
  }

  private readFacet(): void {
    const count = this.readIndices('a facet, with its "i"')
    if (count < 3)
      throw this.scanner.error('bad-file', `a facet needs 3 or more vertices, but this one has ${count}`, LAYOUT)
    this.faceStarts.push(this.corners.length)
    for (let i = 0; i < count; i++) this.corners.push(this.row.at(i))
  }

  private readLine(): void {
    const count = this.readIndices('a line, with its "i"')
    if (count < 2) {
      throw this.scanner.error(
        'bad-file',
        `a line needs 2 vertices, but this one has ${count}`,
        'Write { "i": [a, b] }',
      )
    }
    for (let i = 1; i < count; i++) {
      this.lines.push(this.row.at(i - 1))
      this.lines.push(this.row.at(i))
    }
  }

  /** Leaves the item's "i" in `row`, and returns its length. */
  private readIndices(what: string): number {
    const { json } = this
    let count = 0
    for (let more = json.open(OBJECT, what); more; more = json.next(OBJECT)) {
      if (json.key() !== 'i') json.skipValue()
      else if (count) throw this.repeated('i')
      else count = this.readNumbers('"i"', true)
    }
    return count
  }

  private readNumbers(what: string, areIndices = false): number {
    const { json, row } = this
    row.length = 0
    for (let more = json.open(LIST, what); more; more = json.next(LIST)) {
      const value = json.number()
      if (areIndices) {
        if (!Number.isInteger(value))
          throw this.scanner.error('bad-file', `index ${value} is not a whole number`, 'Correct it')
        this.indices.note(value, this.vertices)
      }
      row.push(value)
    }
    return row.length
  }

  private wrongCount(rule: string, count: number): GlomeError {
    const mend = count > 4 ? 'Write any decimal comma as a point, and remove what is extra' : 'Add what is missing'
    return this.scanner.error('bad-file', `${rule}, but this one has ${count}`, mend)
  }

  private repeated(key: string): GlomeError {
    return this.scanner.error('bad-file', `the key ${describe(key)} comes twice`, 'Keep one')
  }
}
