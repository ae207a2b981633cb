import { checkOrder } from '../../ecs/check-order.js'
import { numeric } from '../../ecs/columns.js'
import { type ComponentDefinition, defineWithRules } from '../../ecs/define-component.js'
import { numberWhere } from '../../engine/check.js'
import { pairs } from '../../engine/input/bindings.js'
import { type CirclingColumns, type CirclingInit, circlingFields } from './shared.js'

/** The camera rides a sphere round its target, with no fixed up. */
export interface OrbitInit extends CirclingInit {
  /** A turntable that keeps the parent's +y up. Default false. */
  upright?: boolean
  /** When upright: the limits, in radians, of the camera's angle above its target. Default -pi/2 and pi/2. */
  minPitch?: number
  maxPitch?: number
}

export interface OrbitColumns extends CirclingColumns {
  upright: Uint8Array
  minPitch: Float64Array
  maxPitch: Float64Array
}

const pitch = numberWhere('radians from -pi/2 to pi/2', (angle) => Math.abs(angle) <= Math.PI / 2)

export const orbit: ComponentDefinition<'orbit', OrbitColumns, OrbitInit> = defineWithRules(
  'orbit',
  {
    ...circlingFields({
      Right: 'pan',
      'Alt+Left': 'roll',
      'Shift+Left': 'turn-xw-zw',
      Touch3: 'turn-xw-zw',
      'Shift+Wheel': '+yw',
      ...pairs({ zw: 'Shift+ArrowDown Shift+ArrowUp PadDown PadUp', yw: 'PageDown PageUp PadA PadY' }),
    }),
    upright: false,
    minPitch: numeric(Float64Array, pitch, -Math.PI / 2),
    maxPitch: numeric(Float64Array, pitch, Math.PI / 2),
  },
  {
    needsTransform: true,
    beside: 'camera',
    checkTogether(values: OrbitInit, columns, eid) {
      checkOrder('orbit', 'minDistance', 'maxDistance', values, columns, eid)
      checkOrder('orbit', 'minPitch', 'maxPitch', values, columns, eid)
    },
  },
)
