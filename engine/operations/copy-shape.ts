import { buildShape, type Shape, type ShapeData } from '../geometry/shape.js'

/** A shape with some parts replaced. It shares no array with the first, so that either can be updated alone. */
export function copyShape(shape: Shape, changes: Partial<ShapeData>): Shape {
  return buildShape({ ...structuredClone({ ...shape, fills: [], solids: undefined }), ...changes })
}
