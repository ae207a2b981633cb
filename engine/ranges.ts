// The parts of a stream that are in use, which are all that is uploaded.
import type { Stream } from './stream.js'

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
