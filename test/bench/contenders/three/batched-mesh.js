import { BatchedMesh, BoxGeometry, Matrix4, Quaternion, Vector3 } from 'three'
import { createStage, materialOf, quaternionStepsOf } from './stage.js'

/**
 * A BatchedMesh for each material, with no sorting and no culling. It has no parents, so the tree is worked out by hand,
 * with quaternions and no Object3D. That leans on the scene: nothing is scaled, and each child follows its parent.
 */
export function batchedTree(canvas, scene) {
  const { items, sizes, colors } = scene
  const geometries = sizes.map((size) => new BoxGeometry(...size))
  const { attributes, index } = geometries[0]
  const batches = colors.map((rgb, material) => {
    const count = items.filter((item) => item.material === material).length
    const batch = new BatchedMesh(
      count,
      sizes.length * attributes.position.count,
      sizes.length * index.count,
      materialOf(rgb),
    )
    for (const geometry of geometries) batch.addGeometry(geometry)
    return Object.assign(batch, { sortObjects: false, perObjectFrustumCulled: false, frustumCulled: false })
  })
  const nodes = items.map(({ parent, position, shape, material }) => ({
    isRoot: parent < 0,
    batch: batches[material],
    instance: batches[material].addInstance(shape),
    position: new Vector3(...position),
    turn: new Quaternion(),
  }))
  const stepsFor = quaternionStepsOf(items)
  const [worldPosition, offset, scale] = [new Vector3(), new Vector3(), new Vector3(1, 1, 1)]
  const worldTurn = new Quaternion()
  const matrix = new Matrix4()
  const stage = createStage(canvas, scene, (dt) => {
    const steps = stepsFor(dt)
    for (let i = 0; i < nodes.length; i++) {
      const { isRoot, batch, instance, position, turn } = nodes[i]
      turn.premultiply(steps[i])
      if (isRoot) {
        worldPosition.copy(position)
        worldTurn.copy(turn)
      } else {
        worldPosition.add(offset.copy(position).applyQuaternion(worldTurn))
        worldTurn.multiply(turn)
      }
      batch.setMatrixAt(instance, matrix.compose(worldPosition, worldTurn, scale))
    }
  })
  stage.root.add(...batches)
  return stage
}
