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

/** Ranges that are being gathered. The list never shrinks, so that filling it allocates nothing. */
export interface Ranges {
  ends: number[]
  length: number
}

/** In floats. Uploading a gap this small costs less than a second call. */
const SMALL_GAP = 2048

export function addRange(ranges: Ranges, start: number, end: number): void {
  const { ends, length } = ranges
  if (length === 0 || start < ends[length - 1] || start > ends[length - 1] + SMALL_GAP) {
    ends[length] = start
    ranges.length += 2
  }
  ends[ranges.length - 1] = end
}

/** Makes these the parts of the stream that are in use. */
export function setRanges(stream: Stream, { ends, length }: Ranges): void {
  let same = stream.ranges.length === length
  for (let i = 0; same && i < length; i++) same = stream.ranges[i] === ends[i]
  if (same) return
  for (let i = 0; i < length; i++) stream.ranges[i] = ends[i]
  stream.ranges.length = length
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

/** Uniform blocks, written afresh in each step, from the stereo system on. */
export interface BlockStream extends Stream {
  used: number
  /** Where the eyes' blocks end, and the model-view system's begin. */
  afterEyes: number
  previous: Float32Array
}

/** In floats: 256 bytes, the largest offset alignment that drivers ask for. */
const BLOCK_ALIGNMENT = 64

export function createBlockStream(): BlockStream {
  return {
    data: new Float32Array(1024),
    ranges: [0, 0],
    version: 0,
    used: 0,
    afterEyes: 0,
    previous: new Float32Array(0),
  }
}

/** Returns where a zeroed block of `floats` starts. It may replace `data`, so read that afterwards. */
export function allocateBlock(blocks: BlockStream, floats: number): number {
  const start = blocks.used
  blocks.used += Math.ceil(floats / BLOCK_ALIGNMENT) * BLOCK_ALIGNMENT
  if (blocks.used > blocks.data.length) fitStream(blocks, blocks.used)
  blocks.data.fill(0, start, blocks.used)
  return start
}

export function finishBlocks(blocks: BlockStream): void {
  const { data, used } = blocks
  if (used !== blocks.ranges[1] || differs(data, 0, blocks.previous, 0, used)) {
    blocks.version++
    blocks.ranges[1] = used
    if (blocks.previous.length !== data.length) blocks.previous = new Float32Array(data.length)
    blocks.previous.set(data)
  }
}
