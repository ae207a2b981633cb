import { Or } from 'bitecs'
import { keptQuery, type World } from '../../components/world.js'

export const CONTROLS = ['Trackball', 'Orbit', 'Fly'] as const

const QUERIES = CONTROLS.map((name) =>
  keptQuery((components) => [components[name], components.Camera, Or(components.Transform3D, components.Transform4D)]),
)

/** The cameras that have this control, and a transform for it to move. */
export function camerasWith(world: World, name: (typeof CONTROLS)[number]): number[] {
  return QUERIES[CONTROLS.indexOf(name)](world)
}
