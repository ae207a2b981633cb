// Simplices in nested boxes along the axes, for a search that can rule most of them out.
import type { Numbers } from './types.js'

/** The lowest xyzw, then the highest. */
export type Box = number[]

interface Simplex {
  corners: readonly Numbers[]
}

const MOST_IN_A_LEAF = 4
/** Splitting a box costs about as much as this many searches of all that it holds. */
const SEARCHES_BEFORE_A_SPLIT = 3

export function boxRound(simplices: readonly Simplex[], margin: number): Box {
  const box = [Infinity, Infinity, Infinity, Infinity, -Infinity, -Infinity, -Infinity, -Infinity]
  for (const { corners } of simplices) {
    for (const corner of corners) {
      for (let axis = 0; axis < 4; axis++) {
        box[axis] = Math.min(box[axis], corner[axis] - margin)
        box[axis + 4] = Math.max(box[axis + 4], corner[axis] + margin)
      }
    }
  }
  return box
}

export function boxesMeet(a: Box, b: Box): boolean {
  for (let axis = 0; axis < 4; axis++) if (!(a[axis] <= b[axis + 4] && b[axis] <= a[axis + 4])) return false
  return true
}

/** It grows only where it is searched often, so a single search costs no more than a scan. */
export class BoxTree<T extends Simplex> {
  readonly box: Box
  private readonly simplices: T[]
  private readonly margin: number
  private halves: BoxTree<T>[] | null = null
  private searches = 0

  /** Each box reaches `margin` past what it holds. */
  constructor(simplices: T[], margin: number) {
    this.simplices = simplices
    this.margin = margin
    this.box = boxRound(simplices, margin)
  }

  /** The simplices in the boxes that pass `enters`, added to `found`. */
  search(enters: (box: Box) => boolean, found: T[] = []): T[] {
    if (!enters(this.box)) return found
    if (this.searches++ === SEARCHES_BEFORE_A_SPLIT && this.simplices.length > MOST_IN_A_LEAF) this.split()
    if (this.halves) for (const half of this.halves) half.search(enters, found)
    else for (const simplex of this.simplices) found.push(simplex)
    return found
  }

  private split(): void {
    const widths = [0, 1, 2, 3].map((axis) => this.box[axis + 4] - this.box[axis])
    const axis = widths.indexOf(Math.max(...widths))
    const sorted = this.simplices
      .map((simplex) => ({ simplex, place: simplex.corners.reduce((sum, corner) => sum + corner[axis], 0) }))
      .sort((a, b) => a.place - b.place)
      .map(({ simplex }) => simplex)
    const half = sorted.length >> 1
    this.halves = [sorted.slice(0, half), sorted.slice(half)].map((each) => new BoxTree(each, this.margin))
  }
}
