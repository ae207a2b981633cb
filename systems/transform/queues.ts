import { perWorld, storeOf } from '../../components/world.js'

/** The entities that one pass of the transform system leaves for a later one. */
export const queuesOf = perWorld((world) => {
  const ids = storeOf(world).capacity + 1
  return {
    /** Those that are POSED and WIDE. */
    posed: new Int32Array(ids),
    posedCount: 0,
    /** Those that need a matrix. */
    mapped: new Int32Array(ids),
    mappedCount: 0,
    /** Of those, the ones with a Transform4D or `mesh.wPerspective`. */
    deep: new Int32Array(ids),
    deepCount: 0,
    /** Of those, the ones that a Transform3D or `mesh.wPerspective` must follow, with their Transform4D's stretch. */
    carried: new Int32Array(ids),
    carriedStretch: new Float32Array(ids),
    carriedCount: 0,
    children: new Int32Array(ids),
    childCount: 0,
  }
})
