import { numeric } from '../ecs/columns.js'
import { type ComponentDefinition, defineWithRules } from '../ecs/define-component.js'
import { Has } from '../ecs/store.js'
import { vectorOf } from '../engine/check.js'
import { rotationOf, scaleOf } from '../engine/math/transform-checks.js'
import type { Angles, Numbers } from '../engine/math/types.js'

/** Scale, then rotation, then position, in the parent's frame. It leaves w alone. */
export interface Transform3DInit {
  /** xyz. Default [0, 0, 0]. */
  position?: Numbers
  /** A quaternion, or radians in xy, yz and xz. */
  rotation?: Numbers | Pick<Angles, 'xy' | 'yz' | 'xz'>
  /** xyz, or one number for all. Default 1. */
  scale?: Numbers | number
}

export interface Transform3DColumns {
  /** 3 for each entity. */
  position: Float64Array
  /** 4 for each entity: a quaternion. */
  rotation: Float64Array
  /** 3 for each entity. */
  scale: Float64Array
}

export const transform3D: ComponentDefinition<'transform3D', Transform3DColumns, Transform3DInit> = defineWithRules(
  'transform3D',
  {
    position: numeric(Float64Array, vectorOf(3), [0, 0, 0]),
    rotation: numeric(Float64Array, rotationOf(4), [0, 0, 0, 1]),
    scale: numeric(Float64Array, scaleOf(3), [1, 1, 1]),
  },
  {
    bit: Has.Transform3D,
  },
)
