// Reads Transform3D, Transform4D, parents and mesh.wPerspective. Writes each entity's placement in the world.
// Runs after everything that moves entities. The loops are unrolled because they run for every entity in every frame.
// Masking an id, which always fits, lets the compiler drop its overflow checks.
import { commitRemovals, Not } from 'bitecs'
import { Has } from '../components/component.js'
import type { MeshColumns } from '../components/mesh.js'
import { anyPlace, keptQuery, perWorld, storeOf, type World } from '../components/world.js'
import { DIVISOR_AT, Kind, type Placement, PROJECTION_SIZE, placementOf, RADIUS_AT } from './placement.js'
import { applyParents } from './transform/parents.js'

const moving = keptQuery(({ Static }, world) => [anyPlace(world), Not(Static)])

/** Entities that the first pass leaves for the later ones. */
const queuesOf = perWorld((world) => {
  const ids = storeOf(world).capacity + 1
  return {
    deep: new Int32Array(ids),
    deepCount: 0,
    children: new Int32Array(ids),
    childCount: 0,
  }
})

/** Writes each Transform3D's matrix, and queues the entities that need more. */
function place3D(world: World, entities: readonly number[]): void {
  const { has, parent } = storeOf(world)
  const { worldFromLocal: m, stretch, kind } = placementOf(world)
  const { position, rotation, scale } = world.components.Transform3D
  const { wPerspective } = world.components.Mesh
  const queues = queuesOf(world)
  const { deep, children } = queues
  const { Mesh: MESH, Transform3D: T3, Transform4D: T4 } = Has
  const { PLACED, LOCAL, WIDE, PROJECTIVE, MIRRORED } = Kind
  let deepCount = 0
  let childCount = 0
  for (let i = 0, count = entities.length; i < count; i++) {
    const eid = entities[i] & 0xffffff
    const bits = has[eid]
    const before = kind[eid]
    let after: number = PLACED
    if (parent[eid] !== 0) {
      children[childCount++] = eid
      after |= LOCAL
    }
    if (bits & MESH && wPerspective[eid] !== 0) after |= PROJECTIVE
    if (bits & T4 || after & PROJECTIVE) {
      deep[deepCount++] = eid
      after |= WIDE
    }
    kind[eid] = after
    if (after & WIDE && !(bits & T3 || after & PROJECTIVE)) continue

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
    const at = eid * 20
    m[at] = (1 - y * y2 - z * z2) * sx
    m[at + 1] = (x * y2 + w * z2) * sx
    m[at + 2] = (x * z2 - w * y2) * sx
    m[at + 4] = (x * y2 - w * z2) * sy
    m[at + 5] = (1 - x * x2 - z * z2) * sy
    m[at + 6] = (y * z2 + w * x2) * sy
    m[at + 8] = (x * z2 + w * y2) * sz
    m[at + 9] = (y * z2 - w * x2) * sz
    m[at + 10] = (1 - x * x2 - y * y2) * sz
    m[at + 16] = px
    m[at + 17] = py
    m[at + 18] = pz
    // The parts that leave w alone are still there if nothing else wrote to this matrix.
    if (before !== PLACED) {
      m[at + 3] = m[at + 7] = m[at + 11] = m[at + 12] = m[at + 13] = m[at + 14] = m[at + 19] = 0
      m[at + 15] = 1
    }
    // Zero times the sum is 0, or NaN if any input was not finite.
    stretch[eid] = Math.max(Math.abs(sx), Math.abs(sy), Math.abs(sz)) + 0 * (x2 + norm + sx + sy + sz + px + py + pz)
  }
  queues.deepCount = deepCount
  queues.childCount = childCount
}

/** Writes each Transform4D's matrix, and folds in what `place3D` left. */
function place4D(world: World): void {
  const { has } = storeOf(world)
  const placement = placementOf(world)
  const { worldFromLocal: m, stretch, kind } = placement
  const { position, rotation, scale } = world.components.Transform4D
  const { Mesh } = world.components
  const { deep, deepCount } = queuesOf(world)
  for (let i = 0; i < deepCount; i++) {
    const eid = deep[i] & 0xffffff
    const source = has[eid] & Has.Transform4D ? eid : 0
    const projective = (kind[eid] & Kind.PROJECTIVE) !== 0
    const slot = projective || has[eid] & Has.Transform3D ? 0 : eid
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
    const at = slot * 20
    m[at] = (lw * rw - lx * rx + lz * rz + ly * ry) * sx
    m[at + 1] = (lz * rw - lx * ry - ly * rx - lw * rz) * sx
    m[at + 2] = (lw * ry - ly * rw - lx * rz - lz * rx) * sx
    m[at + 3] = (ly * rz - lx * rw - lw * rx - lz * ry) * sx
    m[at + 4] = (lw * rz - lz * rw - ly * rx - lx * ry) * sy
    m[at + 5] = (lw * rw - ly * ry + lx * rx + lz * rz) * sy
    m[at + 6] = (lx * rw - ly * rz - lz * ry - lw * rx) * sy
    m[at + 7] = (lz * rx - ly * rw - lw * ry - lx * rz) * sy
    m[at + 8] = (ly * rw - lz * rx - lx * rz - lw * ry) * sz
    m[at + 9] = (lw * rx - lx * rw - lz * ry - ly * rz) * sz
    m[at + 10] = (lw * rw - lz * rz + ly * ry + lx * rx) * sz
    m[at + 11] = (lx * ry - lz * rw - ly * rx - lw * rz) * sz
    m[at + 12] = (lx * rw + lw * rx + ly * rz - lz * ry) * sw
    m[at + 13] = (ly * rw + lw * ry + lz * rx - lx * rz) * sw
    m[at + 14] = (lz * rw + lw * rz + lx * ry - ly * rx) * sw
    m[at + 15] = (lw * rw - lx * rx - ly * ry - lz * rz) * sw
    const px = position[source * 4]
    const py = position[source * 4 + 1]
    const pz = position[source * 4 + 2]
    const pw = position[source * 4 + 3]
    m[at + 16] = px
    m[at + 17] = py
    m[at + 18] = pz
    m[at + 19] = pw
    const sum = sx + sy + sz + sw + px + py + pz + pw
    stretch[slot] = Math.max(Math.abs(sx), Math.abs(sy), Math.abs(sz), Math.abs(sw)) * norm + 0 * sum
    if (slot === 0) carry(placement, Mesh, eid)
  }
}

/**
 * Takes the Transform4D in slot 0 through the Transform3D in the entity's own slot. For `mesh.wPerspective` it also
 * writes the map that goes by way of 1 - k w.
 */
function carry(placement: Placement, Mesh: MeshColumns, eid: number): void {
  const { worldFromLocal: m, stretch } = placement
  const projective = (placement.kind[eid] & Kind.PROJECTIVE) !== 0
  if (projective && placement.projections.length === 0) {
    placement.projections = new Float32Array(stretch.length * PROJECTION_SIZE)
  }
  const out = placement.projections
  const k = Mesh.wPerspective[eid]
  const at = eid * 20
  const to = eid * PROJECTION_SIZE
  const xx = m[at]
  const xy = m[at + 1]
  const xz = m[at + 2]
  const yx = m[at + 4]
  const yy = m[at + 5]
  const yz = m[at + 6]
  const zx = m[at + 8]
  const zy = m[at + 9]
  const zz = m[at + 10]
  const tx = m[at + 16]
  const ty = m[at + 17]
  const tz = m[at + 18]
  for (let i = 0; i < 20; i += 4) {
    const a = m[i]
    const b = m[i + 1]
    const c = m[i + 2]
    const w = m[i + 3]
    const x = i < 16 ? xx * a + yx * b + zx * c : xx * a + yx * b + zx * c + tx
    const y = i < 16 ? xy * a + yy * b + zy * c : xy * a + yy * b + zy * c + ty
    const z = i < 16 ? xz * a + yz * b + zz * c : xz * a + yz * b + zz * c + tz
    m[at + i] = x
    m[at + i + 1] = y
    m[at + i + 2] = z
    m[at + i + 3] = w
    if (!projective) continue
    const kw = k * w
    out[to + i] = x - tx * kw
    out[to + i + 1] = y - ty * kw
    out[to + i + 2] = z - tz * kw
    out[to + i + 3] = 0
    out[to + DIVISOR_AT + (i >> 2)] = (i >> 4) - kw
  }
  if (projective) {
    const shape = Mesh.shape[eid]
    const radius = shape ? shape.radius * stretch[0] : 0
    const offset = Math.sqrt(m[16] * m[16] + m[17] * m[17] + m[18] * m[18])
    const leastDivisor = Math.max(1 - k * m[19] - Math.abs(k) * radius, 1e-9)
    out[to + RADIUS_AT] = ((offset + radius) / leastDivisor + offset) * stretch[eid] + Math.abs(m[19])
  }
  // A Transform3D leaves w at its own length.
  stretch[eid] = Math.max(stretch[eid], 1) * stretch[0]
}

/** The entities' ancestors must be placed already, or be among them. */
export function place(world: World, entities: readonly number[]): void {
  place3D(world, entities)
  place4D(world)
  const { children, childCount } = queuesOf(world)
  applyParents(world, children, childCount)
}

/** Works out where every entity is in the world. */
export function transformSystem(world: World): void {
  const entities = moving(world)
  commitRemovals(world)
  const { stale } = storeOf(world)
  const placement = placementOf(world)
  if (stale.size > 0) {
    place(world, [...stale])
    for (const eid of stale) placement.refrozen.add(eid)
    stale.clear()
  }
  place(world, entities)
  placement.hasNewcomers = false
}

/** Runs the system again if a game has spawned or refreshed something since, so that no frame shows it unplaced. */
export function placeLatecomers(world: World): void {
  if (placementOf(world).hasNewcomers || storeOf(world).stale.size > 0) transformSystem(world)
}
