// The picture in the README: node build.mjs shot demos/hero/ docs/images/glome.png 1200x336
import { colorByCell, createEngine, createMaterial, duocylinder, type MeshInit, polytope, spawn } from 'glome'

const canvas = document.querySelector('canvas') as HTMLCanvasElement
const engine = createEngine(canvas, { pixelRatio: 2 })
const { world } = engine

const ramp = [
  [0.2, 0.4, 1],
  [0.5, 0.75, 1],
  [1, 0.55, 0.2],
]
const glass = createMaterial({ lit: false, opacity: 0.07, edges: true, edgeWidth: 1, ramp, rampRange: [-0.8, 0.6] })
const faceted = createMaterial({ specular: 0.25, edges: true, edgeWidth: 1, edgeColor: [0.05, 0.06, 0.1] })
const glazed = createMaterial({ specular: 0.5, shininess: 70, patternSize: 0.3, patternColor: [0.75, 0.42, 0.4] })
const exhibits: MeshInit[] = [
  { shape: polytope('120-cell'), material: glass },
  { shape: colorByCell(polytope('600-cell')), material: faceted },
  { shape: duocylinder({ radius: 0.76, segments: 96 }), material: glazed, color: [1, 0.78, 0.4] },
  { shape: colorByCell(polytope('x5o3x3x'), { by: 'kind' }), material: faceted },
]

// Each has a camera and a layer of its own, since the first is projected and the others are cut.
for (const [i, mesh] of exhibits.entries()) {
  const [section, layers] = [i > 0, 1 << i]
  const rotation = i === 2 ? { xw: 0.7, yz: 0.6, xz: 0.5, yw: 0.3 } : { xz: 0.05, yz: 0.04 }
  spawn(world, { transform4D: { rotation, scale: section ? 1 : 0.78 }, mesh: { ...mesh, layers } })
  const viewport = [i / 4, 0, 1 / 4, 1]
  spawn(world, {
    transform4D: { position: [0, 0, 5, section ? 0.15 : 0] },
    camera: { section, layers, viewport, fov: 0.5, wPerspective: 0.8, background: [0.04, 0.045, 0.07] },
  })
}
spawn(world, { light: { type: 'directional', direction: [0.5, -0.6, -0.8], intensity: 0.9 } })
spawn(world, { light: { type: 'directional', direction: [-1, 0.3, 0.2], color: [0.4, 0.6, 1], intensity: 0.5 } })
spawn(world, { light: { type: 'ambient', intensity: 0.12 } })

new ResizeObserver(() => requestAnimationFrame(() => engine.tick(0))).observe(canvas)
