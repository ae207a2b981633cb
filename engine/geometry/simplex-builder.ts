import { BY_SPLITTING } from './face-methods.js'
import type { Shape } from './shape.js'
import { COLOR_AT, NORMAL_AT, type Simplices, UV_AT, VERTEX_SIZE } from './simplices.js'
import { writeVertices } from './write-vertices.js'

function rowsMatch(rows: Float32Array | null, a: number, b: number, size: number): boolean {
  if (rows && a !== b) for (let i = 0; i < size; i++) if (rows[a * size + i] !== rows[b * size + i]) return false
  return true
}

/** Gathers a shape's simplices and their `Recipe`, sharing the vertices that are equal wherever the shape moves. */
export class SimplexBuilder {
  readonly indices: number[] = []
  readonly points: number[] = []
  private readonly owners: number[] = []
  private readonly sources: number[] = []
  private readonly blends: number[] = []
  private readonly lastCopy: Int32Array
  private readonly shape: Shape
  private readonly arity: number
  private readonly tints: Float32Array | null

  constructor(shape: Shape, arity: number, tints: Float32Array | null = null) {
    this.shape = shape
    this.arity = arity
    this.tints = tints
    this.lastCopy = new Int32Array(shape.counts.vertices).fill(-1)
  }

  /** Copies one of the shape's vertices, as seen from a face's `corner` and in a `part`, or reuses an equal copy. */
  copy(vertex: number, corner = -1, part = 0): number {
    const { shape, sources, lastCopy } = this
    const last = lastCopy[vertex]
    const isEqual =
      last >= 0 &&
      // Each solid has a normal of its own, unless the vertices have.
      (this.arity < 4 || shape.normals || part === sources[last * 3 + 2]) &&
      rowsMatch(this.tints, part, sources[last * 3 + 2], 4) &&
      rowsMatch(shape.cornerNormals, corner, sources[last * 3 + 1], 4) &&
      rowsMatch(shape.cornerUvs, corner, sources[last * 3 + 1], 2)
    if (!isEqual) lastCopy[vertex] = sources.push(vertex, corner, part) / 3 - 1
    return lastCopy[vertex]
  }

  /** A new vertex: the mean of the first `count` of some earlier ones. */
  mean(vertices: number[], count: number): number {
    const start = this.blends.length
    for (let i = 0; i < count; i++) this.blends.push(vertices[i], 1 / count)
    return this.sources.push(-1, start, this.blends.length) / 3 - 1
  }

  /** The vertex part of the way from one to another. */
  between(from: number, to: number, along: number): number {
    if (along === 0 || along === 1) return along ? to : from
    return this.sources.push(-1, this.blends.length, this.blends.push(from, 1 - along, to, along)) / 3 - 1
  }

  /** Gives an owner to the simplices that have been added to `indices` since the last call. */
  endOwner(owner: number): void {
    while (this.owners.length * this.arity < this.indices.length) this.owners.push(owner)
  }

  /** `methods` are those that its parts were filled by. */
  finish(methods?: Int32Array): Simplices {
    const { shape, sources } = this
    const fill = {
      arity: this.arity,
      bounds: [...shape.centre, shape.radius],
      vertices: new Float32Array((sources.length / 3) * VERTEX_SIZE),
      indices: new Uint32Array(this.indices),
      owners: new Uint32Array(this.owners),
      recipe: {
        sources: new Int32Array(sources),
        blends: new Float64Array(this.blends),
        points: new Float64Array(this.points),
        tints: this.tints,
        positions: methods?.includes(BY_SPLITTING) ? shape.positions.slice() : undefined,
      },
    }
    writeVertices(fill, fill.recipe, shape, [0, COLOR_AT, NORMAL_AT, UV_AT])
    return fill
  }
}
