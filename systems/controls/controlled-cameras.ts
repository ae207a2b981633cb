// Which cameras have which control.
import { Or, observe, onRemove } from 'bitecs'
import type { ControlColumns } from '../../components/controls/shared.js'
import type { World } from '../../components/core.js'
import { liveQuery } from '../../ecs/bitecs-internals.js'
import type { ComponentDefinition } from '../../ecs/define-component.js'
import { extensionPoint } from '../../ecs/extension-point.js'
import { columnsOf } from '../../ecs/install.js'
import { perWorld } from '../../ecs/world.js'
import { motionsOf } from './motions.js'

/** One kind of control in one world. */
export interface Controlled<Columns = ControlColumns> {
  /** A control that has `pointerLock` also takes the mouse's movement under that lock. */
  columns: Columns & { pointerLock?: Uint8Array }
  /** Those that have it, and a transform for it to move. Call `commitRemovals` before reading them. */
  cameras: number[]
}

/** Each kind of control that the world has. */
export const controlKinds = extensionPoint<(world: World) => Controlled>()

export function controlsIn(world: World): Controlled[] {
  return controlKinds(world).map((controlledIn) => controlledIn(world))
}

export function controlledBy<Columns extends ControlColumns>(
  definition: ComponentDefinition<string, Columns>,
): (world: World) => Controlled<Columns> {
  return perWorld((world: World) => {
    const { Camera, Transform3D, Transform4D } = world.components
    const columns = columnsOf(world, definition)
    observe(world, onRemove(columns), (eid) => motionsOf(world).lags.delete(eid))
    return { columns, cameras: liveQuery(world, [columns, Camera, Or(Transform3D, Transform4D)]) }
  })
}
