// Reads back what a frame would put on the GPU, without one.
import { Feature } from '../../engine/draw.js'
import { syncTables, tablesFor } from '../../engine/gl/table-texture.js'

const hamilton = ([a, b, c, d], [x, y, z, w]) => [
  d * x + a * w + b * z - c * y,
  d * y + b * w + c * x - a * z,
  d * z + c * w + a * y - b * x,
  d * w - a * x - b * y - c * z,
]

function throughPose(point, position, left, right, scale) {
  const length = Math.hypot(...left) * Math.hypot(...right)
  const scaled = point.map((value, i) => value * scale[i])
  return hamilton(hamilton(left, scaled), right).map((value, i) => value / length + position[i])
}

/** What shaders/pose.glsl does. `texel` reads four floats of the texture. */
function mapOf(texel, slot, features) {
  const [, position, rotation, scale, position4D, left, right, scale4D] = [0, 1, 2, 3, 4, 5, 6, 7].map((table) =>
    texel(table * 256 + (slot & 255), slot >> 8),
  )
  return (local) => {
    let point = features & Feature.TRANSFORM_4D ? throughPose(local, position4D, left, right, scale4D) : local
    if (features & Feature.PROJECTIVE) point = point.map((value, i) => (i < 3 ? value / (1 - scale[3] * point[3]) : 0))
    if (features & Feature.TRANSFORM_3D) {
      const back = rotation.map((value, i) => (i < 3 ? -value : value))
      point = throughPose(point, position.with(3, 0), rotation, back, scale.with(3, 1))
    }
    if (!(features & Feature.PARENTED)) return point
    const column = (i) => texel((position[3] & 255) * 5 + i, position[3] >> 8)
    return column(4).map((offset, row) => point.reduce((sum, value, i) => sum + value * column(i)[row], offset))
  }
}

/** Just enough of a context for the renderer's own uploads. What they have not sent is NaN. */
function createTextureMock() {
  const texture = { floats: null, width: 0 }
  const gl = {
    texStorage2D(_target, _levels, _format, width, height) {
      Object.assign(texture, { width, floats: new Float32Array(width * height * 4).fill(Number.NaN) })
    },
    texSubImage2D(_target, _level, x, y, width, height, _format, _type, data, start) {
      for (let row = 0; row < height; row++) {
        const from = start + row * width * 4
        texture.floats.set(data.subarray(from, from + width * 4), ((y + row) * texture.width + x) * 4)
      }
    },
    getParameter: () => 2048,
  }
  for (const name of [
    'createTexture',
    'bindTexture',
    'texParameteri',
    'activeTexture',
    'bindSampler',
    'bindBuffer',
    'pixelStorei',
  ])
    gl[name] = () => {}
  return { gl, texture }
}

/**
 * Returns a function from one of the world's draws to its instances, as `{ color, toWorld(point) }`. Like the renderer, it
 * keeps copies, and takes only what the versions say has changed.
 */
export function createInstanceReader(world) {
  const { gl, texture } = createTextureMock()
  const copy = { rows: 0, free() {} }
  const lists = new Map()
  const texel = (x, y) => {
    const at = (y * texture.width + x) * 4
    return [...texture.floats.subarray(at, at + 4)]
  }
  return ({ instances, start, count, features }) => {
    syncTables({ gl }, copy, world.frame.tables, tablesFor(features))
    const { data, length, version } = instances
    if (lists.get(instances)?.version !== version) lists.set(instances, { slots: data.slice(0, length), version })
    const slots = [...lists.get(instances).slots.subarray(start, start + count)]
    return slots.map((slot) => ({ color: texel(slot & 255, slot >> 8), toWorld: mapOf(texel, slot, features) }))
  }
}
