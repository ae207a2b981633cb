// A Mesh for each item, with shared geometries, runs of one material, and no culling.
import { BoxGeometry, Mesh } from 'three'
import { PALETTE } from '../../scenes/grid.js'
import { createStage, materialOf, quaternionStepsOf } from './stage.js'

export function meshTree(canvas, scene) {
  const stepsFor = quaternionStepsOf(scene.items)
  const meshes = []
  const stage = createStage(canvas, scene, (dt) => {
    const steps = stepsFor(dt)
    for (let i = 0; i < meshes.length; i++) meshes[i].quaternion.premultiply(steps[i])
  })
  const geometries = scene.sizes.map((size) => new BoxGeometry(...size))
  const materials = scene.colors.map((rgb) => materialOf(rgb))
  for (const { parent, position, shape, material } of scene.items) {
    const mesh = new Mesh(geometries[shape], materials[material])
    mesh.position.set(...position)
    mesh.frustumCulled = false
    ;(meshes[parent] ?? stage.root).add(mesh)
    meshes.push(mesh)
  }
  return stage
}

/** The cubes are a tree with one shape and no parents. */
export function meshCubes(canvas, scene) {
  const items = scene.items.map((item) => ({ ...item, parent: -1, shape: 0, material: PALETTE.indexOf(item.color) }))
  return meshTree(canvas, { ...scene, items, sizes: [[1, 1, 1]], colors: PALETTE })
}
