// For the few loops that run for every entity in every step. They are unrolled, and they mask each id: that changes
// nothing, but lets the compiler drop its overflow checks.
import type { World } from '../../components/core.js'
import { storeOf } from '../../ecs/store.js'
import { perWorld } from '../../ecs/world.js'
import { placementOf } from './placement.js'

/** A literal of its own, since V8 trusts a field to stay put only if it has in every object that was built alike. */
const arraysOf = perWorld((world: World) => {
  const { Transform3D, Transform4D, Mesh } = world.components
  const { matrixOf, checkedAt } = placementOf(world)
  const { shape, material, color, wPerspective, visible, layers } = Mesh
  return {
    parent: storeOf(world).parent,
    matrixOf,
    checkedAt,
    position3D: Transform3D.position,
    rotation3D: Transform3D.rotation,
    scale3D: Transform3D.scale,
    position4D: Transform4D.position,
    rotation4D: Transform4D.rotation,
    scale4D: Transform4D.scale,
    shape,
    material,
    colorPairs: new Float64Array(color.buffer),
    wPerspective,
    visible,
    layers,
  }
})

/**
 * Makes a loop once for each world, as a closure over that world's arrays. On a page with one world, V8 then compiles
 * their addresses and lengths into it, which saves up to a third of its time. Unpack `arrays` inside the closure,
 * so that with several worlds they are still locals.
 */
export function entityLoop<Loop>(
  create: (arrays: ReturnType<typeof arraysOf>, world: World) => Loop,
): (world: World) => Loop {
  return perWorld((world: World) => create(arraysOf(world), world))
}
