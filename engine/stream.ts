type Numbers32 = Float32Array | Int32Array

/** Numbers on their way to a GL buffer. The renderer uploads the first `length` again when `version` has changed. */
export interface Stream<Data extends Numbers32 = Numbers32> {
  data: Data
  length: number
  version: number
}

/** Entities' slots in the tables. */
export type SlotList = Stream<Int32Array>

export function createSlotList(length = 0): SlotList {
  return { data: new Int32Array(length), length, version: 0 }
}

/** Sets the length and keeps the contents. Room is given back once most of it is unused. */
export function fitStream(stream: Stream, length: number): void {
  const { data } = stream
  if (length !== stream.length) stream.version++
  stream.length = length
  if (length <= data.length && data.length <= length * 4 + 4096) return
  stream.data = new (data.constructor as typeof Int32Array)(Math.ceil(length * 1.25))
  stream.data.set(data.subarray(0, length))
}
