/** Floats on their way to a GL buffer. The renderer uploads `ranges` again when `version` has changed. */
export interface Stream {
  data: Float32Array
  /** Start and end of each part that is in use, in floats. */
  ranges: number[]
  version: number
}

export function createStream(floats = 0): Stream {
  return { data: new Float32Array(floats), ranges: [], version: 0 }
}

/** Makes room for `floats` and keeps the contents. Room is given back once most of it is unused. */
export function fitStream(stream: Stream, floats: number): void {
  const { data } = stream
  if (floats <= data.length && data.length <= floats * 4 + 4096) return
  stream.data = new Float32Array(Math.ceil(floats * 1.25))
  stream.data.set(data.subarray(0, floats))
  stream.version++
}

const pairViews = new WeakMap<Float32Array, Float64Array>()

/** Copying or comparing two floats as one double halves the work. Every instance has an even size for this. */
export function pairsOf(floats: Float32Array): Float64Array {
  let pairs = pairViews.get(floats)
  if (!pairs) {
    pairs = new Float64Array(floats.buffer, 0, floats.length >> 1)
    pairViews.set(floats, pairs)
  }
  return pairs
}

export function differs(a: Float32Array, aStart: number, b: Float32Array, bStart: number, count: number): boolean {
  for (let i = 0; i < count; i++) if (a[aStart + i] !== b[bStart + i]) return true
  return false
}
