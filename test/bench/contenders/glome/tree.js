import { box, createMaterial, spawn } from 'glome'
import { createStage, spinOf } from './stage.js'

export function tree(canvas, scene) {
  const { items, sizes, colors } = scene
  const stage = createStage(canvas, scene)
  const shapes = sizes.map((size) => box({ size }))
  const materials = colors.map(() => createMaterial({ lit: false }))
  const entities = []
  for (const { parent, position, velocity, shape, material } of items) {
    const mesh = { shape: shapes[shape], material: materials[material], color: colors[material] }
    entities.push(
      spawn(stage.world, { transform3D: { position }, mesh, spin: spinOf(velocity), parent: entities[parent] }),
    )
  }
  return stage
}
