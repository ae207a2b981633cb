import { addSystem, createEngine, createMaterial, frameEntities, spawn, tesseract } from 'glome'

const canvas = document.querySelector('canvas') as HTMLCanvasElement
const engine = createEngine(canvas)
const { world } = engine

const glass = createMaterial({ opacity: 0.3, edges: true })
const cube = spawn(world, {
  transform4D: { rotation: { xz: 0.5, yz: 0.3, xw: 0.4 } },
  mesh: { shape: tesseract(), material: glass, color: [0.5, 0.78, 1] },
  spin: { xw: 0.5, yz: 0.2 },
})
const camera = spawn(world, {
  transform4D: { position: [0, 0, 3, 0] },
  camera: { focus: 3, wPerspective: 0.4 },
  trackball: {},
  stereo: { output: 'off' },
})
// On a narrow screen the camera has to stand further back.
frameEntities(world, camera, [cube])
engine.start()

// Components are columns, indexed by entity. Write to one, and the next frame shows it.
const glasses = document.querySelector('input') as HTMLInputElement
addSystem(world, () => {
  world.components.Stereo.output[camera] = glasses.checked ? 'anaglyph' : 'off'
})
