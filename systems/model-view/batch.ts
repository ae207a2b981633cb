// Entities that share a draw call.
import type { Draw } from '../../engine/draw.js'
import type { Shape } from '../../engine/geometry/shape.js'
import { type Material, reachOf } from '../../engine/material.js'
import type { Stream } from '../../engine/stream.js'
import type { Packed } from './materials.js'

/** What static entities have in place of per-frame work. */
export interface Frozen {
  layers: number
  instances: Stream
  /** For each cluster of neighbours: a bounding sphere (xyzw and radius), and where its instances end. */
  clusters: number[]
  /** The `shape.version` that was packed, or -1 when the members have changed since. */
  packed: number
}

/** Of a shape, round its origin. */
export interface Bounds {
  radius: number
  is3D: boolean
  /** The radius may have been another when a static entity was placed. */
  mutable: boolean
}

export interface Batch {
  shape: Shape
  material: Material
  /** Its members' own colours have alpha below 1. */
  tinted: boolean
  /** The shape's, with room for the material's vertex function. */
  bounds: Bounds
  frozen: Frozen | null
  members: number[]
  /** IS_4D if any member is, PROJECTIVE if all are, and POSED if all are in the same way. All travel in that layout. */
  layout: number
  /** The bits of `Kind` that some member may have, and those that all have. */
  anyKind: number
  everyKind: number
  /** The layers that every member is visible on. */
  everyLayer: number
  /** No member's id is outside these. */
  lowest: number
  highest: number
  packed: Packed
  draws: Draw[]
  drawsUsed: number
  /** In this step, some view draws it as a crowd. */
  drawnInPlace: boolean
}

/** Shapes and materials have no dirty flags, so this runs in every step. */
export function measureBounds({ bounds, shape, material, frozen }: Batch): void {
  const reach = reachOf(material)
  if (frozen && bounds.radius !== shape.radius + reach) frozen.packed = -1
  bounds.radius = shape.radius + reach
  bounds.is3D = shape.is3D && reach === 0
  bounds.mutable = shape.version > 0 || reach > 0
}
