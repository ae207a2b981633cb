// The page's events that the controls use.
import { actionOf, type Bindings } from '../../engine/input/bindings.js'
import { cameraAt, keyboardCamera } from '../gestures.js'
import type { InputClaim } from '../input.js'
import { type Controlled, controlKinds, controlsIn } from './controlled-cameras.js'

/** Null unless the camera has this control, and it is enabled. */
function bindingsOf({ columns }: Controlled, camera: number): Bindings | null {
  return (camera && columns.enabled[camera] && columns.bindings[camera]) || null
}

export const CONTROLS_CLAIM: InputClaim = {
  uses(world, name, modifiers, at) {
    const camera = at ? cameraAt(world, at) : keyboardCamera(world)
    return controlsIn(world).some((control) => actionOf(bindingsOf(control, camera) ?? {}, name, modifiers))
  },
  locksPointer(world, at) {
    const camera = cameraAt(world, at)
    return controlsIn(world).some((control) => bindingsOf(control, camera) && control.columns.pointerLock?.[camera])
  },
  usesTouch(world) {
    const kinds = controlKinds(world)
    for (let k = 0; k < kinds.length; k++) {
      const control = kinds[k](world)
      for (let i = 0; i < control.cameras.length; i++) {
        const bindings = bindingsOf(control, control.cameras[i])
        if (bindings && (bindings.Touch1 || bindings.Touch2 || bindings.Touch3)) return true
      }
    }
    return false
  },
}
