// Turns a choice of shape into a model: centred, at radius 1, and with what the page says about it.
import { fitShape, loadShapes, mergeShapes, type Shape } from 'glome'
import { titleOf } from '../catalogue.js'
import { makeShape } from './makers.js'
import { liesIn3D } from './parts.js'

/** A key, or a file with the index of one of its objects; null is all of them. */
export type Source = { key: string } | { file: File; object: number | null }

export interface Model {
  title: string
  /** At its own size and place. */
  original: Shape
  /** Centred, with radius 1. */
  shape: Shape
  is3D: boolean
  /** The number of objects in the file, and the names of those that a menu can hold. */
  objects: number
  names: string[]
}

const MOST_NAMES = 500

export async function openModel(source: Source, onProgress?: (fraction: number) => void): Promise<Model> {
  const all = 'key' in source ? [makeShape(source.key)] : await loadShapes(source.file, { onProgress })
  const chosen = 'key' in source || source.object === null ? all : [all[source.object]]
  const original = chosen.length === 1 ? chosen[0] : mergeShapes(chosen)
  const title = 'key' in source ? titleOf(source.key) : source.file.name
  if (!original.counts.vertices) throw new Error(`${title} has no vertices to show.`)
  const shape = fitShape(original)
  const names = all.slice(0, MOST_NAMES).map(({ name }, i) => name.slice(0, 80) || `Object ${i + 1}`)
  return { title, original, shape, is3D: liesIn3D(shape), objects: all.length, names }
}
