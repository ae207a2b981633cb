// All the members of a batch travel in one layout.
import type { World } from '../../components/core.js'
import { ensureAffine4, Kind, placementOf } from '../transform/placement.js'
import type { Batch } from './batch.js'

/**
 * Gives a matrix to each member of a mixed batch that has only a pose, and widens those that are only 3D. The former are
 * then NEEDS_MATRIX, so that the transform system makes their matrices, until the batch could be POSED again.
 */
export function unifyLayout(world: World, { members, layout, anyKind, everyKind }: Batch): void {
  const mixed = anyKind ^ everyKind
  if (!(mixed & (Kind.IS_4D | Kind.POSED)) && !(everyKind & Kind.NEEDS_MATRIX)) return
  const placement = placementOf(world)
  const { kind } = placement
  let held: number = Kind.NEEDS_MATRIX
  for (let i = 0; i < members.length; i++) {
    const eid = members[i]
    if ((kind[eid] ^ layout) & (Kind.IS_4D | Kind.POSED)) ensureAffine4(placement, eid)
    if (kind[eid] & Kind.POSED) kind[eid] ^= Kind.POSED | Kind.NEEDS_MATRIX
    held &= kind[eid]
  }
  if (held && !(mixed & Kind.IS_4D)) for (let i = 0; i < members.length; i++) kind[members[i]] ^= Kind.NEEDS_MATRIX
}
