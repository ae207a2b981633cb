/** Floats on their way to a GL buffer. The renderer uploads `ranges` again when `version` has changed. */
export interface Stream {
  data: Float32Array
  /** Start and end of each part that is in use, in floats. */
  ranges: number[]
  version: number
}

export function createStream(): Stream {
  return { data: new Float32Array(0), ranges: [], version: 0 }
}

/** Makes room for `floats` and keeps the contents. Room is given back once most of it is unused. */
export function fitStream(stream: Stream, floats: number): void {
  const { data } = stream
  if (floats <= data.length && data.length <= floats * 4 + 4096) return
  stream.data = new Float32Array(Math.ceil(floats * 1.25))
  stream.data.set(data.subarray(0, floats))
  stream.version++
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
