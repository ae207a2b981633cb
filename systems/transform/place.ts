// Gives an entity the slots that its components and its children call for, and fills them.
import type { World } from '../../components/core.js'
import { ANY_PLACE, Has, PLACED, storeOf } from '../../ecs/store.js'
import { perWorld } from '../../ecs/world.js'
import { markChanged, Table } from '../../engine/tables.js'
import { Change, MATRICES, MIXED, noteChange, POOL_BITS, releaseSlot, takeSlot } from './pages.js'
import { writeMatrix } from './parents.js'
import { placementOf } from './placement.js'
import { takePoses } from './poses.js'

/** Its parent must have been placed. That parent's matrix is up to date once `checkMatrix` has run. */
export const place = perWorld((world: World) => {
  const { has, parent, firstChild } = storeOf(world)
  const placement = placementOf(world)
  const { tables, all, slotOf, matrixOf } = placement
  const take = takePoses(world)

  function matrixSlotOf(eid: number): number {
    if (eid === 0 || matrixOf[eid]) return matrixOf[eid]
    matrixOf[eid] = takeSlot(placement, MATRICES, eid)
    tables.stamps[slotOf[eid]] = placement.now
    writeMatrix(placement, eid)
    return matrixOf[eid]
  }

  function fill(eid: number): void {
    const slot = slotOf[eid]
    const page = all[slot >> 8]
    const above = matrixSlotOf(parent[eid])
    tables.positions3D[slot * 4 + 3] = above
    markChanged(tables, page.index, Table.POSITION_3D | Table.SCALE_3D)
    if (page.parent !== parent[eid]) page.parent = MIXED
    noteChange(page, Change.BOUNDS)
    // A page is searched for `mesh.wPerspective` only while some member has it, so its last owner's may be here still.
    tables.scales3D[slot * 4 + 3] = 0
    take(page, slot & 255, (slot & 255) + 1)
    tables.stamps[slot] = placement.now
    if (matrixOf[eid]) writeMatrix(placement, eid)
    if (page.key & Has.Mesh) placement.unbatched.add(eid)
    has[eid] |= PLACED
  }

  /** A static entity that has been placed is read again only if it is `stale`. */
  return (eid: number, stale: boolean): void => {
    const bits = has[eid]
    if (!firstChild[eid] || !(bits & PLACED)) {
      releaseSlot(placement, matrixOf[eid])
      matrixOf[eid] = 0
    }
    if (bits & Has.Static && bits & PLACED && !stale) return
    if (!(bits & PLACED) || all[slotOf[eid] >> 8].key !== (bits & POOL_BITS)) {
      releaseSlot(placement, slotOf[eid])
      slotOf[eid] = bits & ANY_PLACE ? takeSlot(placement, bits & POOL_BITS, eid) : 0
    }
    if (slotOf[eid]) fill(eid)
  }
})
