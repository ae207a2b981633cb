// What the systems hand to the renderer. It is complete state, never a difference from the step before.
import type { Shape } from './geometry/shape.js'
import type { Material } from './material.js'
import { type BlockStream, createBlockStream, type Stream } from './stream.js'
import type { SurfaceShader } from './surface-shader.js'

export interface Frame {
  /** The canvas's size in CSS pixels. An engine keeps it current; without one, write it yourself. */
  width: number
  height: number
  /** Seconds stepped so far. */
  readonly time: number
  /** Of the last step, summed over cameras: meshes that go to the renderer, and meshes culled or hidden. */
  readonly stats: { drawn: number; culled: number }
  /** @internal In drawing order. */
  readonly views: View[]
  /** @internal */
  readonly blocks: BlockStream
}

/** x, y, width and height, as fractions of the canvas from its top left. */
export type Rect = Float64Array

export interface Eye {
  /** 4x5, laid out as an affine4. */
  clipFromWorld: Float64Array
  rect: Rect
  /** As in the eye block. */
  position: Float64Array
  /** 1 if it shows the world's xyz the right way round, -1 if mirrored, and 0 if edge on. */
  handedness: number
  /** Where its block starts in `frame.blocks`. */
  block: number
}

/** One camera's picture. */
export interface View {
  camera: number
  cameraFromWorld: Float64Array
  rect: Rect
  /** rgba, straight alpha. */
  background: Float32Array
  /** The camera's own eye, which has no stereo. */
  centre: Eye
  /** Without stereo, both are the centre eye. */
  left: Eye
  right: Eye
  /** The eyes to draw. */
  eyes: Eye[]
  /** ANAGLYPH or INTERLACED if the two eyes share their pixels, else 0. The first is red, or has the top row. */
  merge: number
  /** It is drawn into a headset's framebuffer, which has depth and antialiasing of its own. */
  inHeadset: boolean
  lightsBlock: number
  section: boolean
  foggy: boolean
  /** The moving entities that this camera sees, shared by its eyes. */
  instances: Stream
  opaque: Draw[]
  translucent: Draw[]
}

/** Bits that choose a shader. Each is a macro of the same name in GLSL. */
export const Feature = {
  /** Instances carry a 4D affine map, not only a 3D one. */
  WIDE: 1 << 0,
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
  /** Cut the simplices at the camera's w = 0. */
  CUT: 1 << 9,
  GHOST: 1 << 10,
  SHINY: 1 << 11,
  TEXTURE: 1 << 12,
  PATTERN: 1 << 13,
  RAMP: 1 << 14,
  FOG: 1 << 15,
  /** Run the material's own surface function. */
  CUSTOM: 1 << 16,
  /** Blend by the alpha of the texture or the surface function. */
  OWN_ALPHA: 1 << 17,
  /** Set by the renderer: write sums for weighted blended transparency. */
  WEIGHTED: 1 << 18,
  /** For the composite: how two eyes become one picture. */
  ANAGLYPH: 1 << 19,
  INTERLACED: 1 << 20,
} as const

/**
 * Floats in an instance. Each starts with its colour. Then come the three rows of a 3D map; or, if WIDE, an affine4; or,
 * if PROJECTIVE, that, the divisor's row of five, and one spare. A POSED one has an xyzw position, an xyzw scale, and
 * a quaternion or, if WIDE, a rotor.
 */
export function instanceSize(features: number): number {
  return features & Feature.PROJECTIVE ? 30 : features & Feature.WIDE ? (features & Feature.POSED ? 20 : 24) : 16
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

/** One instanced draw call. The object lives as long as its batch, so the renderer can hang GL state on it. */
export interface Draw extends Run {
  shape: Shape
  material: Material
  materialBlock: number
  shader: SurfaceShader | null
  shaderBlock: number
  features: number
  /** Of the simplices that it reads. */
  dimension: number
  /** Vertices in each end of an edge or half of a point; 2 for a cut cell, and 0 for a projected face. */
  capVertices: number
  /** The width in CSS pixels of the edges or points that these faces must stay behind, or 0. */
  behind: number
  /** Its instances are opaque, unmirrored and wholly in front of the eye, so a closed shape shows only its outside. */
  fromOutside: boolean
}

export function createFrame(width: number, height: number): Frame {
  return { width, height, time: 0, stats: { drawn: 0, culled: 0 }, views: [], blocks: createBlockStream() }
}
