// What the trackball, orbit and fly components share. None of them holds a pose.
import { type Field, flag, numeric, reference } from '../../ecs/columns.js'
import { finite, nonNegative, orNull, positive } from '../../engine/check.js'
import { type Bindings, bindingsOver, pairs } from '../../engine/input/bindings.js'
import { checkSavedView, type SavedView } from '../../engine/saved-view.js'

export interface ControlInit {
  /** Default true. It may be switched in mid-drag. */
  enabled?: boolean
  /** The half-life, in seconds, of the camera's lag behind the hand. 0 is none. Default 0.04. */
  damping?: number
  /** Multiplies turns; a negative one inverts them. Default 1. */
  turnSpeed?: number
  /** Multiplies zooming. At 1, the default, a notch of the wheel scales by e^0.1. */
  zoomSpeed?: number
  /** Changes to the default bindings. */
  bindings?: Bindings
  /** Where 'reset' goes. By default, the view at the control's first step. */
  home?: SavedView | null
}

export interface ControlColumns {
  enabled: Uint8Array
  damping: Float64Array
  turnSpeed: Float64Array
  zoomSpeed: Float64Array
  /** The whole table, defaults included. */
  bindings: Bindings[]
  home: (SavedView | null)[]
}

type Fields<Columns> = { [Name in keyof Columns]: Field<Columns[Name], unknown> }

export function controlFields(defaults: Bindings): Fields<ControlColumns> {
  return {
    enabled: flag(true),
    damping: numeric(Float64Array, nonNegative, 0.04),
    turnSpeed: numeric(Float64Array, finite, 1),
    zoomSpeed: numeric(Float64Array, finite, 1),
    // Frozen, since entities share the table.
    bindings: reference(bindingsOver(defaults), () => Object.freeze(defaults)),
    home: reference(orNull(checkSavedView), () => null),
  }
}

/** Of the two controls that circle a target: the point `focus` ahead of the camera. */
export interface CirclingInit extends ControlInit {
  /** The limits of `focus`. Default 0.001 and 1,000,000. */
  minDistance?: number
  maxDistance?: number
}

export interface CirclingColumns extends ControlColumns {
  minDistance: Float64Array
  maxDistance: Float64Array
}

export const SHARED_BINDINGS: Bindings = {
  Left: 'turn',
  Touch1: 'turn',
  Touch2: 'pan',
  Pinch: '-zoom',
  Home: 'reset',
  PadStart: 'reset',
  ...pairs({
    xz: 'ArrowLeft ArrowRight RightStickLeft RightStickRight',
    yz: 'ArrowDown ArrowUp RightStickDown RightStickUp',
    xw: 'Shift+ArrowLeft Shift+ArrowRight PadLeft PadRight',
    xy: 'KeyC KeyZ PadB PadX',
    x: 'KeyA KeyD LeftStickLeft LeftStickRight',
  }),
}

export function circlingFields(own: Bindings): Fields<CirclingColumns> {
  const defaults: Bindings = {
    ...SHARED_BINDINGS,
    Middle: 'pan',
    Wheel: '-zoom',
    RightClick: 'reset',
    ...pairs({
      y: 'KeyF KeyR LeftStickDown LeftStickUp',
      w: 'KeyQ KeyE PadLB PadRB',
      zoom: 'KeyS KeyW Minus Equal PadLT PadRT',
    }),
    ...own,
  }
  return {
    ...controlFields(defaults),
    minDistance: numeric(Float64Array, positive, 0.001),
    maxDistance: numeric(Float64Array, positive, 1e6),
  }
}
