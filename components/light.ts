import { addComponent, observe, onAdd } from 'bitecs'
import { numeric, reference } from '../ecs/columns.js'
import { type ComponentDefinition, defineWithRules } from '../ecs/define-component.js'
import { storeOf } from '../ecs/store.js'
import { color, nonNegative, nonZero, oneOf, point, positive } from '../engine/check.js'
import type { Numbers } from '../engine/math/types.js'

const TYPES = ['ambient', 'directional', 'point'] as const

/** A light, placed in 4D by its transform. A world with none is lit from its camera. */
export interface LightInit {
  /** Default 'point'. */
  type?: (typeof TYPES)[number]
  /** rgb. Default white. */
  color?: Numbers
  /** At 1, the default, a surface that faces the light shows its own colour. */
  intensity?: number
  /** The way a directional light shines: xyz or xyzw in the entity's own frame. Default -z. */
  direction?: Numbers
  /** The 4D distance, in the world's units, at which a point light has faded to nothing. Default 20. */
  range?: number
}

export interface LightColumns {
  type: (typeof TYPES)[number][]
  /** 4 for each entity; alpha is not used. */
  color: Float32Array
  intensity: Float64Array
  /** 4 for each entity. */
  direction: Float64Array
  range: Float64Array
}

export const light: ComponentDefinition<'light', LightColumns, LightInit> = defineWithRules(
  'light',
  {
    type: reference<(typeof TYPES)[number]>(oneOf(TYPES), () => 'point'),
    color: numeric(Float32Array, color, [1, 1, 1, 1]),
    intensity: numeric(Float64Array, nonNegative, 1),
    direction: numeric(Float64Array, nonZero(point), [0, 0, -1, 0]),
    range: numeric(Float64Array, positive, 20),
  },
  {
    needsTransform: true,
    watch(world, Light) {
      // A light that plain bitecs adds may have no transform, and shines from the origin.
      observe(world, onAdd(Light), (eid) => void addComponent(world, eid, storeOf(world).SceneNode))
    },
  },
)
