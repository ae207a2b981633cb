// Chains of five spinning boxes. Every pair of a shape and a material occurs, which is the worst case for batching.
import { cubeGridOf, PALETTE, velocityAt } from './grid.js'

const DEPTH = 5

export function tree(count) {
  const { view, positionAt } = cubeGridOf(count / DEPTH)
  const sizes = Array.from({ length: 200 }, (_, i) => [
    0.25 + (i % 5) / 20,
    0.25 + (Math.floor(i / 5) % 5) / 20,
    0.25 + Math.floor(i / 25) / 30,
  ])
  const colors = Array.from({ length: 20 }, (_, i) => PALETTE[i % 4].map((channel) => channel * (1 - (i >> 2) / 12)))
  const items = Array.from({ length: count }, (_, i) => ({
    parent: i % DEPTH ? i - 1 : -1,
    position: i % DEPTH ? [0.2, 0.1, 0] : positionAt(i / DEPTH),
    velocity: velocityAt(i),
    shape: i % sizes.length,
    material: Math.floor((i * colors.length) / count),
  }))
  return { ...view, depth: DEPTH, sizes, colors, items }
}
