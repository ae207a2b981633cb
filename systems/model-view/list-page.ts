// Adds the members of a page that a view sees to their batches' parts of its list.
import type { Placement } from '../transform/placement.js'
import { CLIPPED, cull, type Frustum, OUTSIDE, useFrame } from './frustum.js'
import type { MeshPage } from './mesh-pages.js'
import { frameOf } from './page-bounds.js'

const seen = new Uint8Array(256)

/** Gathers into `seen` the members of a run that have just passed the cull, and returns how many they are. */
function gatherSeen({ marks, gaps, sliced }: Frustum, meshes: MeshPage, run: number, first: number): number {
  const batch = meshes.batches[run]
  const { slab } = batch
  const out = seen
  const outside = OUTSIDE
  let count = 0
  let anyMarks = 0
  for (let i = first, end = meshes.ends[run]; i < end; i++) {
    const mark = marks[i]
    // With no branch on the outcome, which is as good as random.
    const isSeen = +((mark & outside) !== outside) & (sliced ? +!(gaps[i] > slab) : 1)
    anyMarks |= mark & -isSeen
    out[count] = i
    count += isSeen
  }
  if (anyMarks & CLIPPED) {
    batch.clipped = true
    meshes.culledFor = -1
  }
  return count
}

function writeSlots(list: Int32Array, frustum: Frustum, meshes: MeshPage, layers: number): boolean {
  const { page, batches, shown, ends, listed, runs } = meshes
  const { marked } = frustum
  const start = (page.index & 0x1ffff) << 8
  const gathered = seen
  let changes = 0
  for (let run = 0, first = 0; run < runs; first = ends[run++]) {
    const isShown = shown[run] >> 16 !== 0 && (shown[run] & layers) !== 0
    const count = !isShown ? 0 : marked ? gatherSeen(frustum, meshes, run, first) : ends[run] - first
    const at = batches[run].end & 0xfffffff
    for (let i = 0; i < count; i++) {
      const slot = start | (marked ? gathered[i] : first + i)
      const to = at + (i & 255)
      changes |= list[to] ^ slot
      list[to] = slot
    }
    listed[run * 2] = at
    listed[run * 2 + 1] = count
    batches[run].end = at + count
  }
  return changes !== 0
}

/** Steps over the slots that the page last wrote, if they are all where they would go now. */
function keepSlots({ batches, listed, runs }: MeshPage): boolean {
  let run = 0
  for (; run < runs && batches[run].end === listed[run * 2]; run++) batches[run].end += listed[run * 2 + 1]
  if (run === runs) return true
  while (run-- > 0) batches[run].end = listed[run * 2]
  return false
}

/**
 * Returns whether the list has changed. A page shows what it did before if it was wholly in view and still is, or if neither
 * it nor the view has moved.
 */
export function listPage(list: Int32Array, frustum: Frustum, meshes: MeshPage, placement: Placement): boolean {
  const { page } = meshes
  if (meshes.culledFor === frustum.aim && meshes.moves === page.moves && keepSlots(meshes)) return false
  useFrame(frustum, placement.tables.matrices, frameOf(placement, meshes))
  const isSeen = cull(frustum, meshes.spheres)
  const wasWhole = meshes.wholeFor === frustum.list
  meshes.wholeFor = isSeen && !frustum.marked ? frustum.list : -1
  meshes.culledFor = frustum.aim
  meshes.moves = page.moves
  if (wasWhole && meshes.wholeFor >= 0 && keepSlots(meshes)) return false
  return writeSlots(list, frustum, meshes, isSeen ? frustum.layers : 0)
}
