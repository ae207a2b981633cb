// A model, or its section, as a file.
import { formatShapes, type Shape, sectionOf, transformShape } from 'glome'
import type { Model } from './model.js'
import { pointOf, rowOf } from './parts.js'

export type Format = '4off' | 'hobj' | 'obj'

/** In the frame of the centred shape. */
export interface Hyperplane {
  normal: number[]
  offset: number
}

/** Wavefront OBJ, which 3D printers and modellers take. It has no w. */
function formatObj(shape: Shape): string {
  const { counts, edges } = shape
  const rows = (length: number, row: (i: number) => string): string[] => Array.from({ length }, (_, i) => `${row(i)}\n`)
  const cycle = (face: number): number[] => rowOf(shape.faces, face).map((vertex) => vertex + 1)
  return [
    ...rows(counts.vertices, (i) => `v ${pointOf(shape, i).slice(0, 3).join(' ')}`),
    ...rows(counts.faces, (i) => `f ${cycle(i).join(' ')}`),
    ...rows(counts.faces ? 0 : counts.edges, (i) => `l ${edges[i * 2] + 1} ${edges[i * 2 + 1] + 1}`),
  ].join('')
}

/** How much larger the original is than the centred shape. */
function sizeOf({ original, shape }: Model): number {
  const spread = ({ positions }: Shape): number =>
    positions.reduce((most, value, i) => Math.max(most, Math.abs(value - positions[i % 4])), 0)
  return spread(original) / spread(shape) || 1
}

export function writeFile(model: Model, format: Format, cut: Hyperplane | null): Blob {
  let shape = model.original
  if (cut) {
    shape = sectionOf(model.shape, cut.normal, cut.offset, { flatten: true })
    if (!shape.counts.vertices) throw new Error('The section is empty here. Move the slider until it meets the shape.')
    shape = transformShape(shape, { scale: sizeOf(model) })
  } else if (format === 'obj' && !model.is3D) {
    throw new Error('OBJ holds only 3D shapes. Choose 4OFF or hobj, or export the section.')
  }
  return new Blob([format === 'obj' ? formatObj(shape) : formatShapes(shape, format)], { type: 'text/plain' })
}
