import {
  addSystem,
  colorByCell,
  createEngine,
  createMaterial,
  duocylinder,
  glideTo,
  hypersphere,
  lookAt,
  plane,
  polytope,
  saveView,
  spawn,
  spherinder,
} from 'glome'
import { remember } from '../remember.js'

const canvas = document.querySelector('canvas') as HTMLCanvasElement
const engine = createEngine(canvas)
const { world } = engine
const { Camera, Transform4D } = world.components

const faceted = createMaterial({ specular: 0.25, edgeColor: [0.05, 0.06, 0.1], edgeWidth: 1.25 })
const curved = createMaterial({ specular: 0.5, shininess: 70, patternSize: 0.4, patternColor: [0.62, 0.62, 0.72] })
const exhibits = [
  { shape: colorByCell(polytope('120-cell')), material: faceted },
  { shape: duocylinder({ radius: 0.72 }), material: curved, color: [1, 0.72, 0.3] },
  { shape: colorByCell(polytope('24-cell')), material: faceted },
  { shape: hypersphere(), material: curved, color: [0.4, 0.75, 1] },
  { shape: colorByCell(polytope('600-cell')), material: faceted },
  { shape: spherinder({ radius: 0.7, length: 1.4, segments: 32 }), material: curved, color: [1, 0.45, 0.5] },
]
for (const [i, mesh] of exhibits.entries()) {
  const angle = ((i + 0.5) * Math.PI) / 3
  const position = [2.6 * Math.sin(angle), 1, 2.6 * Math.cos(angle), 0]
  const rotation = { xw: 0.6, yz: 0.5 + i, yw: 0.4 }
  spawn(world, { transform4D: { position, rotation }, mesh, spin: { xw: 0.2, yz: 0.1, zw: 0.07 } })
}

// The floor has no cells, so it is not cut. It and the lights ride along w with the camera.
const room = spawn(world, { transform4D: {} })
const tiles = createMaterial({ patternSize: 1, specular: 0.05 })
const floor = { shape: plane({ size: 80 }), material: tiles, color: [0.3, 0.33, 0.42] }
spawn(world, { parent: room, transform3D: {}, mesh: floor })
spawn(world, { parent: room, transform3D: { position: [0, 3.5, 1] }, light: { range: 10, intensity: 1.3 } })
spawn(world, { light: { type: 'directional', direction: [0.5, -0.5, -0.8, -0.2], intensity: 0.65 } })
spawn(world, { light: { type: 'ambient', color: [0.75, 0.8, 1], intensity: 0.22 } })

const camera = spawn(world, {
  parent: room,
  transform3D: { position: [0, 8, 7.5] },
  camera: { section: true, background: [0.04, 0.045, 0.07], fogNear: 11, fogFar: 22 },
  orbit: { upright: true, minPitch: 0.05, maxDistance: 16 },
})
lookAt(world, camera, [0, 0.8, 0])
const lastView = remember(() => saveView(world, camera))
if (lastView) glideTo(world, camera, lastView, 0)
new ResizeObserver(() => {
  Camera.fov[camera] = 2 * Math.atan(Math.max(0.34, (0.38 * innerHeight) / innerWidth))
}).observe(canvas)

const input = (id: string) => document.getElementById(id) as HTMLInputElement
function readControls(): void {
  Transform4D.position[room * 4 + 3] = input('w').valueAsNumber
  faceted.edges = input('outlines').checked
  faceted.ghostOpacity = curved.ghostOpacity = input('ghosts').checked ? 0.04 : 0
}
// In every step, since on Back a browser restores the controls and sends no event.
addSystem(world, readControls)
engine.start()
