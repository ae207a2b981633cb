import { stereo as component } from '../components/stereo.js'
import { contribute } from '../ecs/extension-point.js'
import { viewportSplits } from '../systems/camera/viewport.js'
import { cameraSystem } from '../systems/camera.js'
import { splitByEye, stereoEyesSystem } from '../systems/stereo-eyes.js'
import type { Adding } from '../world/extension.js'

const EXTENSION = {
  components: [component],
  systems: [{ run: stereoEyesSystem, partOf: cameraSystem }],
  contributions: [contribute(viewportSplits, splitByEye)],
}

/** The `stereo` key, which gives a camera two eyes on a screen. A headset has its two without this. */
export function stereo(): Adding<typeof component> {
  return EXTENSION
}
