import { boolean, color, fields, fraction, invalid, oneOf, orNull, positive } from './check.js'

/** How shapes look. Entities share one, and its fields may be written at any time. */
export interface Material {
  /** Whether light shades the faces. Default true. */
  lit: boolean
  /** 0 to 1, for the faces; where no faces are drawn, for the edges and points. Default 1. */
  opacity: number
  /** Default true. */
  faces: boolean
  /** The default, 'auto', draws the edges of shapes that have no faces. */
  edges: boolean | 'auto'
  /** The default, 'auto', draws the vertices of shapes that have no edges. */
  points: boolean | 'auto'
  /** CSS pixels. Default 1.5. */
  edgeWidth: number
  /** A point's diameter in CSS pixels. Default 6. */
  pointSize: number
  /** rgb or rgba for edges and points, in place of the shape's and the entity's colours. Default null. */
  edgeColor: number[] | null
}

const onOffOrAuto = oneOf([true, false, 'auto'])

export function createMaterial(init: Partial<Material> = {}): Material {
  const given = fields<Material>(init, 'material', {
    lit: boolean,
    opacity: fraction,
    faces: boolean,
    edges: onOffOrAuto,
    points: onOffOrAuto,
    edgeWidth: positive,
    pointSize: positive,
    edgeColor: orNull(color),
  })
  // Sealed, so that a misspelt field is an error when it is written, too.
  return Object.seal({
    lit: true,
    opacity: 1,
    faces: true,
    edges: 'auto',
    points: 'auto',
    edgeWidth: 1.5,
    pointSize: 6,
    edgeColor: null,
    ...given,
  })
}

export function isMaterial(value: unknown): value is Material {
  return typeof (value as Material | undefined)?.pointSize === 'number' && 'edgeColor' in (value as Material)
}

export function checkMaterial(value: unknown, path: string): Material {
  if (!isMaterial(value)) throw invalid(path, 'a material from createMaterial', value)
  return value
}
