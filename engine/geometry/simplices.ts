// Points, segments, triangles or tetrahedra, in the vertex layout that the shaders read.
import type { IndexLists } from './index-lists.js'

/** Floats in a vertex, and where each part starts. Each part is one texel when vertices travel in a texture. */
export const VERTEX_SIZE = 16
export const COLOR_AT = 4
export const NORMAL_AT = 8
export const UV_AT = 12

export interface Simplices {
  /** Vertices in each simplex: 1 to 4. */
  arity: number
  /** The shape's centre (xyzw) and radius. */
  bounds: number[]
  vertices: Float32Array
  indices: Uint32Array
  /** The vertex, edge, face or cell that each simplex is part of, in rising order. */
  owners: Uint32Array
  /** Absent where the simplices cannot follow a change of the shape. */
  recipe?: Recipe
}

/**
 * How a fill was made from its shape, so that `updateShape` can write its vertices again. Plain data, as a shape is.
 */
export interface Recipe {
  /**
   * Three numbers for each vertex. A copy has the shape's vertex, the corner of a face or -1, and its part: a face or
   * a solid. A blend has -1, then where it starts and ends in `blends`.
   */
  sources: Int32Array
  /** Pairs of an earlier vertex and its weight. */
  blends: Float64Array
  /** Six numbers for each blend that has a position of its own: the vertex, its part, and xyzw. */
  points: Float64Array
  /** rgba for each part, which multiplies the colours of its vertices. */
  tints: Float32Array | null
  /** The shape's positions at the time, if any part was split. */
  positions?: Float64Array
}

/**
 * The separate solids that a shape's cells are made of. Only `methods` and `normals` depend on where its vertices are.
 */
export interface Solids {
  /** Each cell's first solid, and then the number of solids. */
  firsts: Uint32Array
  /** Twice the number of each face, plus 1 if it must be reversed to be wound like the others. */
  faces: IndexLists
  /** In rising order. */
  vertices: IndexLists
  /** 0 if the solid is open, 1 if it is closed but one-sided, and 2 if it is closed and two-sided. */
  sidedness: Uint8Array
  /**
   * How each is filled, with 0 for one that has no volume. Solids of a cell that share a hyperplane may overlap, so
   * they are split together: each has `BY_SPLITTING` plus how far it comes after the first of them.
   */
  methods: Int32Array
  /** The unit normal of each one's hyperplane that points away from the shape's centre. */
  normals: Float64Array
}
