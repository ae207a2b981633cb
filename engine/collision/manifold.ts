// Whether triangles or tetrahedra close up, with each side or face shared by just two of them, and into what.
import type { SimplexTree } from './simplex-tree.js'

export interface Manifold {
  /** For each connected component, whether its simplices can all be wound alike. */
  oriented: boolean[]
  /** For each simplex: its component, and 1 to keep its winding or -1 to reverse it. 0 is for one that has collapsed. */
  componentOf: Int32Array
  signs: Int8Array
}

/** For each row of four numbers in a list, the first row that equals it. */
function firstEquals(rows: Int32Array): Int32Array {
  const firsts = new Int32Array(rows.length / 4)
  const shift = Math.clz32(firsts.length) - 1
  const table = new Int32Array(2 ** (32 - shift)).fill(-1)
  for (let row = 0; row < firsts.length; row++) {
    let hash = 0
    for (let i = 0; i < 4; i++) hash = Math.imul(hash ^ (hash >>> 15) ^ rows[row * 4 + i], 0x9e3779b1)
    for (let slot = hash >>> shift; ; slot = (slot + 1) & (table.length - 1)) {
      if (table[slot] < 0) table[slot] = row
      firsts[row] = table[slot]
      let same = 0
      while (same < 4 && rows[firsts[row] * 4 + same] === rows[row * 4 + same]) same++
      if (same === 4) break
    }
  }
  return firsts
}

/** Sorts the welded corners of a simplex into `out`. Returns the sign of that permutation, or 0 if two are one. */
function sortCorners(out: Int32Array, { indices, arity }: SimplexTree, welds: Int32Array, simplex: number): number {
  let sign = 1
  for (let i = 0; i < arity; i++) {
    const corner = welds[indices[simplex * arity + i]]
    let at = i
    for (; at > 0 && out[at - 1] >= corner; at--) {
      sign = out[at - 1] === corner ? 0 : -sign
      out[at] = out[at - 1]
    }
    out[at] = corner
  }
  return sign
}

function findManifold(tree: SimplexTree, welds: Int32Array): Manifold | null {
  const { arity, owners } = tree
  // A joint is a simplex less one corner. Each has a row of its sorted corners, and the way that the simplex runs it.
  const joints = new Int32Array(owners.length * arity * 4)
  const ways = new Int8Array(owners.length * arity)
  const corners = new Int32Array(arity)
  for (let simplex = 0; simplex < owners.length; simplex++) {
    const sign = sortCorners(corners, tree, welds, simplex)
    for (let skipped = 0; sign !== 0 && skipped < arity; skipped++) {
      const joint = simplex * arity + skipped
      for (let i = 0; i < arity - 1; i++) joints[joint * 4 + i] = corners[i < skipped ? i : i + 1]
      ways[joint] = skipped & 1 ? -sign : sign
    }
  }
  const firsts = firstEquals(joints)
  const partners = new Int32Array(ways.length).fill(-1)
  for (let joint = 0; joint < ways.length; joint++) {
    if (ways[joint] === 0 || firsts[joint] === joint) continue
    if (partners[firsts[joint]] >= 0) return null
    partners[firsts[joint]] = joint
    partners[joint] = firsts[joint]
  }

  const oriented: boolean[] = []
  const componentOf = new Int32Array(owners.length)
  const signs = new Int8Array(owners.length)
  for (let first = 0; first < owners.length; first++) {
    if (signs[first] !== 0 || ways[first * arity] === 0) continue
    const component = oriented.push(true) - 1
    signs[first] = 1
    for (const waiting = [first]; waiting.length > 0; ) {
      const simplex = waiting.pop() as number
      componentOf[simplex] = component
      for (let joint = simplex * arity; joint < (simplex + 1) * arity; joint++) {
        if (partners[joint] < 0) return null
        const other = (partners[joint] / arity) | 0
        const sign = -signs[simplex] * ways[joint] * ways[partners[joint]]
        if (signs[other] === 0) {
          signs[other] = sign
          waiting.push(other)
        } else if (signs[other] !== sign) oriented[component] = false
      }
    }
  }
  return { oriented, componentOf, signs }
}

function weldsHold({ points }: SimplexTree, welds: Int32Array): boolean {
  for (let i = 0; i < points.length; i++) if (points[i] !== points[welds[i >> 2] * 4 + (i & 3)]) return false
  return true
}

const kept = new WeakMap<SimplexTree, { manifold: Manifold | null; welds: Int32Array; version: number }>()

/** Points meet by place, as float32. It is found on first use, and kept for as long as those that met stay together. */
export function manifoldOf(tree: SimplexTree): Manifold | null {
  let entry = kept.get(tree)
  if (!entry || (entry.version !== tree.version && !(entry.manifold && weldsHold(tree, entry.welds)))) {
    const places = new Float32Array(tree.points)
    // This turns -0, whose bits differ, into 0.
    for (let i = 0; i < places.length; i++) places[i] += 0
    const welds = firstEquals(new Int32Array(places.buffer))
    entry = { manifold: findManifold(tree, welds), welds, version: 0 }
    kept.set(tree, entry)
  }
  entry.version = tree.version
  return entry.manifold
}
