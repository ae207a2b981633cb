// Reads back what a frame would put on the GPU, without one.
import { Feature, instanceSize } from '../../engine/draw.js'

const hamilton = ([a, b, c, d], [x, y, z, w]) => [
  d * x + a * w + b * z - c * y,
  d * y + b * w + c * x - a * z,
  d * z + c * w + a * y - b * x,
  d * w - a * x - b * y - c * z,
]

function mapOf(floats, features) {
  const part = (i) => floats.slice(i * 4, i * 4 + 4)
  if (features & Feature.POSED) {
    const left = part(3)
    const right = features & Feature.IS_4D ? part(4) : left.map((value, i) => (i < 3 ? -value : value))
    const length = Math.hypot(...left) * Math.hypot(...right)
    return (point) => {
      const scaled = point.map((value, i) => value * part(2)[i])
      return hamilton(hamilton(left, scaled), right).map((value, i) => value / length + part(1)[i])
    }
  }
  if (features & Feature.IS_4D)
    return (point) =>
      part(5).map((offset, row) => point.reduce((sum, value, i) => sum + value * part(i + 1)[row], offset))
  return ([x, y, z, w]) => [...[1, 2, 3].map(part).map((row) => row[0] * x + row[1] * y + row[2] * z + row[3]), w]
}

/**
 * Returns a function from a draw to its instances, as `{ color, toWorld(point) }`. Like the renderer, it keeps a copy of each
 * stream, and takes only the ranges in use, and those only when the version has changed.
 */
export function createInstanceReader() {
  const copies = new Map()
  function uploaded(stream) {
    const { data, ranges, version } = stream
    if (copies.get(stream)?.version !== version) {
      const floats = new Float32Array(data.length).fill(Number.NaN)
      for (let i = 0; i < ranges.length; i += 2) floats.set(data.subarray(ranges[i], ranges[i + 1]), ranges[i])
      copies.set(stream, { floats, version })
    }
    return copies.get(stream).floats
  }
  return ({ instances, tables, start, count, features }) => {
    const size = instanceSize(features)
    const sources = (tables?.slice(0, size / 4) ?? [instances]).map(uploaded)
    const stride = size / sources.length
    return Array.from({ length: count }, (_, i) => {
      const floats = sources.flatMap((source) => [...source.subarray(start + i * stride, start + (i + 1) * stride)])
      return { color: floats.slice(0, 4), toWorld: mapOf(floats, features) }
    })
  }
}
