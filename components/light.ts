import { color, nonNegative, nonZero, oneOf, point, positive } from '../engine/check.js'
import type { Numbers } from '../engine/math/types.js'
import { type Definition, numeric, reference } from './component.js'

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

export const light: Definition<LightColumns> = {
  name: 'Light',
  key: 'light',
  fields: {
    type: reference<(typeof TYPES)[number]>(oneOf(TYPES), () => 'point'),
    color: numeric(Float32Array, color, [1, 1, 1, 1]),
    intensity: numeric(Float64Array, nonNegative, 1),
    direction: numeric(Float64Array, nonZero(point), [0, 0, -1, 0]),
    range: numeric(Float64Array, positive, 20),
  },
}
