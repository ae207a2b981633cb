import { Has } from '../../ecs/store.js'
import { entityLoop } from './entity-loop.js'
import { Kind } from './placement.js'
import { queuesOf } from './queues.js'

/** Writes each queued Transform3D's rows, and queues the entities that need more. */
export const place3D = entityLoop((arrays, world) => {
  const queues = queuesOf(world)
  const { matrix, matrix4D, children } = queues
  const { Mesh: MESH, Transform3D: T3, Transform4D: T4 } = Has
  const { PLACED, LOCAL, IS_4D, PROJECTIVE, MIRRORED, NEEDS_MATRIX } = Kind
  return function placeAll3D(): void {
    const {
      has,
      parent,
      rows,
      maxScale,
      kind,
      wPerspective,
      position3D: position,
      rotation3D: rotation,
      scale3D: scale,
    } = arrays
    let matrix4DCount = 0
    let childCount = 0
    for (let i = 0, count = queues.matrixCount; i < count; i++) {
      const eid = matrix[i] & 0xffffff
      const bits = has[eid]
      let after = PLACED | (kind[eid] & NEEDS_MATRIX)
      if (parent[eid] !== 0) {
        children[childCount++] = eid
        after |= LOCAL
      }
      if (bits & MESH && wPerspective[eid] !== 0) after |= PROJECTIVE
      if (bits & T4 || after & PROJECTIVE) {
        matrix4D[matrix4DCount++] = eid
        after |= IS_4D
      }
      kind[eid] = after
      if (after & IS_4D && !(bits & T3 || after & PROJECTIVE)) continue

      const source = bits & T3 ? eid : 0
      const x = rotation[source * 4]
      const y = rotation[source * 4 + 1]
      const z = rotation[source * 4 + 2]
      const w = rotation[source * 4 + 3]
      const sx = scale[source * 3]
      const sy = scale[source * 3 + 1]
      const sz = scale[source * 3 + 2]
      const px = position[source * 3]
      const py = position[source * 3 + 1]
      const pz = position[source * 3 + 2]
      // Dividing by the norm makes any quaternion a pure rotation, however it was written.
      const norm = x * x + y * y + z * z + w * w
      const two = 2 / norm
      const x2 = x * two
      const y2 = y * two
      const z2 = z * two
      if (sx * sy * sz < 0) kind[eid] = after | MIRRORED
      const at = eid * 12
      rows[at] = (1 - y * y2 - z * z2) * sx
      rows[at + 1] = (x * y2 - w * z2) * sy
      rows[at + 2] = (x * z2 + w * y2) * sz
      rows[at + 3] = px
      rows[at + 4] = (x * y2 + w * z2) * sx
      rows[at + 5] = (1 - x * x2 - z * z2) * sy
      rows[at + 6] = (y * z2 - w * x2) * sz
      rows[at + 7] = py
      rows[at + 8] = (x * z2 - w * y2) * sx
      rows[at + 9] = (y * z2 + w * x2) * sy
      rows[at + 10] = (1 - x * x2 - y * y2) * sz
      rows[at + 11] = pz
      // Zero times the sum is 0, or NaN if any input was not finite.
      maxScale[eid] = Math.max(Math.abs(sx), Math.abs(sy), Math.abs(sz)) + 0 * (x2 + norm + sx + sy + sz + px + py + pz)
    }
    queues.matrix4DCount = matrix4DCount
    queues.childCount = childCount
  }
})
