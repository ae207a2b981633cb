import { Has } from '../../ecs/store.js'
import { entityLoop } from './entity-loop.js'
import { Kind } from './placement.js'
import { queuesOf } from './queues.js'

/** Writes each Transform4D's matrix, and queues the entities that `combine` must finish. */
export const place4D = entityLoop((arrays, world) => {
  const queues = queuesOf(world)
  const { matrix4D, combined, innerMaxScale } = queues
  const { Transform3D: T3, Transform4D: T4 } = Has
  const { PROJECTIVE } = Kind
  return function placeAll4D(): void {
    const {
      has,
      worldFromLocal: m,
      maxScale,
      kind,
      position4D: position,
      rotation4D: rotation,
      scale4D: scale,
    } = arrays
    const { matrix4DCount } = queues
    let combinedCount = 0
    for (let i = 0; i < matrix4DCount; i++) {
      const eid = matrix4D[i] & 0xffffff
      const source = has[eid] & T4 ? eid : 0
      const lx = rotation[source * 8]
      const ly = rotation[source * 8 + 1]
      const lz = rotation[source * 8 + 2]
      const lw = rotation[source * 8 + 3]
      const rx = rotation[source * 8 + 4]
      const ry = rotation[source * 8 + 5]
      const rz = rotation[source * 8 + 6]
      const rw = rotation[source * 8 + 7]
      const norm = Math.sqrt((lx * lx + ly * ly + lz * lz + lw * lw) * (rx * rx + ry * ry + rz * rz + rw * rw))
      const unit = 1 / norm
      const sx = scale[source * 4] * unit
      const sy = scale[source * 4 + 1] * unit
      const sz = scale[source * 4 + 2] * unit
      const sw = scale[source * 4 + 3] * unit
      const at = eid * 20
      // The sixteen entries of l p r come in pairs, each the sum and the difference of the same two terms.
      const wwMinusXx = lw * rw - lx * rx
      const yyPlusZz = ly * ry + lz * rz
      const wwPlusXx = lw * rw + lx * rx
      const zzMinusYy = lz * rz - ly * ry
      const turnXy = lz * rw - lw * rz
      const evenXy = lx * ry + ly * rx
      const turnXz = lw * ry - ly * rw
      const evenXz = lx * rz + lz * rx
      const turnYz = lx * rw - lw * rx
      const evenYz = ly * rz + lz * ry
      const turnXw = lx * rw + lw * rx
      const evenXw = ly * rz - lz * ry
      const turnYw = ly * rw + lw * ry
      const evenYw = lz * rx - lx * rz
      const turnZw = lz * rw + lw * rz
      const evenZw = lx * ry - ly * rx
      m[at] = (wwMinusXx + yyPlusZz) * sx
      m[at + 1] = (turnXy - evenXy) * sx
      m[at + 2] = (turnXz - evenXz) * sx
      m[at + 3] = (evenXw - turnXw) * sx
      m[at + 4] = -(turnXy + evenXy) * sy
      m[at + 5] = (wwPlusXx + zzMinusYy) * sy
      m[at + 6] = (turnYz - evenYz) * sy
      m[at + 7] = (evenYw - turnYw) * sy
      m[at + 8] = -(turnXz + evenXz) * sz
      m[at + 9] = -(turnYz + evenYz) * sz
      m[at + 10] = (wwPlusXx - zzMinusYy) * sz
      m[at + 11] = (evenZw - turnZw) * sz
      m[at + 12] = (evenXw + turnXw) * sw
      m[at + 13] = (evenYw + turnYw) * sw
      m[at + 14] = (evenZw + turnZw) * sw
      m[at + 15] = (wwMinusXx - yyPlusZz) * sw
      const px = position[source * 4]
      const py = position[source * 4 + 1]
      const pz = position[source * 4 + 2]
      const pw = position[source * 4 + 3]
      m[at + 16] = px
      m[at + 17] = py
      m[at + 18] = pz
      m[at + 19] = pw
      const sum = sx + sy + sz + sw + px + py + pz + pw
      const most = Math.max(Math.abs(sx), Math.abs(sy), Math.abs(sz), Math.abs(sw)) * norm + 0 * sum
      if (kind[eid] & PROJECTIVE || has[eid] & T3) {
        combined[combinedCount] = eid
        innerMaxScale[combinedCount++] = most
      } else maxScale[eid] = most
    }
    queues.combinedCount = combinedCount
  }
})
