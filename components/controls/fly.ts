import { numeric } from '../../ecs/columns.js'
import { type ComponentDefinition, defineWithRules } from '../../ecs/define-component.js'
import { nonNegative } from '../../engine/check.js'
import { pairs } from '../../engine/input/bindings.js'
import { type ControlColumns, type ControlInit, controlFields, SHARED_BINDINGS } from './shared.js'

/** A cockpit: every move and turn is in the camera's own frame. */
export interface FlyInit extends ControlInit {
  /** In the camera's units a second. Default 3. */
  moveSpeed?: number
  /** A walker that keeps the parent's +y up, and moves in x, z and w. Default false. */
  upright?: boolean
  /** A click locks the pointer, so that the mouse looks around with no button down. Default false. */
  pointerLock?: boolean
}

export interface FlyColumns extends ControlColumns {
  moveSpeed: Float64Array
  upright: Uint8Array
  pointerLock: Uint8Array
}

export const fly: ComponentDefinition<'fly', FlyColumns, FlyInit> = defineWithRules(
  'fly',
  {
    ...controlFields({
      ...SHARED_BINDINGS,
      Mouse: 'turn',
      'Shift+Mouse': 'turn-xw-zw',
      'Shift+Left': 'turn-xw-zw',
      Touch3: 'turn-xw-zw',
      ...pairs({
        y: 'KeyF KeyR PadLT PadRT',
        z: 'KeyW KeyS LeftStickUp LeftStickDown',
        w: 'KeyQ KeyE PadLB PadRB',
        zw: 'Shift+ArrowDown Shift+ArrowUp PadDown PadUp',
        yw: 'PageDown PageUp PadA PadY',
      }),
    }),
    moveSpeed: numeric(Float64Array, nonNegative, 3),
    upright: false,
    pointerLock: false,
  },
  {
    needsTransform: true,
    beside: 'camera',
  },
)
