// Joins the DOM adapter to a world's controls.
import { Has } from '../components/component.js'
import { storeOf, type World } from '../components/world.js'
import { invalid } from '../engine/check.js'
import { actionOf } from '../engine/input/bindings.js'
import { listenToKeys } from '../engine/input/dom-keys.js'
import { type Claims, listenToPointers } from '../engine/input/dom-pointers.js'
import { connectedPads, readGamepads } from '../engine/input/gamepad.js'
import { CONTROLS, camerasWith } from './controls/controlled.js'
import { cameraAt, gesturesOf, keyboardCamera } from './input.js'

function isSteering(world: World, camera: number, name: (typeof CONTROLS)[number]): boolean {
  return (storeOf(world).has[camera] & Has[name]) !== 0 && world.components[name].enabled[camera] !== 0
}

function claimsOf(world: World): Claims {
  return {
    uses(input, modifiers, at) {
      const camera = at ? cameraAt(world, at) : keyboardCamera(world)
      return CONTROLS.some(
        (name) =>
          isSteering(world, camera, name) && actionOf(world.components[name].bindings[camera], input, modifiers),
      )
    },
    locksPointer(at) {
      const camera = cameraAt(world, at)
      return isSteering(world, camera, 'Fly') && world.components.Fly.pointerLock[camera] !== 0
    },
  }
}

function usesTouch(world: World): boolean {
  for (let c = 0; c < CONTROLS.length; c++) {
    const cameras = camerasWith(world, CONTROLS[c])
    for (let i = 0; i < cameras.length; i++) {
      const bindings = world.components[CONTROLS[c]].bindings[cameras[i]]
      if (isSteering(world, cameras[i], CONTROLS[c]) && (bindings.Touch1 || bindings.Touch2 || bindings.Touch3))
        return true
    }
  }
  return false
}

/**
 * Fills `world.input` from an element's mouse, pen, touch and key events, and from gamepads. An engine does this for
 * its canvas. Returns the function that undoes it.
 */
export function attachInput(world: World, element: HTMLElement): () => void {
  const { polls } = gesturesOf(world)
  if (!element?.style) throw invalid('element', 'an element of a page', element)
  const controller = new AbortController()
  const { signal } = controller
  const claims = claimsOf(world)
  const { touchAction } = element.style
  const wasFocusable = element.hasAttribute('tabindex')
  let takesTouch = false
  // Asking for gamepads allocates, so it goes on only while there are some.
  let mayHavePads = true

  function poll(): void {
    // Browsers read touch-action before the first event of a touch, so it has to be set ahead.
    if (takesTouch !== usesTouch(world)) {
      takesTouch = !takesTouch
      element.style.touchAction = takesTouch ? 'none' : touchAction
    }
    if (!mayHavePads) return
    const pads = connectedPads()
    mayHavePads = pads.some(Boolean)
    readGamepads(world.input, pads)
  }

  if (!wasFocusable) element.tabIndex = 0
  listenToPointers(element, world.input, claims, signal)
  listenToKeys(element, world.input, claims, signal)
  addEventListener(
    'gamepadconnected',
    () => {
      mayHavePads = true
    },
    { signal },
  )
  polls.push(poll)
  signal.addEventListener('abort', () => {
    polls.splice(polls.indexOf(poll), 1)
    readGamepads(world.input, [])
    element.style.touchAction = touchAction
    if (!wasFocusable) element.removeAttribute('tabindex')
  })
  return () => controller.abort()
}
