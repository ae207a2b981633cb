// One draw call, as plain data.
import type { Chunk, Variant } from './chunk.js'
import type { Shape } from './geometry/shape.js'
import type { Simplices } from './geometry/simplices.js'
import type { Material } from './material.js'
import type { MaterialShader } from './material-shader.js'
import type { Stream } from './stream.js'

/** What the core's own shaders can do. Each bit is a macro of the same name in GLSL. Extensions add chunks instead. */
export const Feature = {
  /** Instances carry a 4D affine map, not only a 3D one. */
  IS_4D: 1 << 0,
  /** Instances also carry the divisor of `mesh.wPerspective`. */
  PROJECTIVE: 1 << 1,
  /** Instances carry a position, a scale and a rotation in place of a map. */
  POSED: 1 << 2,
  LIT: 1 << 3,
  /** Shade by vertex normals. */
  SMOOTH: 1 << 4,
  EDGES: 1 << 5,
  POINTS: 1 << 6,
  /** Edges or points take the material's edge colour. */
  EDGE_COLOR: 1 << 7,
  /** The material's opacity and the shape's alpha apply. */
  FADED: 1 << 8,
  SHINY: 1 << 9,
  TEXTURE: 1 << 10,
  PATTERN: 1 << 11,
  RAMP: 1 << 12,
  FOG: 1 << 13,
  /** Run the material's own surface function. */
  CUSTOM: 1 << 14,
  /** Blend by the alpha of the texture or the surface function. */
  OWN_ALPHA: 1 << 15,
  /** Run the material's own vertex function. */
  DEFORMED: 1 << 16,
} as const

/**
 * Floats in an instance. Each starts with its colour. Then come the three rows of a 3D map; or, if IS_4D, an affine4; or,
 * if PROJECTIVE, that, the divisor's row of five, and one spare. A POSED one has an xyzw position, an xyzw scale, and
 * a quaternion or, if IS_4D, a rotor.
 */
export function instanceSize(features: number): number {
  return features & Feature.PROJECTIVE ? 30 : features & Feature.IS_4D ? (features & Feature.POSED ? 20 : 24) : 16
}

/** Instances that lie one after another. */
export interface Run {
  instances: Stream
  /** If there are any, they stand in for `instances`, and each holds the next four floats of every instance. */
  tables: readonly Stream[] | null
  /** In floats. */
  start: number
  count: number
}

/** In CSS pixels. A wider edge also stands out of its faces, as a point does. */
export const THIN_EDGE = 3

export type Fill = (shape: Shape, dimension: number) => Simplices

/** A quicker way to draw the same polygons, which suits only some shapes. */
export interface Shortcut {
  /** Null if it does not suit the shape. */
  piecesOf(shape: Shape): Simplices | null
  sides: number
  chunk: Chunk
}

/** One instanced draw call. The object lives as long as its batch, so the renderer can hang GL state on it. */
export interface Draw extends Run {
  shape: Shape
  material: Material
  materialBlock: number
  shader: MaterialShader | null
  shaderBlock: number
  features: number
  variant: Variant
  /** Gives the simplices that it reads. The renderer calls it, so that a step never fills a shape. */
  fill: Fill
  /** Of those simplices. */
  dimension: number
  /** Of the polygon that the shader makes of each simplex, or 0 for triangles that are drawn as they are. */
  sides: number
  shortcut: Shortcut | null
  /** The width in CSS pixels of the edges that these faces must stay behind, or 0. */
  behind: number
  /** Its instances are opaque, unmirrored and wholly in front of the eye, so a closed shape shows only its outside. */
  fromOutside: boolean
}
