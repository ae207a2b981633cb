import { createMaterial, spawn, tesseract } from 'glome'
import { createStage } from './stage.js'

export function tesseracts(canvas, scene) {
  const { items, distance, wPerspective, section, sectionAt, stereo } = scene
  const stage = createStage(canvas, scene, {
    transform4D: { position: [0, 0, distance, section ? sectionAt : 0] },
    stereo,
  })
  const shape = tesseract()
  const material = createMaterial({ lit: false })
  for (const { position, spin, color } of items) {
    // With wPerspective each is turned in 4D, projected, and then placed in 3D, which is just what four-js does.
    const transforms = wPerspective
      ? { transform4D: {}, transform3D: { position } }
      : { transform4D: { position: [...position, 0] } }
    spawn(stage.world, { ...transforms, mesh: { shape, material, color, wPerspective }, spin })
  }
  return stage
}
