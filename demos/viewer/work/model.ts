// Turns a choice of shape into a model: centred, at radius 1, and with what the page says about it.
import { fitShape, loadShapes, mergeShapes, type Shape } from 'glome'
import { isCurved, keyFor, titleOf } from '../catalogue.js'
import { READINGS, type Reading } from '../readings.js'
import { counted } from '../words.js'
import { makeShape } from './makers.js'
import { liesIn3D } from './parts.js'

/** A key, or a file with the index of one of its objects; null is all of them. */
export type Source = { key: string } | { file: File; object: number | null; reading?: Reading }

export interface Model {
  title: string
  /** At its own size and place. */
  original: Shape
  /** Centred, with radius 1. */
  shape: Shape
  is3D: boolean
  /** Its parts are only those of a mesh that stands for it. */
  curved: boolean
  /** The number of objects that have been merged into it. */
  merged: number
  /** The number of objects in the file, and the names of those that a menu can hold. */
  objects: number
  names: string[]
}

const MOST_NAMES = 500

export async function openModel(source: Source, onProgress?: (fraction: number) => void): Promise<Model> {
  const all =
    'key' in source
      ? [makeShape(keyFor(source.key))]
      : await loadShapes(source.file, { ...READINGS[source.reading ?? 'auto'].options, onProgress })
  const chosen = 'key' in source || source.object === null ? all : [all[source.object]]
  const original = chosen.length === 1 ? chosen[0] : mergeShapes(chosen)
  const title = 'key' in source ? titleOf(source.key) : source.file.name
  if (!original.counts.vertices) throw new Error(`${title} has no vertices to show.`)
  const shape = fitShape(original)
  const names = all.slice(0, MOST_NAMES).map(({ name }, i) => name.slice(0, 80) || `Object ${i + 1}`)
  const curved = 'key' in source && isCurved(keyFor(source.key))
  return { title, original, shape, is3D: liesIn3D(shape), curved, merged: chosen.length, objects: all.length, names }
}

/** Cells are cut into faces, and a surface in 4D into lines. Anything else is shown whole. */
export function hasSection({ shape: { counts }, is3D }: Pick<Model, 'shape' | 'is3D'>): boolean {
  return counts.cells > 0 || (counts.faces > 0 && !is3D)
}

export function describeCounts({ original: { counts }, curved }: Model): string {
  const parts = [
    ...counted(counts.vertices, 'vertex', 'vertices'),
    ...counted(counts.edges, 'edge'),
    ...counted(counts.faces, 'face'),
    ...counted(counts.cells, 'cell'),
  ]
  return `${curved ? 'Curved, and drawn as a mesh of ' : ''}${parts.join(' · ')}`
}
