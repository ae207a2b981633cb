import { aimHeadsetEye } from '../../engine/eye.js'
import type { Headset } from '../../engine/input/headset.js'
import { apply } from '../../engine/math/quat.js'
import type { View } from '../../engine/view.js'

/** A headset on this rig, with no eyes until it is first read. */
export function createHeadset(camera: number): Headset {
  const headset: Headset = { camera, rotation: [0, 0, 0, 1], eyes: [], aim }

  function aim(view: View): void {
    const { eyes, rotation } = headset
    view.left = view.pair[0]
    view.right = view.pair[eyes.length === 1 ? 0 : 1]
    for (let i = 0; i < eyes.length; i++) {
      view.eyes[i] = i ? view.right : view.left
      aimHeadsetEye(view.eyes[i], view.lens, eyes[i])
    }
    view.eyes.length = eyes.length
    apply(view.headlight, rotation, view.headlight)
  }

  return headset
}
