import { CELL } from '../simulation/grid.js'

/** Each layer of w has a name and a colour, the same in every level. */
export const LAYERS = [
  { name: 'Lagoon', color: [0.2, 0.78, 0.9] },
  { name: 'Orchid', color: [0.92, 0.42, 0.86] },
  { name: 'Ember', color: [1, 0.6, 0.26] },
  { name: 'Moss', color: [0.5, 0.88, 0.4] },
]

export const GOLD = [1, 0.88, 0.45]

export function layerAt(w: number): number {
  return Math.min(Math.max(Math.round(w / CELL), 0), LAYERS.length - 1)
}

/** Blends between layers, as the walls' ramp does. */
export function colorAt(w: number): number[] {
  const along = Math.min(Math.max(w / CELL, 0), LAYERS.length - 1)
  const first = Math.min(Math.floor(along), LAYERS.length - 2)
  return LAYERS[first].color.map((value, i) => value + (LAYERS[first + 1].color[i] - value) * (along - first))
}

export function css(color: number[]): string {
  return `rgb(${color.map((value) => Math.round(value * 255)).join(' ')})`
}
