import { numeric } from '../ecs/columns.js'
import { type ComponentDefinition, defineWithRules } from '../ecs/define-component.js'
import { Has } from '../ecs/store.js'
import { vectorOf } from '../engine/check.js'
import { rotationOf, scaleOf } from '../engine/math/transform-checks.js'
import type { Angles, Numbers } from '../engine/math/types.js'

/** Scale, then rotation, then position. An entity's Transform3D, if it has one, applies after this. */
export interface Transform4DInit {
  /** xyzw. Default [0, 0, 0, 0]. */
  position?: Numbers
  /** A rotor, or radians that apply in the order xy, yz, xz, yw, xw, zw. */
  rotation?: Numbers | Angles
  /** xyzw, or one number for all. Default 1. */
  scale?: Numbers | number
}

export interface Transform4DColumns {
  /** 4 for each entity. */
  position: Float64Array
  /** 8 for each entity: a rotor. */
  rotation: Float64Array
  /** 4 for each entity. */
  scale: Float64Array
}

export const transform4D: ComponentDefinition<'transform4D', Transform4DColumns, Transform4DInit> = defineWithRules(
  'transform4D',
  {
    position: numeric(Float64Array, vectorOf(4), [0, 0, 0, 0]),
    rotation: numeric(Float64Array, rotationOf(8), [0, 0, 0, 1, 0, 0, 0, 1]),
    scale: numeric(Float64Array, scaleOf(4), [1, 1, 1, 1]),
  },
  {
    bit: Has.Transform4D,
  },
)
