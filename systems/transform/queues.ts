import { storeOf } from '../../ecs/store.js'
import { perWorld } from '../../ecs/world.js'

/** The entities that one pass of the transform system leaves for a later one. */
export const queuesOf = perWorld((world) => {
  const ids = storeOf(world).capacity + 1
  return {
    /** Those that are POSED and IS_4D. */
    posed: new Int32Array(ids),
    posedCount: 0,
    /** Those that need a matrix. */
    matrix: new Int32Array(ids),
    matrixCount: 0,
    /** Of those, the ones with a Transform4D or `mesh.wPerspective`. */
    matrix4D: new Int32Array(ids),
    matrix4DCount: 0,
    /** Of those, the ones that a Transform3D or `mesh.wPerspective` must follow, with their Transform4D's maxScale. */
    combined: new Int32Array(ids),
    innerMaxScale: new Float32Array(ids),
    combinedCount: 0,
    children: new Int32Array(ids),
    childCount: 0,
  }
})
