// A mesh that one transform places by itself goes to the GPU with no matrix made. These loops copy such poses into the
// placement's tables, and raise the version of each table that changes.
import { HAS_RELATIVES, Has } from '../../ecs/store.js'
import type { Stream } from '../../engine/stream.js'
import { entityLoop } from './entity-loop.js'
import { Kind, placementOf, Table } from './placement.js'
import { queuesOf } from './queues.js'

/** Bits for the tables that have changed. */
const MOVED = 1 << Table.POSITION
const SCALED = 1 << Table.SCALE
const TURNED = (1 << Table.LEFT) | (1 << Table.RIGHT)

/** Whether a shader could divide by this squared length of a rotation. */
const isUsable = (norm: number): boolean => norm > 1e-30 && norm < 1e30

const holds = (table: Float32Array, at: number, column: Float64Array, from: number): boolean =>
  table[at] === Math.fround(column[from]) &&
  table[at + 1] === Math.fround(column[from + 1]) &&
  table[at + 2] === Math.fround(column[from + 2]) &&
  table[at + 3] === Math.fround(column[from + 3])

function raiseVersions(tables: Stream[], changed: number): void {
  for (let i = 0; i < tables.length; i++) tables[i].version += (changed >> i) & 1
}

/** Copies the Transform3D of each entity that can be POSED, and queues all other entities. */
export const takePoses3D = entityLoop((arrays, world) => {
  const queues = queuesOf(world)
  const { posed, matrix } = queues
  const { tables } = placementOf(world)
  const ROLES = Has.Mesh | Has.Transform3D | Has.Transform4D | Has.Static | HAS_RELATIVES
  const MESH_3D = Has.Mesh | Has.Transform3D
  const MESH_4D = Has.Mesh | Has.Transform4D
  const POSED_3D = Kind.PLACED | Kind.POSED
  const { MIRRORED, NEEDS_MATRIX, INVALID } = Kind
  return function takeAll3D(entities: readonly number[]): void {
    const { has, kind, wPerspective, maxScale, positions, scales, lefts } = arrays
    const { position3D: position, rotation3D: rotation, scale3D: scale } = arrays
    let posedCount = 0
    let matrixCount = 0
    let changed = 0
    for (let i = 0, count = entities.length; i < count; i++) {
      const eid = entities[i] & 0xffffff
      const roles = wPerspective[eid] === 0 ? has[eid] & ROLES : 0
      const bits = kind[eid]
      if (roles !== MESH_3D || bits & NEEDS_MATRIX) {
        if (roles === MESH_4D && !(bits & NEEDS_MATRIX)) posed[posedCount++] = eid
        else {
          kind[eid] = roles === MESH_3D || roles === MESH_4D ? NEEDS_MATRIX : 0
          matrix[matrixCount++] = eid
        }
        continue
      }
      const at = eid * 4
      const w = rotation[at + 3]
      const z = rotation[at + 2]
      const y = rotation[at + 1]
      const x = rotation[at]
      const norm = x * x + y * y + z * z + w * w
      const pz = Math.fround(position[eid * 3 + 2])
      const py = Math.fround(position[eid * 3 + 1])
      const px = Math.fround(position[eid * 3])
      const sz = Math.fround(scale[eid * 3 + 2])
      const sy = Math.fround(scale[eid * 3 + 1])
      const sx = Math.fround(scale[eid * 3])
      let changes = (bits & ~MIRRORED) === POSED_3D && isUsable(norm) ? 0 : MOVED | SCALED
      if (positions[at + 2] !== pz || positions[at + 1] !== py || positions[at] !== px) changes |= MOVED
      if (scales[at + 2] !== sz || scales[at + 1] !== sy || scales[at] !== sx) changes |= SCALED
      if (!(changed & TURNED) && !holds(lefts, at, rotation, at)) changed |= TURNED
      lefts[at + 3] = w
      lefts[at + 2] = z
      lefts[at + 1] = y
      lefts[at] = x
      if (changes === 0) continue
      changed |= changes
      positions[at + 3] = 0
      positions[at + 2] = pz
      positions[at + 1] = py
      positions[at] = px
      // One that has only moved keeps its maxScale and its kind.
      if (!(changes & SCALED) && Number.isFinite(px + py + pz)) continue
      scales[at + 3] = 1
      scales[at + 2] = sz
      scales[at + 1] = sy
      scales[at] = sx
      const most = Math.max(Math.abs(sx), Math.abs(sy), Math.abs(sz))
      const sound = isUsable(norm) && Number.isFinite(most + px + py + pz)
      maxScale[eid] = sound ? most : Number.NaN
      kind[eid] = POSED_3D | (sx * sy * sz < 0 ? MIRRORED : 0) | (sound ? 0 : INVALID)
    }
    queues.posedCount = posedCount
    queues.matrixCount = matrixCount
    raiseVersions(tables, changed)
  }
})

/** The same for the Transform4Ds that `takePoses3D` has queued. */
export const takePoses4D = entityLoop((arrays, world) => {
  const queues = queuesOf(world)
  const { posed } = queues
  const { tables } = placementOf(world)
  const POSED_4D = Kind.PLACED | Kind.POSED | Kind.IS_4D
  return function takeAll4D(): void {
    const { kind, maxScale, positions, scales, lefts, rights } = arrays
    const { position4D: position, rotation4D: rotation, scale4D: scale } = arrays
    let changed = 0
    for (let i = 0, count = queues.posedCount; i < count; i++) {
      const eid = posed[i] & 0xffffff
      const at = eid * 4
      const lx = rotation[at * 2]
      const ly = rotation[at * 2 + 1]
      const lz = rotation[at * 2 + 2]
      const lw = rotation[at * 2 + 3]
      const rx = rotation[at * 2 + 4]
      const ry = rotation[at * 2 + 5]
      const rz = rotation[at * 2 + 6]
      const rw = rotation[at * 2 + 7]
      const norm = (lx * lx + ly * ly + lz * lz + lw * lw) * (rx * rx + ry * ry + rz * rz + rw * rw)
      let changes = kind[eid] === POSED_4D && isUsable(norm) ? 0 : MOVED | SCALED
      if (!holds(positions, at, position, at)) changes |= MOVED
      if (!holds(scales, at, scale, at)) changes |= SCALED
      if (!(changed & TURNED) && !(holds(lefts, at, rotation, at * 2) && holds(rights, at, rotation, at * 2 + 4)))
        changed |= TURNED
      lefts[at] = lx
      lefts[at + 1] = ly
      lefts[at + 2] = lz
      lefts[at + 3] = lw
      rights[at] = rx
      rights[at + 1] = ry
      rights[at + 2] = rz
      rights[at + 3] = rw
      if (changes === 0) continue
      changed |= changes
      let most = 0
      let sum = 0
      for (let j = at; j < at + 4; j++) {
        positions[j] = position[j]
        scales[j] = scale[j]
        most = Math.max(most, Math.abs(scales[j]))
        sum += positions[j]
      }
      const sound = isUsable(norm) && Number.isFinite(most + sum)
      maxScale[eid] = sound ? most : Number.NaN
      kind[eid] = sound ? POSED_4D : POSED_4D | Kind.INVALID
    }
    raiseVersions(tables, changed)
  }
})
