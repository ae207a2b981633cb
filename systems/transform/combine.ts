import { reachOf } from '../../engine/material.js'
import { entityLoop } from './entity-loop.js'
import { DIVISOR_AT, Kind, PROJECTION_SIZE, placementOf, RADIUS_AT } from './placement.js'
import { queuesOf } from './queues.js'

/**
 * Takes each queued entity's Transform4D through its Transform3D. For `mesh.wPerspective` it also writes the map that
 * goes by way of 1 - k w.
 */
export const combine = entityLoop((arrays, world) => {
  const placement = placementOf(world)
  const queues = queuesOf(world)
  const { combined, innerMaxScale } = queues
  const { PROJECTIVE } = Kind
  return function combineAll(): void {
    const { rows, worldFromLocal: m, maxScale, kind, shape, material, wPerspective } = arrays
    for (let i = 0, count = queues.combinedCount; i < count; i++) {
      const eid = combined[i] & 0xffffff
      const projective = (kind[eid] & PROJECTIVE) !== 0
      if (projective && placement.projections.length === 0) {
        placement.projections = new Float32Array(maxScale.length * PROJECTION_SIZE)
      }
      const out = placement.projections
      const k = wPerspective[eid]
      const at = eid * 20
      const to = eid * PROJECTION_SIZE
      const xx = rows[eid * 12]
      const yx = rows[eid * 12 + 1]
      const zx = rows[eid * 12 + 2]
      const tx = rows[eid * 12 + 3]
      const xy = rows[eid * 12 + 4]
      const yy = rows[eid * 12 + 5]
      const zy = rows[eid * 12 + 6]
      const ty = rows[eid * 12 + 7]
      const xz = rows[eid * 12 + 8]
      const yz = rows[eid * 12 + 9]
      const zz = rows[eid * 12 + 10]
      const tz = rows[eid * 12 + 11]
      if (projective) {
        const radius = shape[eid] ? (shape[eid].radius + reachOf(material[eid])) * innerMaxScale[i] : 0
        const offset = Math.sqrt(m[at + 16] * m[at + 16] + m[at + 17] * m[at + 17] + m[at + 18] * m[at + 18])
        const leastDivisor = Math.max(1 - k * m[at + 19] - Math.abs(k) * radius, 1e-9)
        out[to + RADIUS_AT] = ((offset + radius) / leastDivisor + offset) * maxScale[eid] + Math.abs(m[at + 19])
      }
      for (let column = 0; column < 5; column++) {
        const j = (column & 7) * 4
        const a = m[at + j]
        const b = m[at + j + 1]
        const c = m[at + j + 2]
        const h = column >> 2
        const x = xx * a + yx * b + zx * c + tx * h
        const y = xy * a + yy * b + zy * c + ty * h
        const z = xz * a + yz * b + zz * c + tz * h
        m[at + j] = x
        m[at + j + 1] = y
        m[at + j + 2] = z
        if (!projective) continue
        const kw = k * m[at + j + 3]
        out[to + j] = x - tx * kw
        out[to + j + 1] = y - ty * kw
        out[to + j + 2] = z - tz * kw
        out[to + j + 3] = 0
        out[to + DIVISOR_AT + (column & 7)] = h - kw
      }
      // A Transform3D leaves w at its own length.
      maxScale[eid] = Math.max(maxScale[eid], 1) * innerMaxScale[i]
    }
  }
})
