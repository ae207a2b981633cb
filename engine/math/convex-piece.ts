// What is left of a triangle or a tetrahedron in 4D once hyperplanes have cut parts of it away.
import { nearestOn } from './simplex.js'
import type { Numbers } from './types.js'
import * as vec4 from './vec4.js'

export interface ConvexPiece {
  corners: number[][]
  /** For each corner, the numbers of the sides that meet there. */
  sides: number[][]
  /** The number that its next side will have. */
  nextSide: number
  dimension: number
}

export function pieceOf(simplex: number[][]): ConvexPiece {
  const all = [...simplex.keys()]
  return {
    corners: simplex,
    sides: all.map((i) => all.toSpliced(i, 1)),
    nextSide: all.length,
    dimension: all.length - 1,
  }
}

/** Its parts above and below a hyperplane, given the heights of its corners over that. */
export function splitPiece({ corners, sides, nextSide, dimension }: ConvexPiece, heights: number[]): ConvexPiece[] {
  const halves = [0, 1].map((): ConvexPiece => ({ corners: [], sides: [], nextSide: nextSide + 1, dimension }))
  const add = (corner: number[], itsSides: number[], height: number): void => {
    for (const half of height ? [halves[Number(height < 0)]] : halves) {
      half.corners.push(corner)
      half.sides.push(height ? itsSides : [...itsSides, nextSide])
    }
  }
  corners.forEach((corner, i) => {
    add(corner, sides[i], heights[i])
    for (let j = 0; j < i; j++) {
      const shared = heights[i] * heights[j] < 0 && sides[i].filter((side) => sides[j].includes(side))
      // Then the two are the ends of an edge.
      if (shared && shared.length >= dimension - 1)
        add(vec4.lerp([0, 0, 0, 0], corner, corners[j], heights[i] / (heights[i] - heights[j])), shared, 0)
    }
  })
  return halves
}

/** By Gilbert, Johnson and Keerthi: a simplex of its corners takes in the one that reaches farthest toward the target. */
export function nearestIn({ corners, dimension }: ConvexPiece, target: Numbers): { point: number[]; distance: number } {
  const best = { point: [0, 0, 0, 0], distance: Infinity }
  let tries = [corners.slice(0, dimension + 1)]
  for (;;) {
    const simplex = tries.filter((each) => nearestOn(each, target, best)).at(-1)
    if (!simplex) return best
    const toward = vec4.subtract([0, 0, 0, 0], target, best.point)
    const farthest = corners.reduce((a, b) => (vec4.dot(b, toward) > vec4.dot(a, toward) ? b : a))
    if (simplex.includes(farthest)) return best
    tries = simplex.map((_, i) => simplex.with(i, farthest))
  }
}
