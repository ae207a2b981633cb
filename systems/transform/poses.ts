// A mesh that one transform places by itself goes to the GPU with no matrix made. These loops copy such poses into the
// placement's tables, and raise the version of each table that changes.
import { Has } from '../../components/component.js'
import { entityLoop } from '../entity-loop.js'
import { Kind, placementOf, Table } from '../placement.js'
import { queuesOf } from './queues.js'

/** A rotation whose squared length is outside these counts as spoilt, since a shader could not divide by it. */
const LEAST_NORM = 1e-30
const MOST_NORM = 1e30

function holds(table: Float32Array, column: Float64Array, at: number): boolean {
  return (
    table[at] === Math.fround(column[at]) &&
    table[at + 1] === Math.fround(column[at + 1]) &&
    table[at + 2] === Math.fround(column[at + 2]) &&
    table[at + 3] === Math.fround(column[at + 3])
  )
}

/** Copies the Transform3D of each entity that can be POSED, and queues all other entities. */
export const takePoses3D = entityLoop((arrays, world) => {
  const queues = queuesOf(world)
  const { posed, mapped } = queues
  const { tables } = placementOf(world)
  const ROLES = Has.Mesh | Has.Transform3D | Has.Transform4D | Has.Static
  const MESH_3D = Has.Mesh | Has.Transform3D
  const MESH_4D = Has.Mesh | Has.Transform4D
  const POSED_3D = Kind.PLACED | Kind.POSED
  const { MIRRORED, HELD } = Kind
  return function takeAll3D(entities: readonly number[]): void {
    const { has, parent, firstChild, kind, wPerspective, stretch, positions, scales, lefts } = arrays
    const { position3D: position, rotation3D: rotation, scale3D: scale } = arrays
    let posedCount = 0
    let mappedCount = 0
    let turned = false
    let moved = false
    let scaled = false
    for (let i = 0, count = entities.length; i < count; i++) {
      const eid = entities[i] & 0xffffff
      const roles = has[eid] & ROLES
      const bits = kind[eid]
      const lone =
        (roles === MESH_3D || roles === MESH_4D) && (parent[eid] | firstChild[eid]) === 0 && wPerspective[eid] === 0
      if (!lone || bits & HELD) {
        kind[eid] = lone ? HELD : 0
        mapped[mappedCount++] = eid
        continue
      }
      if (roles === MESH_4D) {
        posed[posedCount++] = eid
        continue
      }
      const at = eid * 4
      const x = rotation[at]
      const y = rotation[at + 1]
      const z = rotation[at + 2]
      const w = rotation[at + 3]
      turned ||= !holds(lefts, rotation, at)
      lefts[at] = x
      lefts[at + 1] = y
      lefts[at + 2] = z
      lefts[at + 3] = w
      const norm = x * x + y * y + z * z + w * w
      const sound = norm > LEAST_NORM && norm < MOST_NORM
      const px = Math.fround(position[eid * 3])
      const py = Math.fround(position[eid * 3 + 1])
      const pz = Math.fround(position[eid * 3 + 2])
      const sx = Math.fround(scale[eid * 3])
      const sy = Math.fround(scale[eid * 3 + 1])
      const sz = Math.fround(scale[eid * 3 + 2])
      const known = (bits & ~MIRRORED) === POSED_3D && sound && stretch[eid] >= 0
      const sameScale = known && scales[at] === sx && scales[at + 1] === sy && scales[at + 2] === sz
      const samePlace = known && positions[at] === px && positions[at + 1] === py && positions[at + 2] === pz
      if (sameScale && samePlace) continue
      if (!samePlace) {
        moved = true
        positions[at] = px
        positions[at + 1] = py
        positions[at + 2] = pz
        positions[at + 3] = 0
      }
      if (!sameScale) {
        scaled = true
        scales[at] = sx
        scales[at + 1] = sy
        scales[at + 2] = sz
        scales[at + 3] = 1
      }
      kind[eid] = sx * sy * sz < 0 ? POSED_3D | MIRRORED : POSED_3D
      const most = Math.max(Math.abs(sx), Math.abs(sy), Math.abs(sz))
      stretch[eid] = sound ? most + 0 * (most + px + py + pz) : Number.NaN
    }
    queues.posedCount = posedCount
    queues.mappedCount = mappedCount
    if (turned) tables[Table.LEFT].version++
    if (moved) tables[Table.POSITION].version++
    if (scaled) tables[Table.SCALE].version++
  }
})

/** The same for the Transform4Ds that `takePoses3D` has queued. */
export const takePoses4D = entityLoop((arrays, world) => {
  const queues = queuesOf(world)
  const { posed } = queues
  const { tables } = placementOf(world)
  const POSED_4D = Kind.PLACED | Kind.POSED | Kind.WIDE
  return function takeAll4D(): void {
    const {
      kind,
      stretch,
      positions,
      scales,
      lefts,
      rights,
      position4D: position,
      rotation4D: rotation,
      scale4D: scale,
    } = arrays
    let turned = false
    let moved = false
    let scaled = false
    for (let i = 0, count = queues.posedCount; i < count; i++) {
      const eid = posed[i] & 0xffffff
      const at = eid * 4
      for (let j = 0; !turned && j < 8; j++)
        turned = (j < 4 ? lefts : rights)[at + (j & 3)] !== Math.fround(rotation[at * 2 + j])
      const lx = rotation[at * 2]
      const ly = rotation[at * 2 + 1]
      const lz = rotation[at * 2 + 2]
      const lw = rotation[at * 2 + 3]
      const rx = rotation[at * 2 + 4]
      const ry = rotation[at * 2 + 5]
      const rz = rotation[at * 2 + 6]
      const rw = rotation[at * 2 + 7]
      lefts[at] = lx
      lefts[at + 1] = ly
      lefts[at + 2] = lz
      lefts[at + 3] = lw
      rights[at] = rx
      rights[at + 1] = ry
      rights[at + 2] = rz
      rights[at + 3] = rw
      const norm = (lx * lx + ly * ly + lz * lz + lw * lw) * (rx * rx + ry * ry + rz * rz + rw * rw)
      const sound = norm > LEAST_NORM && norm < MOST_NORM
      const known = kind[eid] === POSED_4D && sound && stretch[eid] >= 0
      const samePlace = known && holds(positions, position, at)
      const sameScale = known && holds(scales, scale, at)
      if (sameScale && samePlace) continue
      kind[eid] = POSED_4D
      moved ||= !samePlace
      scaled ||= !sameScale
      let most = 0
      let sum = 0
      for (let j = at; j < at + 4; j++) {
        positions[j] = position[j]
        scales[j] = scale[j]
        most = Math.max(most, Math.abs(scales[j]))
        sum += positions[j]
      }
      stretch[eid] = sound ? most + 0 * (most + sum) : Number.NaN
    }
    if (turned) tables[Table.LEFT].version++
    if (turned) tables[Table.RIGHT].version++
    if (moved) tables[Table.POSITION].version++
    if (scaled) tables[Table.SCALE].version++
  }
})
