import { type ComponentDefinition, defineComponent } from '../ecs/define-component.js'
import type { Angles, Plane } from '../engine/math/types.js'

/**
 * Radians a second in each of the parent's planes, as one simultaneous rotation. It turns the entity's Transform4D
 * if there is one; else its Transform3D, which ignores the planes with w.
 */
export type SpinInit = Angles

export type SpinColumns = Record<Plane, Float64Array>

export const spin: ComponentDefinition<'spin', SpinColumns, SpinInit> = defineComponent(
  'spin',
  { xy: 0, yz: 0, xz: 0, yw: 0, xw: 0, zw: 0 },
  { needsTransform: true },
)
