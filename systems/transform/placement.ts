// What the transform system derives for each entity, kept apart from the columns that users write.
import { observe, onAdd } from 'bitecs'
import { anyPlace, type World } from '../../components/core.js'
import { storeOf } from '../../ecs/store.js'
import { perWorld } from '../../ecs/world.js'
import { Feature } from '../../engine/draw.js'
import { compose } from '../../engine/math/affine4.js'
import { fromQuat, normalize } from '../../engine/math/rotor.js'
import { createStream, type Stream } from '../../engine/stream.js'

/** Bits in `placement.kind`. */
export const Kind = {
  /** The map involves w. */
  IS_4D: Feature.IS_4D,
  /** It has `mesh.wPerspective`, so its mesh is placed by `projections`. */
  PROJECTIVE: Feature.PROJECTIVE,
  /** It is a moving mesh that one transform places by itself. The tables hold its pose, and it has no matrix. */
  POSED: Feature.POSED,
  /** Its matrix is still relative to its parent. */
  LOCAL: 8,
  /** Its 3D map turns shapes inside out. */
  MIRRORED: 16,
  /** It has been placed since it was added. */
  PLACED: 32,
  /** It could be POSED, but shares a batch with entities that cannot. */
  NEEDS_MATRIX: 64,
  /** Its pose holds a number that cannot be drawn. */
  INVALID: 128,
} as const

/** An affine4, the five numbers of the divisor's row, and a radius round the entity's origin that holds it all. */
export const PROJECTION_SIZE = 26
export const DIVISOR_AT = 20
export const RADIUS_AT = 25

/** Indices into `placement.tables`, in the order of a POSED instance. A quaternion is a rotor's left half alone. */
export const Table = { COLOR: 0, POSITION: 1, SCALE: 2, LEFT: 3, RIGHT: 4 } as const

export interface Placement {
  /** Four floats for each entity: every mesh's colour as it is drawn, and the poses of those that are POSED. */
  tables: Stream[]
  /** For each entity that is neither IS_4D nor POSED: the three rows of its 3D map. */
  rows: Float32Array
  /** An affine4 for each entity that is IS_4D and not POSED, or that `ensureAffine4` has been asked about. */
  worldFromLocal: Float32Array
  /** At least the most that the map lengthens a vector (a 3D one, unless IS_4D). NaN if any input is not finite. */
  maxScale: Float32Array
  kind: Uint8Array
  /** Empty until some entity has `mesh.wPerspective`. */
  projections: Float32Array
  /** Entities have been added since the transform system last ran. */
  hasNewEntities: boolean
  /** Static entities that have been placed afresh, and wait to be packed. */
  refrozen: Set<number>
}

export const placementOf = perWorld((world: World): Placement => {
  const ids = storeOf(world).capacity + 1
  const placement: Placement = {
    tables: Object.keys(Table).map(() => createStream(ids * 4)),
    rows: new Float32Array(ids * 12),
    worldFromLocal: new Float32Array(ids * 20),
    maxScale: new Float32Array(ids),
    kind: new Uint8Array(ids),
    projections: new Float32Array(0),
    hasNewEntities: true,
    refrozen: new Set(),
  }
  // Ids are reused at once, and a newcomer must not be found at its predecessor's place.
  observe(world, onAdd(anyPlace(world)), (eid) => {
    placement.kind[eid] = 0
    placement.hasNewEntities = true
  })
  return placement
})

const position = new Float64Array(4)
const rotor = new Float64Array(8)
const scale = new Float64Array(4)
const map = new Float64Array(20)

/** Makes a POSED entity's matrix: its `worldFromLocal` if it is IS_4D, and else its `rows`. */
function expand({ tables, rows, worldFromLocal, kind }: Placement, eid: number): void {
  const is4D = kind[eid] & Kind.IS_4D
  for (let i = 0; i < 4; i++) {
    position[i] = tables[Table.POSITION].data[eid * 4 + i]
    rotor[i] = tables[Table.LEFT].data[eid * 4 + i]
    rotor[i + 4] = tables[Table.RIGHT].data[eid * 4 + i]
    scale[i] = tables[Table.SCALE].data[eid * 4 + i]
  }
  compose(map, position, normalize(rotor, is4D ? rotor : fromQuat(rotor, rotor)), scale)
  if (is4D) {
    worldFromLocal.set(map, eid * 20)
    return
  }
  for (let row = 0; row < 3; row++) {
    for (let column = 0; column < 4; column++)
      rows[eid * 12 + row * 4 + column] = map[(column < 3 ? column : 4) * 4 + row]
  }
}

/** Makes `worldFromLocal` hold the entity's map even if that is only 3D or a pose, and returns where it starts. */
export function ensureAffine4(placement: Placement, eid: number): number {
  const { rows, worldFromLocal, kind } = placement
  const at = eid * 20
  if (kind[eid] & Kind.POSED) expand(placement, eid)
  if (kind[eid] & Kind.IS_4D) return at
  for (let column = 0; column < 4; column++) {
    const to = at + (column < 3 ? column : 4) * 4
    for (let row = 0; row < 3; row++) worldFromLocal[to + row] = rows[eid * 12 + row * 4 + column]
    worldFromLocal[to + 3] = 0
    worldFromLocal[at + 12 + column] = column < 3 ? 0 : 1
  }
  return at
}

/** Copies the entity's map into an affine4. */
export function readPlacement(out: Float64Array, placement: Placement, eid: number): void {
  const at = ensureAffine4(placement, eid)
  for (let i = 0; i < 20; i++) out[i] = placement.worldFromLocal[at + i]
}
