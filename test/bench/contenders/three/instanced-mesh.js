import * as three from 'three'
import { quaternionStep } from '../../quaternions.js'
import { PALETTE } from '../../scenes/grid.js'
import { colorOf, createStage, quaternionStepsOf } from './stage.js'

/**
 * By hand: one quaternion product and one compose an instance, with no Object3D and no culling. The mesh itself is the
 * parent, despawned cubes leave no gaps, a new cube takes the slot of an old one, and colours go up only if they change.
 */
export function instancedCubes(canvas, scene) {
  const { isStatic, parentAngleAt, driftAt, cameraAt, eachReplaced } = scene
  const items = scene.items.filter((_, i) => !scene.isDespawned(i))
  const stepsFor = quaternionStepsOf(items)
  const geometry = scene.squares ? new three.PlaneGeometry() : new three.BoxGeometry()
  const mesh = new three.InstancedMesh(geometry, new three.MeshBasicMaterial(), items.length)
  const colors = new Map(PALETTE.map((rgb) => [rgb, colorOf(rgb)]))
  const positions = items.map(({ position }) => new three.Vector3(...position))
  const turns = items.map(() => new three.Quaternion())
  const scale = new three.Vector3(1, 1, 1)
  const matrix = new three.Matrix4()
  let time = 0

  function place(dt) {
    const steps = stepsFor(dt)
    for (let i = 0; i < turns.length; i++)
      mesh.setMatrixAt(i, matrix.compose(positions[i], turns[i].premultiply(steps[i]), scale))
    mesh.instanceMatrix.needsUpdate = true
  }

  function drift(by) {
    for (let i = 0; i < positions.length; i++) positions[i].x += by
  }

  function replace(dt) {
    const steps = stepsFor(dt)
    eachReplaced(time, time + dt, (i, item) => {
      items[i] = item
      positions[i].fromArray(item.position)
      turns[i].fromArray(quaternionStep(item.velocity, time / 2))
      steps[i].fromArray(quaternionStep(item.velocity, dt / 2))
      mesh.setColorAt(i, colors.get(item.color))
    })
    mesh.instanceColor.needsUpdate = true
  }

  const stage = createStage(canvas, scene, (dt) => {
    if (eachReplaced) replace(dt)
    if (driftAt) drift(driftAt(time + dt) - driftAt(time))
    time += dt
    if (parentAngleAt) mesh.rotation.z = parentAngleAt(time)
    if (cameraAt) {
      const { x, y, roll } = cameraAt(time)
      stage.camera.position.set(x, y, scene.distance)
      stage.camera.rotation.z = roll
    }
    if (!isStatic) place(dt)
  })
  place(0)
  for (const [i, { color }] of items.entries()) mesh.setColorAt(i, colors.get(color))
  if (!isStatic) mesh.instanceMatrix.setUsage(three.DynamicDrawUsage)
  if (eachReplaced) mesh.instanceColor.setUsage(three.DynamicDrawUsage)
  mesh.frustumCulled = false
  stage.root.add(mesh)
  return stage
}
