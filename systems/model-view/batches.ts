// Keeps the entities that can share a draw call together.
import { noCommit, observe, onAdd, onRemove, query } from 'bitecs'
import type { World } from '../../components/core.js'
import { Has, storeOf } from '../../ecs/store.js'
import { perWorld } from '../../ecs/world.js'
import { checkShape, isShape, type Shape } from '../../engine/geometry/shape.js'
import { checkMaterial, isMaterial, type Material } from '../../engine/material.js'
import { createStream, pairsOf } from '../../engine/stream.js'
import { entityLoop } from '../transform/entity-loop.js'
import { Kind, placementOf, Table } from '../transform/placement.js'
import type { Batch } from './batch.js'

export interface Batches {
  /** Those that can be drawn, grouped by material. */
  drawable: Batch[]
  all: Batch[]
  byMaterial: Map<Material, Map<Shape, Batch[]>>
  listsStale: boolean
  batchOf: (Batch | undefined)[]
  indexIn: Int32Array
  /** Scratch. */
  leaving: Int32Array
  /** Moving meshes that are in no batch yet. */
  waiting: Set<number>
}

function leave(batches: Batches, eid: number): void {
  const batch = batches.batchOf[eid]
  if (!batch) return
  batches.batchOf[eid] = undefined
  const last = batch.members.pop() as number
  if (last !== eid) {
    batch.members[batches.indexIn[eid]] = last
    batches.indexIn[last] = batches.indexIn[eid]
  }
  if (batch.frozen) batch.frozen.packed = -1
  if (batch.members.length === 0) batches.listsStale = true
}

export const batchesOf = perWorld((world: World): Batches => {
  const { Mesh, Static } = world.components
  const ids = storeOf(world).capacity + 1
  const batches: Batches = {
    drawable: [],
    all: [],
    byMaterial: new Map(),
    listsStale: false,
    batchOf: new Array(ids),
    indexIn: new Int32Array(ids),
    leaving: new Int32Array(ids),
    waiting: new Set(query(world, [Mesh], noCommit)),
  }
  observe(world, onAdd(Mesh), (eid) => {
    batches.waiting.add(eid)
  })
  observe(world, onRemove(Mesh), (eid) => leave(batches, eid))
  observe(world, onRemove(Static), (eid) => {
    leave(batches, eid)
    batches.waiting.add(eid)
  })
  return batches
})

function setKinds(batch: Batch, any: number, every: number): void {
  batch.anyKind = any
  batch.everyKind = every
  batch.layout = (any & (Kind.IS_4D | Kind.PROJECTIVE)) | ((any ^ every) & Kind.IS_4D ? 0 : every & Kind.POSED)
}

function join(world: World, batches: Batches, eid: number, isStatic: boolean): void {
  const { Mesh } = world.components
  const shape = Mesh.shape[eid]
  const material = Mesh.material[eid]
  const tinted = Mesh.color[eid * 4 + 3] < 1
  const shownOn = Mesh.visible[eid] ? Mesh.layers[eid] : 0
  const layers = isStatic ? shownOn : undefined
  const { kind, tables } = placementOf(world)
  const byShape = batches.byMaterial.get(material) ?? new Map<Shape, Batch[]>()
  const variants = byShape.get(shape) ?? []
  let batch = variants.find(
    (each) =>
      each.tinted === tinted && each.frozen?.layers === layers && !((each.layout ^ kind[eid]) & Kind.PROJECTIVE),
  )
  if (!batch) {
    const frozen = layers === undefined ? null : { layers, instances: createStream(), clusters: [], packed: -1 }
    batch = {
      shape,
      material,
      tinted,
      bounds: { radius: Number.NaN, is3D: false, mutable: false },
      frozen,
      members: [],
      layout: 0,
      anyKind: 0,
      everyKind: -1,
      everyLayer: -1,
      lowest: eid,
      highest: eid,
      packed: { block: 0, shader: null, shaderBlock: 0 },
      draws: [],
      drawsUsed: 0,
      drawnInPlace: false,
    }
    variants.push(batch)
    batches.byMaterial.set(material, byShape.set(shape, variants))
    batches.listsStale = true
  }
  batches.batchOf[eid] = batch
  batches.indexIn[eid] = batch.members.push(eid) - 1
  setKinds(batch, batch.anyKind | kind[eid], batch.everyKind & kind[eid])
  batch.everyLayer &= shownOn
  batch.lowest = Math.min(batch.lowest, eid)
  batch.highest = Math.max(batch.highest, eid)
  if (batch.frozen) batch.frozen.packed = -1
  for (let i = eid * 4; i < eid * 4 + 4; i++) tables[Table.COLOR].data[i] = Mesh.color[i]
  tables[Table.COLOR].version++
}

/** Columns have no dirty flags, so each moving member is checked against its batch, and its colour is taken. */
const evictChanged = entityLoop((arrays, world) => {
  const batches = batchesOf(world)
  const { leaving } = batches
  const colorTable = placementOf(world).tables[Table.COLOR]
  const given = pairsOf(arrays.color)
  const drawn = pairsOf(colorTable.data)
  const { PROJECTIVE } = Kind
  return function evict(batch: Batch): void {
    const { shape, material, color, kind, visible, layers } = arrays
    const { members, tinted, shape: batchShape, material: batchMaterial } = batch
    const projective = batch.layout & PROJECTIVE
    let any = projective
    let every = -1
    let everyLayer = -1
    let lowest = 0xffffff
    let highest = 0
    let changed = 0
    let recolored = false
    for (let i = 0, count = members.length; i < count; i++) {
      const eid = members[i] & 0xffffff
      const bits = kind[eid]
      let alike = shape[eid] === batchShape && material[eid] === batchMaterial && (bits & PROJECTIVE) === projective
      if (drawn[eid * 2] !== given[eid * 2] || drawn[eid * 2 + 1] !== given[eid * 2 + 1]) {
        drawn[eid * 2] = given[eid * 2]
        drawn[eid * 2 + 1] = given[eid * 2 + 1]
        recolored = true
        alike &&= color[eid * 4 + 3] < 1 === tinted
      }
      if (alike) {
        any |= bits
        every &= bits
        everyLayer &= visible[eid] === 0 ? 0 : layers[eid]
        if (eid < lowest) lowest = eid
        if (eid > highest) highest = eid
      } else leaving[changed++] = eid
    }
    setKinds(batch, any, every)
    batch.everyLayer = everyLayer
    batch.lowest = lowest
    batch.highest = highest
    if (recolored) colorTable.version++
    // Apart from the loop above, which a call would slow for every entity.
    for (let i = 0; i < changed; i++) {
      leave(batches, leaving[i])
      batches.waiting.add(leaving[i])
    }
  }
})

function rebuildLists(batches: Batches): void {
  batches.listsStale = false
  batches.all = []
  for (const [material, byShape] of batches.byMaterial) {
    for (const [shape, variants] of byShape) {
      const living = variants.filter((batch) => batch.members.length > 0)
      batches.all.push(...living)
      if (living.length) byShape.set(shape, living)
      else byShape.delete(shape)
    }
    if (byShape.size === 0) batches.byMaterial.delete(material)
  }
  batches.drawable = batches.all.filter((batch) => isShape(batch.shape) && isMaterial(batch.material))
}

/** An empty shape column only means that there is nothing to draw yet. Anything else there is a mistake. */
function reportUndrawable({ all, drawable }: Batches): void {
  if (all.length === drawable.length) return
  for (const { shape, material, members } of all) {
    if (!shape) continue
    checkShape(shape, `Mesh.shape[${members[0]}]`)
    checkMaterial(material, `Mesh.material[${members[0]}]`)
  }
}

export function updateBatches(world: World): void {
  const batches = batchesOf(world)
  const { has } = storeOf(world)
  const { refrozen } = placementOf(world)
  const { all, waiting } = batches
  if (refrozen.size > 0) {
    for (const eid of refrozen) {
      if ((has[eid] & (Has.Mesh | Has.Static)) !== (Has.Mesh | Has.Static)) continue
      leave(batches, eid)
      join(world, batches, eid, true)
    }
    refrozen.clear()
  }
  const evict = evictChanged(world)
  for (let i = 0; i < all.length; i++) if (!all[i].frozen) evict(all[i])
  if (waiting.size > 0) {
    for (const eid of waiting) if ((has[eid] & (Has.Mesh | Has.Static)) === Has.Mesh) join(world, batches, eid, false)
    waiting.clear()
  }
  if (!batches.listsStale) return
  rebuildLists(batches)
  reportUndrawable(batches)
}
