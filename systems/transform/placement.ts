// What the transform system derives for each entity, kept apart from the columns that users write.
import type { World } from '../../components/core.js'
import { Has, storeOf } from '../../ecs/store.js'
import { perWorld } from '../../ecs/world.js'
import { Feature } from '../../engine/draw.js'
import { multiply } from '../../engine/math/affine4.js'
import { readInner, readOuter } from '../../engine/table-maps.js'
import { next } from '../../engine/tables.js'
import { createPages, type Pages } from './pages.js'

/** What an entity's map to the world is made of, and what it does. The first four are the `Feature`s that draw it. */
export const Kind = {
  TRANSFORM_3D: Feature.TRANSFORM_3D,
  TRANSFORM_4D: Feature.TRANSFORM_4D,
  PARENTED: Feature.PARENTED,
  PROJECTIVE: Feature.PROJECTIVE,
  /** It involves w, here or in an ancestor. */
  IS_4D: 16,
  /** Its 3D part turns shapes inside out. */
  MIRRORED: 32,
} as const

export interface Placement extends Pages {
  /** By entity: the slot of its matrix, which only a parent has. */
  matrixOf: Int32Array
  /** By entity: the pass that last checked its matrix. */
  checkedAt: Int32Array
  /** Meshes that must find their batch afresh. */
  unbatched: Set<number>
}

export const placementOf = perWorld((world: World): Placement => {
  const ids = storeOf(world).capacity + 1
  return {
    ...createPages(world.frame.tables, ids),
    matrixOf: new Int32Array(ids),
    checkedAt: new Int32Array(ids),
    unbatched: new Set(),
  }
})

export function startPass(placement: Placement): void {
  placement.now = next(placement.now)
}

/** Where the entity's pose starts in the tables. One with no place has slot 0, which moves nothing. */
export function poseStartOf({ slotOf }: Placement, eid: number): number {
  return slotOf[eid] * 4
}

const inner = new Float64Array(20)

/** Works out the entity's map to the world as an affine4, as it was last placed and without `mesh.wPerspective`. */
export function readPlacement(out: Float64Array, placement: Placement, eid: number): Float64Array {
  const at = poseStartOf(placement, eid)
  const { tables, all, slotOf } = placement
  readOuter(out, tables, at)
  if (!(all[slotOf[eid] >> 8].key & Has.Transform4D)) return out
  readInner(inner, tables, at)
  return multiply(out, out, inner)
}
