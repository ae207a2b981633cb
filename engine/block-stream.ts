// One stream holds all the uniform blocks of a frame.
import { fitStream, type Stream } from './stream.js'

/** Uniform blocks, written afresh in each step, from the camera system on. */
export interface BlockStream extends Stream<Float32Array> {
  used: number
  /** Where the eyes' blocks end, and the model-view system's begin. */
  afterEyes: number
  previous: Float32Array
}

/** In floats: 256 bytes, the largest offset alignment that drivers ask for. */
const BLOCK_ALIGNMENT = 64

export function createBlockStream(): BlockStream {
  return { data: new Float32Array(1024), length: 0, version: 0, used: 0, afterEyes: 0, previous: new Float32Array(0) }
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
  const { data, used, previous } = blocks
  let same = used === blocks.length
  for (let i = 0; same && i < used; i++) same = data[i] === previous[i]
  if (same) return
  blocks.version++
  blocks.length = used
  if (previous.length !== data.length) blocks.previous = new Float32Array(data.length)
  blocks.previous.set(data)
}
