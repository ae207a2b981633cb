// All the members of a batch travel in one layout.
import type { World } from '../../components/world.js'
import { Kind, placementOf, widen } from '../placement.js'
import type { Batch } from './batches.js'

/**
 * Gives a matrix to each member of a mixed batch that has only a pose, and widens those that are only 3D. The former are
 * then HELD, so that the transform system makes their matrices, until the batch could be POSED again.
 */
export function unifyLayout(world: World, { members, layout, anyKind, everyKind }: Batch): void {
  const mixed = anyKind ^ everyKind
  if (!(mixed & (Kind.WIDE | Kind.POSED)) && !(everyKind & Kind.HELD)) return
  const placement = placementOf(world)
  const { kind } = placement
  let held: number = Kind.HELD
  for (let i = 0; i < members.length; i++) {
    const eid = members[i]
    if ((kind[eid] ^ layout) & (Kind.WIDE | Kind.POSED)) widen(placement, eid)
    if (kind[eid] & Kind.POSED) kind[eid] ^= Kind.POSED | Kind.HELD
    held &= kind[eid]
  }
  if (held && !(mixed & Kind.WIDE)) for (let i = 0; i < members.length; i++) kind[members[i]] ^= Kind.HELD
}
