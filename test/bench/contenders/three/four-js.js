import { HyperMesh, HyperRenderer, HyperRendererCached, HyperSlice, shapes } from 'four-js'
import { DoubleSide } from 'three'
import { PALETTE } from '../../scenes/grid.js'
import { createStage, materialOf } from './stage.js'

/** Its fastest settings: one mesh a tesseract, 16 shared vertices, no vertex colours, no sorting and no culling. */
export function fourJsTesseracts(canvas, scene) {
  const { items, wPerspective, section, sectionAt } = scene
  const stage = createStage(canvas, scene, (dt) => {
    for (const { mesh, view, rates } of objects) {
      for (const [plane, rate] of rates) view.rotation[plane] -= rate * dt
      // The cached renderer turns each vertex once, not once for each face, until this is cleared.
      if (section) view.rotatedVertices = null
      mesh.update(view)
    }
  })
  const materials = PALETTE.map((rgb) => materialOf(rgb, { side: DoubleSide }))
  const { vertices, faces, cells } = shapes.generateTesseract(0.5)
  // four-js draws a face once for each cell that has it, so one cell of all 24 halves its triangles.
  const shape = { vertices, faces, cells: section ? cells : [faces.map((_, i) => i)] }
  const objects = items.map(({ position, spin, color }) => {
    const mesh = new (section ? HyperSlice : HyperMesh)(shape, {
      faces: { reuse: 'all', split: 'none', useColors: false, material: materials[PALETTE.indexOf(color)] },
      edges: { enabled: false },
    })
    mesh.position.set(...position)
    mesh.updateMatrix()
    mesh.matrixAutoUpdate = false
    mesh.faces.frustumCulled = false
    stage.root.add(mesh)
    // It divides by 1 + w a / b, and its angles turn the other way.
    const view = Object.assign(new (section ? HyperRendererCached : HyperRenderer)(), {
      fov: -wPerspective,
      w: 1,
      wSlice: sectionAt,
    })
    return { mesh, view, rates: Object.entries(spin) }
  })
  return stage
}
