/** Floats on their way to a GL buffer. The renderer uploads the first `length` again when `version` has changed. */
export interface Stream {
  data: Float32Array
  length: number
  version: number
}

export function createStream(floats = 0): Stream {
  return { data: new Float32Array(floats), length: floats, version: 0 }
}

/** Sets the length and keeps the contents. Room is given back once most of it is unused. */
export function fitStream(stream: Stream, floats: number): void {
  const { data } = stream
  if (floats !== stream.length) stream.version++
  stream.length = floats
  if (floats <= data.length && data.length <= floats * 4 + 4096) return
  stream.data = new Float32Array(Math.ceil(floats * 1.25))
  stream.data.set(data.subarray(0, floats))
}
