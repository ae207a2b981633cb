import { Color, MeshBasicMaterial, PerspectiveCamera, Quaternion, Scene, SRGBColorSpace, WebGLRenderer } from 'three'
import { stepsOf } from '../../quaternions.js'

export const colorOf = (rgb) => new Color().setRGB(...rgb, SRGBColorSpace)

export const materialOf = (rgb, options) => new MeshBasicMaterial({ color: colorOf(rgb), ...options })

export const quaternionStepsOf = (items) => stepsOf(items, (steps) => steps.map((step) => new Quaternion(...step)))

/** A contender that calls `advance(dt)` and draws. Sorting is off, since it only costs time for opaque things that barely overlap. */
export function createStage(canvas, { width, height, distance, lens: { fov, near, far } }, advance) {
  const renderer = new WebGLRenderer({ canvas, antialias: true })
  renderer.sortObjects = false
  const camera = new PerspectiveCamera((fov * 180) / Math.PI, width / height, near, far)
  camera.position.z = distance
  const root = new Scene()
  root.matrixAutoUpdate = false
  return {
    root,
    camera,
    frame(dt) {
      advance(dt)
      renderer.render(root, camera)
    },
    stats: () => ({ drawCalls: renderer.info.render.calls }),
  }
}
