import { dot } from '../math/vec4.js'
import { cross3, minus } from './convex-parts.js'
import { pairKey } from './edges.js'
import { skeletonOf } from './fill.js'
import { vertexAt } from './flat.js'
import type { Shape } from './shape.js'
import { type Simplices, VERTEX_SIZE } from './simplices.js'

/** Checking a larger shape would stall its first frame for longer than it is worth. */
const MOST_CORNERS = 30_000

const answers = new WeakMap<Simplices, boolean>()

function isClosed({ faces: { starts, items }, counts }: Shape): boolean {
  const balance = new Map<number, number>()
  for (let face = 0; face < counts.faces; face++) {
    for (
      let corner = starts[face], from = items[starts[face + 1] - 1];
      corner < starts[face + 1];
      from = items[corner++]
    ) {
      const key = pairKey(from, items[corner])
      balance.set(key, (balance.get(key) ?? 0) + Math.sign(items[corner] - from))
    }
  }
  return ![...balance.values()].some(Boolean)
}

function facesOutward({ vertices, indices, owners }: Simplices, centre: number[]): boolean {
  return owners.every((_, triangle) => {
    const [a, b, c] = [0, 1, 2].map((i) =>
      minus(vertexAt(vertices, (indices[triangle * 3 + i] * VERTEX_SIZE) / 4), centre),
    )
    return dot(a, cross3(b, c)) > 0
  })
}

/**
 * Whether a shape is a closed 3D surface with every triangle wound to face away from its centre. From outside such a
 * shape, its back faces are always hidden, so they can be skipped.
 */
export function hidesBackFaces(shape: Shape): boolean {
  if (!shape.is3D || shape.version > 0 || shape.faces.items.length > MOST_CORNERS) return false
  const triangles = skeletonOf(shape, 2)
  let answer = answers.get(triangles)
  if (answer === undefined) {
    answer = facesOutward(triangles, shape.centre) && isClosed(shape)
    answers.set(triangles, answer)
  }
  return answer
}
