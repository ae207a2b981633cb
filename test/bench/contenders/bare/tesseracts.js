import { shapes } from 'four-js'
import { advanceQuaternions, quaternionStep } from '../../quaternions.js'
import { cameraGlsl, columnOf, createBareDraw, fanned } from './draw.js'

/** A cube as five tetrahedra. Bits 0, 1 and 2 of a corner's number are its three coordinates. */
const CUBE_TETRAHEDRA = [
  [0, 3, 5, 6],
  [1, 0, 3, 5],
  [2, 0, 3, 6],
  [4, 0, 5, 6],
  [7, 3, 5, 6],
]

function projection() {
  const { vertices, faces } = shapes.generateTesseract(0.5)
  const glsl = 'layout(location = 4) in vec4 point; vec4 place() { return turned(point); }'
  return { corners: [vertices], indices: fanned(faces), glsl }
}

/** Four vertices for each tetrahedron, each with all four corners as attributes. */
function section(sectionAt) {
  const cornerOf = (bits, axis, side) => [0, 1, 2].map((bit) => ((bits >> bit) & 1) - 0.5).toSpliced(axis, 0, side)
  const tetrahedra = [0, 1, 2, 3].flatMap((axis) =>
    [-0.5, 0.5].flatMap((side) => CUBE_TETRAHEDRA.map((each) => each.map((bits) => cornerOf(bits, axis, side)))),
  )
  const glsl = `
    layout(location = 4) in mat4 corners;
    vec4 place() {
      vec4 above[4], below[4];
      int ups = 0, downs = 0, id = gl_VertexID & 3;
      for (int i = 0; i < 4; i++) {
        vec4 p = turned(corners[i]) - vec4(0, 0, 0, ${sectionAt});
        if (p.w > 0.0) above[ups++] = p; else below[downs++] = p;
      }
      if (ups == 0 || downs == 0) return vec4(0);
      vec4 a = above[ups == 2 ? id >> 1 : min(id, ups - 1)], b = below[ups == 2 ? (id + 1) >> 1 & 1 : min(id, downs - 1)];
      return mix(a, b, a.w / (a.w - b.w));
    }`
  return {
    corners: [0, 1, 2, 3].map((i) => tetrahedra.flatMap((tetrahedron) => Array(4).fill(tetrahedron[i]))),
    indices: fanned(tetrahedra.map((_, i) => [0, 1, 2, 3].map((corner) => i * 4 + corner))),
    glsl,
  }
}

/** Two quaternion products a tesseract and one instanced call, with a fixed camera and no culling. */
export function bareTesseracts(canvas, scene) {
  const { items, wPerspective } = scene
  const { corners, indices, glsl } = scene.section ? section(scene.sectionAt) : projection()
  const left = columnOf(items, () => [0, 0, 0, 1])
  const right = left.slice()
  const { draw, stats } = createBareDraw(canvas, {
    vertexShader: `${cameraGlsl(scene)}
      layout(location = 0) in vec4 left;
      layout(location = 1) in vec4 right;
      layout(location = 2) in vec4 offset;
      layout(location = 3) in vec4 color;
      out vec4 vColor;
      vec4 times(vec4 a, vec4 b) {
        return vec4(a.w * b.xyz + b.w * a.xyz + cross(a.xyz, b.xyz), a.w * b.w - dot(a.xyz, b.xyz));
      }
      vec4 turned(vec4 point) { return times(times(left, point), right); }
      ${glsl}
      void main() {
        vec4 p = place();
        gl_Position = toClip(p.xyz / (1.0 - float(${wPerspective}) * p.w) + offset.xyz);
        vColor = color;
      }`,
    attributes: [
      { data: left, perInstance: true, stream: true },
      { data: right, perInstance: true, stream: true },
      { data: columnOf(items, ({ position }) => [...position, 0]), perInstance: true },
      { data: columnOf(items, ({ color }) => [...color, 1]), perInstance: true },
      ...corners.map((points) => ({ data: new Float32Array(points.flat()) })),
    ],
    indices,
    count: items.length,
  })
  const steps = (sign, dt) =>
    columnOf(items, ({ spin: { xy = 0, yz = 0, xz = 0, yw = 0, xw = 0, zw = 0 } }) =>
      quaternionStep([sign * yz - xw, -sign * xz - yw, sign * xy - zw], dt / 2),
    )
  let cached
  return {
    frame(dt) {
      if (cached?.dt !== dt) cached = { dt, left: steps(1, dt), right: steps(-1, dt) }
      advanceQuaternions(left, cached.left)
      advanceQuaternions(right, cached.right)
      draw()
    },
    stats,
  }
}
