// The smallest ball round a set of 4D points. At most five of them hold it in place, so it is found by swapping
// the farthest outsider into that support until there is none.
import { vertexAt } from '../geometry/flat.js'
import type { Numbers } from '../math/types.js'
import { add, distance, dot, subtract } from '../math/vec4.js'

/** Far more than it takes. It only stops rounding from swapping for ever. */
const MOST_SWAPS = 200

export interface Ball {
  centre: number[]
  radius: number
}

/** The smallest ball with all these points on its boundary, or null unless its centre lies among them. */
function circumball([origin, ...others]: number[][]): Ball | null {
  // After xyzw, each vector holds how much of each of the others it is made of.
  const offsets = others.map((point, i) => [
    ...subtract([0, 0, 0, 0], point, origin),
    ...others.map((_, j) => Number(i === j)),
  ])
  const plus = (a: number[], b: number[], times: number): number[] => a.map((n, i) => n + b[i] * times)
  const axes: number[][] = []
  let centre = new Array<number>(4 + others.length).fill(0)
  for (const offset of offsets) {
    const axis = axes.reduce((rest, old) => plus(rest, old, -dot(rest, old) / dot(old, old)), offset)
    if (dot(axis, axis) <= 1e-20 * dot(offset, offset)) return null
    centre = plus(centre, axis, (dot(offset, offset) / 2 - dot(offset, centre)) / dot(axis, axis))
    axes.push(axis)
  }
  const weights = centre.slice(4)
  if (Math.min(...weights, 1 - weights.reduce((sum, weight) => sum + weight, 0)) < -1e-12) return null
  return { centre: add([0, 0, 0, 0], origin, centre), radius: Math.sqrt(dot(centre, centre)) }
}

/** `positions` is xyzw for each of one or more points. */
export function enclosingBall(positions: Numbers): Ball {
  let support = [vertexAt(positions, 0)]
  let ball: Ball = { centre: support[0], radius: 0 }
  for (let swaps = 0; ; swaps++) {
    let outsider = support[0]
    let reach = 0
    for (let i = 0; i < positions.length / 4; i++) {
      const point = vertexAt(positions, i)
      const away = distance(point, ball.centre)
      if (away > reach) [outsider, reach] = [point, away]
    }
    if (reach <= ball.radius * (1 + 1e-12) || swaps === MOST_SWAPS) return { centre: ball.centre, radius: reach }
    // Each candidate is the smallest ball round its own points, so the largest of them is the one round all.
    const old = support
    ball = { centre: outsider, radius: 0 }
    for (let bits = 1; bits < 1 << old.length; bits++) {
      const points = [outsider, ...old.filter((_, i) => (bits >> i) & 1)]
      const candidate = circumball(points)
      if (candidate && candidate.radius > ball.radius) [ball, support] = [candidate, points]
    }
  }
}
