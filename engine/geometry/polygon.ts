// Polygons in a plane, given as cycles of [x, y] corners.
import { GlomeError } from '../errors.js'

type Corners = readonly number[][]

/** Corners and self-crossings in one face that is not convex. The sweep is quadratic in them. */
const MAX_STOPS = 20_000

/** A point part of the way along the side that starts at corner `side`. */
export type OnSide = [side: number, along: number]

/** The radians turned at the corners: `net` with their signs, and `total` without. */
export function turningOf(corners: Corners): { net: number; total: number } {
  const n = corners.length
  let net = 0
  let total = 0
  for (let i = 0; i < n; i++) {
    const a = corners[i]
    const b = corners[(i + 1) % n]
    const c = corners[(i + 2) % n]
    const cross = (b[0] - a[0]) * (c[1] - b[1]) - (b[1] - a[1]) * (c[0] - b[0])
    const angle = Math.atan2(cross, (b[0] - a[0]) * (c[0] - b[0]) + (b[1] - a[1]) * (c[1] - b[1]))
    net += angle
    total += Math.abs(angle)
  }
  return { net, total }
}

/** One full turn, all of it the same way. A star turns the same way too, but more than once. */
export function isConvex(corners: Corners): boolean {
  const { net, total } = turningOf(corners)
  return Math.abs(Math.abs(net) - 2 * Math.PI) < 1e-6 && total < 2 * Math.PI + 1e-6
}

/** The heights of all corners and crossings, rising. Between two of them, sides keep their order. */
function stopsOf(corners: Corners): number[] {
  const n = corners.length
  const stops = corners.map((corner) => corner[1])
  for (let i = 0; i < n; i++) {
    if (stops.length > MAX_STOPS) {
      throw new GlomeError('too-large', `A concave face has over ${MAX_STOPS} corners and crossings. Split it.`)
    }
    const a = corners[i]
    const dx = corners[(i + 1) % n][0] - a[0]
    const dy = corners[(i + 1) % n][1] - a[1]
    for (let j = i + 2; j < n; j++) {
      const c = corners[j]
      const d = corners[(j + 1) % n]
      const before = dx * (c[1] - a[1]) - dy * (c[0] - a[0])
      const after = dx * (d[1] - a[1]) - dy * (d[0] - a[0])
      if (before * after >= 0) continue
      const t = before / (before - after)
      const y = c[1] + t * (d[1] - c[1])
      if ((y - a[1]) * (y - a[1] - dy) < 0) stops.push(y)
    }
  }
  return stops.sort((a, b) => a - b)
}

/** Covers the region of non-zero winding with trapezoids: bottom left, bottom right, top right, top left. */
export function trapezoidsOf(corners: Corners): OnSide[][] {
  const n = corners.length
  const along = (side: number, y: number): number =>
    (y - corners[side][1]) / (corners[(side + 1) % n][1] - corners[side][1])
  const onSide = (side: number, y: number): OnSide => [side, Math.min(1, Math.max(0, along(side, y)))]
  const stops = stopsOf(corners)
  const thinnest = (stops[stops.length - 1] - stops[0]) * 1e-9
  const trapezoids: OnSide[][] = []
  // A span between the same two sides as in the slab below only makes that trapezoid taller.
  let below = new Map<number, OnSide[]>()
  for (let s = 1; s < stops.length; s++) {
    const bottom = stops[s - 1]
    const top = stops[s]
    if (top - bottom <= thinnest) continue
    const crossings: { side: number; x: number; winding: number }[] = []
    for (let side = 0; side < n; side++) {
      const t = along(side, (bottom + top) / 2)
      const from = corners[side]
      const to = corners[(side + 1) % n]
      if (t > 0 && t < 1)
        crossings.push({ side, x: from[0] + t * (to[0] - from[0]), winding: to[1] > from[1] ? 1 : -1 })
    }
    const spans = new Map<number, OnSide[]>()
    let winding = 0
    let left = 0
    for (const crossing of crossings.sort((a, b) => a.x - b.x)) {
      if (winding === 0) left = crossing.side
      winding += crossing.winding
      if (winding !== 0) continue
      const right = crossing.side
      const trapezoid = below.get(left * n + right) ?? [onSide(left, bottom), onSide(right, bottom)]
      if (trapezoid.length === 2) trapezoids.push(trapezoid)
      trapezoid[2] = onSide(right, top)
      trapezoid[3] = onSide(left, top)
      spans.set(left * n + right, trapezoid)
    }
    below = spans
  }
  return trapezoids
}
