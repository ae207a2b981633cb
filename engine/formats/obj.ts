// The Wavefront OBJ reader. It gathers the file-wide lists; obj-shapes.ts deals them out to the objects.
import { describe } from '../check.js'
import { ColorColumn } from './color-column.js'
import { unknownStatement } from './detect-format.js'
import { Growable } from './growable.js'
import { checkRoom } from './limits.js'
import { NumberRow } from './number-row.js'
import { ObjPool } from './obj-pool.js'
import { type ObjObject, objShapes } from './obj-shapes.js'
import type { Reading } from './reading.js'
import { type Scanner, SLASH } from './scanner.js'

/** Geometry that is not read. Passing over it would leave holes. */
const UNREAD = /^(curv2?|surf|bsp|bzp|cdc|cdp|call)$/i
/** Grouping, materials and tools' own additions. Other short words are likelier to be a damaged `v` or `f`. */
const HARMLESS = /^([gs]|mg|v[pcw]|sp|K[adse]|N[si]|T[rf]|d|[a-z][a-z_]{2}\w*|[cd]_interp)$/i

/** `certain` says that the caller named the format, so that a vertex's fourth number is surely a weight. */
export function readObj(scanner: Scanner, certain: boolean): Reading {
  return new ObjReader(scanner, certain).read()
}

class ObjReader {
  private readonly scanner: Scanner
  private readonly certain: boolean
  private readonly row: NumberRow
  private readonly vertices: ObjPool
  private readonly uvs: ObjPool
  private readonly normals: ObjPool
  private readonly colors: ColorColumn
  private weightSign: number | undefined
  private readonly objects: ObjObject[] = [{ name: '', vertex: 0, face: 0, line: 0, point: 0 }]
  private named = false
  private readonly faceStarts = new Growable(Uint32Array)
  private readonly corners = new Growable(Uint32Array)
  private readonly cornerUvs = new Growable(Uint32Array)
  private readonly cornerNormals = new Growable(Uint32Array)
  private readonly lines = new Growable(Uint32Array)
  private readonly points = new Growable(Uint32Array)

  constructor(scanner: Scanner, certain: boolean) {
    this.scanner = scanner
    this.certain = certain
    this.row = new NumberRow(scanner)
    this.vertices = new ObjPool(scanner, 'v')
    this.uvs = new ObjPool(scanner, 'vt')
    this.normals = new ObjPool(scanner, 'vn')
    this.colors = new ColorColumn(scanner)
  }

  *read(): Reading {
    const { scanner, vertices } = this
    while (scanner.nextRow()) {
      this.readStatement()
      if (scanner.shouldPause()) yield
    }
    for (const pool of [vertices, this.uvs, this.normals]) pool.checkIndices()
    if (vertices.count === 0) {
      throw scanner.error('bad-file', 'the file has no vertices', 'Check that it is a mesh, and was not cut short')
    }
    this.objects.push(this.here(''))
    this.faceStarts.push(this.corners.length)
    return objShapes({
      objects: this.objects,
      positions: vertices.values.take(),
      colors: this.colors.take(vertices.count, this.colors.exceedsOne),
      uvs: this.uvs.values.take(),
      normals: this.normals.values.take(),
      faces: { starts: this.faceStarts.take(), items: this.corners.take() },
      cornerUvs: this.cornerUvs.take(),
      cornerNormals: this.cornerNormals.take(),
      lines: this.lines.take(),
      points: this.points.take(),
    })
  }

  private readStatement(): void {
    const { scanner } = this
    if (scanner.keyword('v')) this.readVertex()
    else if (scanner.keyword('f') || scanner.keyword('fo')) this.readFace()
    else if (scanner.keyword('vn')) this.readAttribute(this.normals, 3, 3, 'a normal needs 3 numbers')
    else if (scanner.keyword('vt')) this.readAttribute(this.uvs, 1, 2, 'a texture point needs 1 to 3 numbers')
    else if (scanner.keyword('l')) this.readLine()
    else if (scanner.keyword('p')) while (scanner.more()) this.points.push(this.readCorner(-1))
    else if (scanner.keyword('o')) this.startObject()
    else {
      const word = scanner.word()
      if (UNREAD.test(word)) {
        const cause = `Glome does not read OBJ's ${describe(word)} statement`
        throw scanner.error('unsupported-format', cause, 'Export curves and surfaces as polygons, in one file')
      }
      if (!HARMLESS.test(word)) throw unknownStatement(scanner, word)
      while (scanner.more()) scanner.word()
    }
  }

  private readVertex(): void {
    const { row, vertices } = this
    const count = this.row.read()
    if (count === 4) this.checkWeight(row.at(3))
    else if (count === 6 || count === 7) this.colors.set(vertices.count, row, 3, count - 3)
    else if (count !== 3) {
      throw this.scanner.wrongCount('an OBJ vertex needs 3 coordinates', count, 'Write "v x y z", or "v x y z r g b"')
    }
    for (let i = 0; i < 3; i++) vertices.values.push(row.at(i))
    vertices.values.push(0)
    vertices.count++
  }

  /** Weights do not move polygons. One below 0, or 0 among others, is more likely a w that would be lost. */
  private checkWeight(weight: number): void {
    this.weightSign ??= Math.sign(weight)
    if (this.certain || (weight >= 0 && Math.sign(weight) === this.weightSign)) return
    const cause = 'the file has OBJ syntax, but its fourth numbers look like w coordinates and not like weights'
    const mend = 'Remove the OBJ syntax (vt, vn, g, s, slashes) to read it as hobj, or set the format option to "obj"'
    throw this.scanner.error('bad-file', cause, mend)
  }

  private readAttribute(pool: ObjPool, fewest: number, kept: number, rule: string): void {
    const count = this.row.read()
    if (count < fewest || count > 3) throw this.scanner.wrongCount(rule, count, 'Correct it')
    for (let i = 0; i < kept; i++) pool.values.push(i < count ? this.row.at(i) : 0)
    pool.count++
  }

  private readFace(): void {
    const { scanner, corners } = this
    const start = corners.length
    this.faceStarts.push(start)
    while (scanner.more()) corners.push(this.readCorner(corners.length))
    const count = corners.length - start
    if (count < 3)
      throw scanner.wrongCount('a face needs 3 or more vertices', count, 'Write "f a b c", or "l a b" for a line')
  }

  private readLine(): void {
    const { scanner, lines } = this
    let count = 0
    for (let previous = 0; scanner.more(); count++) {
      const vertex = this.readCorner(-1)
      if (count > 0) {
        lines.push(previous)
        lines.push(vertex)
      }
      previous = vertex
    }
    if (count < 2) throw scanner.wrongCount('a line needs 2 vertices', count, 'Write "l a b"')
  }

  /** Takes `v`, `v/vt`, `v//vn` or `v/vt/vn`, and returns the vertex. `corner` is -1 outside a face. */
  private readCorner(corner: number): number {
    const { scanner } = this
    const vertex = this.vertices.readIndex()
    if (scanner.take(SLASH)) {
      this.readReference(this.uvs, this.cornerUvs, corner)
      if (scanner.take(SLASH)) this.readReference(this.normals, this.cornerNormals, corner)
    }
    return vertex
  }

  private readReference(pool: ObjPool, references: Growable<Uint32Array>, corner: number): void {
    if (this.scanner.peek() === SLASH || this.scanner.atWordEnd()) return
    const index = pool.readIndex()
    if (corner < 0) return
    references.padTo(corner, 0)
    references.push(index + 1)
  }

  private startObject(): void {
    const object = this.here(this.scanner.rest())
    checkRoom(this.scanner, this.objects.length - 1)
    // Vertices listed ahead of the first `o` are no object by themselves.
    if (!this.named && object.face + object.line + object.point === 0) this.objects[0].name = object.name
    else this.objects.push(object)
    this.named = true
  }

  private here(name: string): ObjObject {
    const { vertices, faceStarts, lines, points } = this
    return { name, vertex: vertices.count, face: faceStarts.length, line: lines.length, point: points.length }
  }
}
