import { checkOrder } from '../../ecs/check-order.js'
import { reference } from '../../ecs/columns.js'
import { type ComponentDefinition, defineWithRules } from '../../ecs/define-component.js'
import { orNull, positive } from '../../engine/check.js'
import { pairs } from '../../engine/input/bindings.js'
import { type CirclingColumns, type CirclingInit, circlingFields } from './shared.js'

/** The scene follows the hand, as if it were inside a ball. */
export interface TrackballInit extends CirclingInit {
  /** The ball's radius in CSS pixels. The default, null, is half the viewport's smaller side. */
  radius?: number | null
}

export interface TrackballColumns extends CirclingColumns {
  radius: (number | null)[]
}

export const trackball: ComponentDefinition<'trackball', TrackballColumns, TrackballInit> = defineWithRules(
  'trackball',
  {
    ...circlingFields({
      Right: 'turn-xw-yw',
      'Shift+Left': 'turn-xw-yw',
      Touch3: 'turn-xw-yw',
      'Shift+Wheel': '+zw',
      ...pairs({ yw: 'Shift+ArrowDown Shift+ArrowUp PadDown PadUp', zw: 'PageDown PageUp PadA PadY' }),
    }),
    radius: reference(orNull(positive), () => null),
  },
  {
    needsTransform: true,
    beside: 'camera',
    checkTogether(values: TrackballInit, columns, eid) {
      checkOrder('trackball', 'minDistance', 'maxDistance', values, columns, eid)
    },
  },
)
