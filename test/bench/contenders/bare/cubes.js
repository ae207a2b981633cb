import { advanceQuaternions, stepsOf } from '../../quaternions.js'
import { CUBE, cameraGlsl, columnOf, createBareDraw, fanned } from './draw.js'

const SQUARE = {
  points: new Float32Array([-0.5, -0.5, 0, 0, 0.5, -0.5, 0, 0, 0.5, 0.5, 0, 0, -0.5, 0.5, 0, 0]),
  indices: fanned([[0, 1, 2, 3]]),
}

/** One quaternion product an item and one instanced call, with no culling. */
export function bareCubes(canvas, scene) {
  const { isStatic, parentAngleAt, driftAt, cameraAt } = scene
  const items = scene.items.filter((_, i) => !scene.isDespawned(i))
  const turns = columnOf(items, () => [0, 0, 0, 1])
  const offsets = columnOf(items, ({ position }) => [...position, 0])
  const stepsFor = stepsOf(items, (steps) => new Float32Array(steps.flat()))
  const { points, indices } = scene.squares ? SQUARE : CUBE
  const { draw, stats, gl } = createBareDraw(canvas, {
    vertexShader: `${cameraGlsl(scene)}
      layout(location = 0) in vec4 point;
      layout(location = 1) in vec4 rotation;
      layout(location = 2) in vec4 offset;
      layout(location = 3) in vec4 color;
      // The camera's x and y, and the z and w of the whole field's turn.
      layout(location = 4) in vec4 view;
      out vec4 vColor;
      void main() {
        gl_Position = toClip(turn(vec4(0, 0, view.zw), turn(rotation, point.xyz) + offset.xyz - vec3(view.xy, 0)));
        vColor = color;
      }`,
    attributes: [
      { data: points },
      { data: turns, perInstance: true, stream: !isStatic },
      { data: offsets, perInstance: true, stream: Boolean(driftAt) },
      { data: columnOf(items, ({ color }) => [...color, 1]), perInstance: true },
    ],
    indices,
    count: items.length,
  })
  gl.enable(gl.CULL_FACE)
  const startX = Float32Array.from(items, ({ position }) => position[0])
  let time = 0

  function drift(by) {
    for (let i = 0; i < startX.length; i++) offsets[i * 4] = startX[i] + by
  }

  const setView = ({ x, y, roll }) => gl.vertexAttrib4f(4, x, y, -Math.sin(roll / 2), Math.cos(roll / 2))
  return {
    frame(dt) {
      time += dt
      if (!isStatic) advanceQuaternions(turns, stepsFor(dt))
      if (driftAt) drift(driftAt(time))
      if (cameraAt) setView(cameraAt(time))
      if (parentAngleAt) setView({ x: 0, y: 0, roll: -parentAngleAt(time) })
      draw()
    },
    stats,
  }
}
