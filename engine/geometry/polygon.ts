// Cuts a polygon, however it crosses itself, into trapezoids. A line sweeps up through it, as in Bentley and Ottmann's
// method, and the sides that the line meets are kept in order in a skip list.
import { GlomeError } from '../errors.js'

/** Corners and self-crossings in one face that is not convex. */
const MAX_STOPS = 20_000
/** In place of a winding number that must be counted again. */
const UNKNOWN = 2 ** 20
/** In place of the second side of an event. */
const ENTERS = -1
const LEAVES = -2

/** A point part of the way along the side that starts at corner `side`. */
export type OnSide = [side: number, along: number]

/** A place in the list, with its neighbours at each of its levels. Two sides that cross swap places. */
interface Slot {
  side: number
  /** Just to the right of the side. */
  winding: number
  left: Slot[]
  right: Slot[]
}

function link(left: Slot, right: Slot, level: number): void {
  left.right[level] = right
  right.left[level] = left
}

/** Covers the region of non-zero winding with trapezoids: bottom left, bottom right, top right, top left. */
export function trapezoidsOf(corners: readonly number[][]): OnSide[][] {
  const n = corners.length
  const levels = 32 - Math.clz32(n >> 4)
  // Heights are whole numbers, so that a side is either level or steep enough to have a clear x at each.
  const unit = corners.reduce((most, corner) => Math.max(most, Math.abs(corner[1])), 0) * 1e-9 || 1
  const ring = [...corners, corners[0]]
  const ys = ring.map((corner) => Math.round(corner[1] / unit))
  const along = (side: number, y: number): number => (y - ys[side]) / (ys[side + 1] - ys[side])
  const xOf = (side: number, t: number): number => ring[side][0] * (1 - t) + ring[side + 1][0] * t
  /** How far one side is to the right of another. */
  const lead = (a: number, b: number, y: number): number => xOf(a, along(a, y)) - xOf(b, along(b, y))
  const topOf = (a: number, b: number): number => Math.min(Math.max(ys[a], ys[a + 1]), Math.max(ys[b], ys[b + 1]))

  /** The list is a ring, which starts and ends here. */
  const outside: Slot = { side: -1, winding: 0, left: [], right: [] }
  for (let level = 0; level <= levels; level++) link(outside, outside, level)
  const slots = ring.map(() => outside)
  /** The right side of the trapezoid that is growing on the right of each side, or -1, and the height of its bottom. */
  const partners = ring.map(() => -1)
  const bottoms = [...ys]
  const trapezoids: OnSide[][] = []
  /** The lowest is last. */
  const events: [y: number, side: number, other: number][] = []
  const changed: Slot[] = []
  let now = 0

  /** Ends the trapezoid on the right of a side and starts another, unless they would be one. */
  function setPartner(side: number, partner = -1): void {
    const right = partners[side]
    const bottom = bottoms[side]
    if (right === partner) return
    if (right >= 0 && now - bottom > 2) {
      trapezoids.push([
        [side, along(side, bottom)],
        [right, along(right, bottom)],
        [right, along(right, now)],
        [side, along(side, now)],
      ])
    }
    partners[side] = partner
    bottoms[side] = now
  }

  /** A slot has a new side or a new neighbour on its left, which it may be going to cross. */
  function touch(slot: Slot): void {
    const a = slot.left[0].side
    const b = slot.side
    if (b < 0) return
    slot.winding = UNKNOWN
    changed.push(slot)
    const top = a < 0 ? now : topOf(a, b)
    // Only the order at the top decides, so that rounding cannot swap a pair twice.
    const overlap = top > now ? lead(a, b, top) : 0
    if (overlap <= 0) return
    const gap = Math.max(0, lead(b, a, now))
    const y = now + ((top - now) * gap) / (gap + overlap)
    let at = 0
    for (let step = 2 ** 16; step; step >>= 1)
      if (at + step <= events.length && events[at + step - 1][0] >= y) at += step
    if (y < top) events.splice(at, 0, [y, a, b])
  }

  function place(side: number, slot: Slot): void {
    slots[side] = slot
    slot.side = side
  }

  function enter(side: number): Slot {
    const slot: Slot = { side, winding: 0, left: [], right: [] }
    const height = Math.clz32(Math.imul(side + 1, 0x9e3779b1))
    for (let level = levels, left = outside; level >= 0; level--) {
      let next = left.right[level]
      while (next !== outside && (lead(next.side, side, now) || lead(next.side, side, topOf(next.side, side))) <= 0) {
        left = next
        next = next.right[level]
      }
      if (level > height) continue
      link(left, slot, level)
      link(slot, next, level)
    }
    return slot
  }

  /** Counts windings again, from the outside on the left of a change to the outside on its right. */
  function recount(from: Slot): void {
    if (from.winding !== UNKNOWN) return
    let slot = from
    while (slot.left[0].winding) slot = slot.left[0]
    for (let winding = 0, left = 0, settled = false; slot !== outside && !settled; slot = slot.right[0]) {
      const { side } = slot
      if (winding) setPartner(side)
      else left = side
      winding += ys[side + 1] > ys[side] ? 1 : -1
      if (!winding) setPartner(left, side)
      settled = !winding && !slot.winding
      slot.winding = winding
    }
  }

  // Level sides bound nothing.
  for (let side = 0; side < n; side++) {
    const rises = ys[side + 1] > ys[side]
    if (ys[side] !== ys[side + 1]) events.push([ys[side + +!rises], side, ENTERS], [ys[side + +rises], side, LEAVES])
  }
  events.sort((a, b) => b[0] - a[0] || b[2] - a[2])
  for (let stops = n, event = events.pop(); event; event = events.pop()) {
    if (stops > MAX_STOPS) {
      throw new GlomeError('too-large', `A concave face has over ${MAX_STOPS} corners and crossings. Split it.`)
    }
    now = event[0]
    const side = event[1] | 0
    const other = event[2] | 0
    const slot = slots[side]
    const next = slot.right[0]
    if (other === ENTERS) {
      place(side, enter(side))
      touch(slots[side])
      touch(slots[side].right[0])
    } else if (other === LEAVES) {
      for (let level = 0; level < slot.left.length; level++) link(slot.left[level], slot.right[level], level)
      setPartner(side)
      slot.winding = 0
      touch(next)
    } else if (next.side === other) {
      stops++
      place(side, next)
      place(other, slot)
      touch(slot)
      touch(next)
      touch(next.right[0])
    }
    if (events.at(-1)?.[0] === now) continue
    changed.sort((a, b) => lead(a.side, b.side, now)).forEach(recount)
    changed.length = 0
  }
  return trapezoids
}
