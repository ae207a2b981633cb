import { advanceQuaternions, stepsOf } from '../../quaternions.js'
import { CUBE, cameraGlsl, columnOf, createBareDraw } from './draw.js'

/** It knows that all shapes are boxes and all materials alike, so one call draws them. */
export function bareTree(canvas, scene) {
  const { items, sizes, colors, depth } = scene
  const count = items.length
  const local = columnOf(items, () => [0, 0, 0, 1])
  const turns = local.slice()
  const offsets = columnOf(items, ({ position }) => [...position, 0])
  const stepsFor = stepsOf(items, (steps) => new Float32Array(steps.flat()))
  const { points, indices } = CUBE
  const { draw, stats, gl } = createBareDraw(canvas, {
    vertexShader: `${cameraGlsl(scene)}
      layout(location = 0) in vec4 point;
      layout(location = 1) in vec4 rotation;
      layout(location = 2) in vec4 offset;
      layout(location = 3) in vec4 size;
      layout(location = 4) in vec4 color;
      out vec4 vColor;
      void main() {
        gl_Position = toClip(turn(rotation, point.xyz * size.xyz) + offset.xyz);
        vColor = color;
      }`,
    attributes: [
      { data: points },
      { data: turns, perInstance: true, stream: true },
      { data: offsets, perInstance: true, stream: true },
      { data: columnOf(items, ({ shape }) => [...sizes[shape], 0]), perInstance: true },
      { data: columnOf(items, ({ material }) => [...colors[material], 1]), perInstance: true },
    ],
    indices,
    count,
  })
  gl.enable(gl.CULL_FACE)
  return {
    frame(dt) {
      advanceQuaternions(local, stepsFor(dt))
      turns.set(local)
      for (let i = 0, at = 0; i < count; i++, at += 4) {
        if (i % depth === 0) continue
        const x = turns[at - 4]
        const y = turns[at - 3]
        const z = turns[at - 2]
        const w = turns[at - 1]
        turns[at] = w * local[at] + x * local[at + 3] + y * local[at + 2] - z * local[at + 1]
        turns[at + 1] = w * local[at + 1] - x * local[at + 2] + y * local[at + 3] + z * local[at]
        turns[at + 2] = w * local[at + 2] + x * local[at + 1] - y * local[at] + z * local[at + 3]
        turns[at + 3] = w * local[at + 3] - x * local[at] - y * local[at + 1] - z * local[at + 2]
        offsets[at] = offsets[at - 4] + 0.2 * (1 - 2 * (y * y + z * z)) + 0.2 * (x * y - w * z)
        offsets[at + 1] = offsets[at - 3] + 0.4 * (x * y + w * z) + 0.1 * (1 - 2 * (x * x + z * z))
        offsets[at + 2] = offsets[at - 2] + 0.4 * (x * z - w * y) + 0.2 * (y * z + w * x)
      }
      draw()
    },
    stats,
  }
}
