import { observe, onAdd } from 'bitecs'
import { numeric, reference } from '../ecs/columns.js'
import { type ComponentDefinition, defineWithRules } from '../ecs/define-component.js'
import { Has, storeOf } from '../ecs/store.js'
import { color, integerIn } from '../engine/check.js'
import { checkShape, type Shape } from '../engine/geometry/shape.js'
import { checkMaterial, createMaterial, type Material } from '../engine/material.js'
import type { Numbers } from '../engine/math/types.js'

export interface MeshInit {
  shape: Shape
  /** By default, one `createMaterial()` that the world's entities share. */
  material?: Material
  /** rgb or rgba, which multiplies the shape's colours. Default white. */
  color?: Numbers
  /** k: after Transform4D, xyz is divided by 1 - k w and w becomes 0. The default, 0, keeps the entity in 4D. */
  wPerspective?: number
  /** Default true. Hiding an entity does not hide its children. */
  visible?: boolean
  /** 16 bits. A camera draws the meshes that share a bit with its own `layers`. Default 1. */
  layers?: number
}

export interface MeshColumns {
  shape: Shape[]
  material: Material[]
  /** 4 for each entity. */
  color: Float32Array
  wPerspective: Float64Array
  visible: Uint8Array
  layers: Uint16Array
}

export const ALL_LAYERS = 0xffff
export const checkLayers = integerIn(0, ALL_LAYERS)

export const mesh: ComponentDefinition<'mesh', MeshColumns, MeshInit> = defineWithRules(
  'mesh',
  {
    shape: reference(checkShape, () => undefined, true),
    material: reference(checkMaterial, createMaterial, true),
    color: numeric(Float32Array, color, [1, 1, 1, 1]),
    wPerspective: 0,
    visible: true,
    layers: numeric(Uint16Array, checkLayers, 1),
  },
  {
    needsTransform: true,
    bit: Has.Mesh,
    checkTogether(values, columns, eid) {
      checkShape(values.shape ?? columns.shape[eid], 'mesh.shape')
    },
    watch(world, Mesh) {
      const { has, stale } = storeOf(world)
      observe(world, onAdd(Mesh), (eid) => {
        if (has[eid] & Has.Static) stale.add(eid)
      })
    },
  },
)
