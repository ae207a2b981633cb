import type { Numbers } from '../math/types.js'
import type { Shape } from './shape.js'
import { COLOR_AT, NORMAL_AT, type Simplices, UV_AT, VERTEX_SIZE } from './simplices.js'

/** Gathers a shape's simplices, sharing the vertices that are equal. */
export class SimplexBuilder {
  /** Multiplies the colours of the vertices copied from now on. */
  tint: Numbers = [1, 1, 1, 1]
  vertices = new Float32Array(VERTEX_SIZE * 16)
  private count = 0
  private readonly indices: number[] = []
  private readonly owners: number[] = []
  private readonly lastCopy: Int32Array
  private readonly shape: Shape

  constructor(shape: Shape) {
    this.shape = shape
    this.lastCopy = new Int32Array(shape.counts.vertices).fill(-1)
  }

  private reserve(): number {
    const at = this.count * VERTEX_SIZE
    if (at === this.vertices.length) {
      const grown = new Float32Array(at * 2)
      grown.set(this.vertices)
      this.vertices = grown
    }
    this.vertices.fill(0, at, at + VERTEX_SIZE)
    return at
  }

  /** Copies one of the shape's vertices, as seen from a face's `corner` if given, or reuses an equal copy. */
  copy(vertex: number, corner = -1, flatNormal?: Numbers): number {
    const { positions, colors, normals, cornerNormals, cornerUvs } = this.shape
    const at = this.reserve()
    const { vertices } = this
    for (let i = 0; i < 4; i++) {
      const source = vertex * 4 + i
      vertices[at + i] = positions[source]
      vertices[at + COLOR_AT + i] = (colors ? colors[source] : 1) * this.tint[i]
      vertices[at + NORMAL_AT + i] =
        cornerNormals && corner >= 0 ? cornerNormals[corner * 4 + i] : (normals?.[source] ?? flatNormal?.[i] ?? 0)
      if (cornerUvs && corner >= 0 && i < 2) vertices[at + UV_AT + i] = cornerUvs[corner * 2 + i]
    }
    const last = this.lastCopy[vertex]
    let same = last >= 0
    for (let i = COLOR_AT; same && i < VERTEX_SIZE; i++) same = vertices[last * VERTEX_SIZE + i] === vertices[at + i]
    if (!same) this.lastCopy[vertex] = this.count++
    return this.lastCopy[vertex]
  }

  /** A new vertex: the weighted mean of earlier ones, by default with equal weights. */
  blend(sources: Numbers, weights?: Numbers): number {
    const at = this.reserve()
    for (let i = 0; i < VERTEX_SIZE; i++) {
      let sum = 0
      for (let s = 0; s < sources.length; s++) {
        sum += this.vertices[sources[s] * VERTEX_SIZE + i] * (weights ? weights[s] : 1 / sources.length)
      }
      this.vertices[at + i] = sum
    }
    return this.count++
  }

  add(owner: number, ...corners: number[]): void {
    this.owners.push(owner)
    this.indices.push(...corners)
  }

  finish(arity: number): Simplices {
    return {
      arity,
      bounds: [...this.shape.centre, this.shape.radius],
      vertices: this.vertices.slice(0, this.count * VERTEX_SIZE),
      indices: new Uint32Array(this.indices),
      owners: new Uint32Array(this.owners),
    }
  }
}
