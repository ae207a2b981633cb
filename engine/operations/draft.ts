import { GlomeError } from '../errors.js'
import { indexLists } from '../geometry/index-lists.js'
import { buildShape, type Shape, type ShapeData } from '../geometry/shape.js'
import type { Corner } from './attributes.js'

/** The most faces, or subdivided edges, that an operation makes. It takes some seconds, and more is surely a slip. */
export const MOST_FACES = 2_000_000

export function checkSize(count: number, path: string, mend: string, things = 'faces'): void {
  if (count <= MOST_FACES) return
  throw new GlomeError('too-large', `${path} would make ${count} ${things}, and the most is ${MOST_FACES}. ${mend}.`)
}

export const OPTIONAL_PARTS = ['colors', 'normals', 'faceColors', 'cellColors', 'cornerNormals', 'cornerUvs'] as const
type Optional = (typeof OPTIONAL_PARTS)[number]

/** A shape being put together. Each `add` returns the new element's index. */
export class Draft {
  private readonly positions: number[] = []
  private readonly subdividing: number[] = []
  readonly edges: number[] = []
  private readonly faces: number[][] = []
  private readonly cells: number[][] = []
  private readonly parts: Partial<Record<Optional, number[]>> = {}

  /** Only the parts that are truthy in `wanted` are kept. A shape will do, to keep those that it has. */
  constructor(wanted: Partial<Record<Optional, unknown>>) {
    for (const part of OPTIONAL_PARTS) if (wanted[part]) this.parts[part] = []
  }

  addVertex(position: number[], color: number[], normal: number[], subdividing = 0): number {
    this.subdividing.push(subdividing)
    this.parts.colors?.push(...color)
    this.parts.normals?.push(...normal)
    return this.positions.push(...position) / 4 - 1
  }

  addFace(corners: readonly Corner[], color: number[]): number {
    for (const { normal, uv } of corners) {
      this.parts.cornerNormals?.push(...normal)
      this.parts.cornerUvs?.push(...uv)
    }
    this.parts.faceColors?.push(...color)
    return this.faces.push(corners.map(({ vertex }) => vertex)) - 1
  }

  addCell(faces: number[], color: number[]): number {
    this.parts.cellColors?.push(...color)
    return this.cells.push(faces) - 1
  }

  finish(name: string): Shape {
    const data: Partial<Record<Optional, Float32Array>> & ShapeData = {
      name,
      positions: new Float64Array(this.positions),
      edges: new Uint32Array(this.edges),
      faces: indexLists(this.faces),
      cells: indexLists(this.cells),
      subdividing: this.subdividing.includes(1) ? new Uint8Array(this.subdividing) : null,
    }
    for (const part of OPTIONAL_PARTS) if (this.parts[part]?.length) data[part] = new Float32Array(this.parts[part])
    return buildShape(data)
  }
}
