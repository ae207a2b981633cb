// Points, segments, triangles or tetrahedra, in the vertex layout that the shaders read.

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
}
