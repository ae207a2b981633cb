import { HyperMesh, HyperRenderer, HyperRendererCached, HyperSlice, shapes } from 'four-js'
import { createEngine, createMaterial, spawn, tesseract } from 'glome'
import { Color, DoubleSide, MeshBasicMaterial, PerspectiveCamera, Scene, SRGBColorSpace, WebGLRenderer } from 'three'
import { simplicesOf } from '../../engine/geometry/fill.js'
import { advanceQuaternions, createBareDraw, quaternionStep } from './bare.js'

export const width = 1000
export const height = 800

const columns = 50
const rows = 40
const spacing = 2.4
const background = [0, 0, 0, 1]
const lens = { fov: Math.PI / 3, near: 10, far: 200 }
const distance = 88
const sectionAt = 0.2
const palette = [
  [1, 0.4, 0.3],
  [1, 0.8, 0.2],
  [0.3, 0.9, 0.5],
  [0.4, 0.6, 1],
]

// Each turns in two planes that share no axis. Those commute, so four-js's six angles can give the same motion.
const planePairs = [
  ['xw', 'yz'],
  ['yw', 'xz'],
  ['zw', 'xy'],
]
const items = Array.from({ length: columns * rows }, (_, i) => {
  const [first, second] = planePairs[i % 3]
  return {
    position: [((i % columns) - (columns - 1) / 2) * spacing, (Math.floor(i / columns) - (rows - 1) / 2) * spacing, 0],
    spin: { [first]: 0.3 + ((i * 0.618034) % 1), [second]: 2 * ((i * 0.414214) % 1) - 1 },
    // Runs of one colour spare three.js from switching materials.
    color: palette[Math.floor((i * palette.length) / (columns * rows))],
  }
})
const { vertices, faces, cells } = shapes.generateTesseract(0.5)

export function glome(canvas, { wPerspective, stereo, section = false }) {
  const engine = createEngine(canvas, { capacity: items.length + 16, pixelRatio: 1 })
  const shape = tesseract()
  const material = createMaterial({ lit: false })
  for (const { position, spin, color } of items) {
    spawn(engine.world, {
      ...(wPerspective
        ? { transform4D: {}, transform3D: { position } }
        : { transform4D: { position: [...position, 0] } }),
      mesh: { shape, material, color, wPerspective },
      spin,
    })
  }
  spawn(engine.world, {
    transform4D: { position: [0, 0, distance, section ? sectionAt : 0] },
    camera: { ...lens, focus: distance, background, section },
    ...(stereo && { stereo }),
  })
  return { engine, frame: (dt) => engine.tick(dt), stats: () => engine.renderer.stats }
}

/** Its fastest settings: one mesh a tesseract, 16 shared vertices, no vertex colours, no sorting and no culling. */
function fourJs(canvas, { wPerspective, section }) {
  const renderer = new WebGLRenderer({ canvas, antialias: true })
  renderer.sortObjects = false
  const camera = new PerspectiveCamera((lens.fov * 180) / Math.PI, width / height, lens.near, lens.far)
  camera.position.z = distance
  const scene = new Scene()
  scene.matrixAutoUpdate = false
  const materials = palette.map(
    (rgb) => new MeshBasicMaterial({ color: new Color().setRGB(...rgb, SRGBColorSpace), side: DoubleSide }),
  )
  // four-js draws a face once for each cell that has it, so one cell of all 24 halves its triangles.
  const shape = { vertices, faces, cells: section ? cells : [faces.map((_, i) => i)] }
  const objects = items.map(({ position, spin, color }) => {
    const mesh = new (section ? HyperSlice : HyperMesh)(shape, {
      faces: { reuse: 'all', split: 'none', useColors: false, material: materials[palette.indexOf(color)] },
      edges: { enabled: false },
    })
    mesh.position.set(...position)
    mesh.updateMatrix()
    mesh.matrixAutoUpdate = false
    mesh.faces.frustumCulled = false
    scene.add(mesh)
    // It divides by 1 + w a / b, and its angles turn the other way.
    return {
      mesh,
      view: Object.assign(new (section ? HyperRendererCached : HyperRenderer)(), {
        fov: -wPerspective,
        w: 1,
        wSlice: sectionAt,
      }),
      rates: Object.entries(spin),
    }
  })
  return {
    frame(dt) {
      for (const { mesh, view, rates } of objects) {
        for (const [plane, rate] of rates) view.rotation[plane] -= rate * dt
        // The cached renderer turns each vertex once, not once for each face, until this is cleared.
        if (section) view.rotatedVertices = null
        mesh.update(view)
      }
      renderer.render(scene, camera)
    },
    stats: () => ({ drawCalls: renderer.info.render.calls }),
  }
}

const fanned = (quads) => quads.flatMap(([a, b, c, d]) => [a, b, c, a, c, d])

function bareProjection() {
  const glsl = 'layout(location = 4) in vec4 point; vec4 place() { return turned(point); }'
  return { corners: [vertices], indices: fanned(faces), glsl }
}

/** Four vertices for each tetrahedron, each with all four corners as attributes. */
function bareSection() {
  const { vertices: packed, indices, owners } = simplicesOf(tesseract(), 3)
  const cornerOf = (tetrahedron, i) => [...packed.subarray(indices[tetrahedron * 4 + i] * 16).subarray(0, 4)]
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
    corners: [0, 1, 2, 3].map((i) =>
      Array.from({ length: owners.length * 4 }, (_, vertex) => cornerOf(vertex >> 2, i)),
    ),
    indices: fanned(Array.from(owners, (_, i) => [0, 1, 2, 3].map((corner) => i * 4 + corner))),
    glsl,
  }
}

/** Two quaternion products a tesseract and one instanced call, with a fixed camera and no culling. */
function bareLoop(canvas, { wPerspective, section }) {
  const { corners, indices, glsl } = section ? bareSection() : bareProjection()
  const column = (each) => new Float32Array(items.flatMap(each))
  const left = column(() => [0, 0, 0, 1])
  const right = left.slice()
  const focal = 1 / Math.tan(lens.fov / 2)
  const { near, far } = lens
  const { draw, stats } = createBareDraw(canvas, {
    vertexShader: `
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
        vec3 v = p.xyz / (1.0 - float(${wPerspective}) * p.w) + offset.xyz - vec3(0, 0, ${distance});
        vec3 scale = vec3(${(focal * height) / width}, ${focal}, ${(near + far) / (near - far)});
        gl_Position = vec4(v * scale + vec3(0, 0, ${(2 * near * far) / (near - far)}), -v.z);
        vColor = color;
      }`,
    attributes: [
      { data: left, perInstance: true, stream: true },
      { data: right, perInstance: true, stream: true },
      { data: column(({ position }) => [...position, 0]), perInstance: true },
      { data: column(({ color }) => [...color, 1]), perInstance: true },
      ...corners.map((points) => ({ data: new Float32Array(points.flat()) })),
    ],
    indices,
    count: items.length,
    background,
  })
  const steps = (sign, dt) =>
    column(({ spin: { xy = 0, yz = 0, xz = 0, yw = 0, xw = 0, zw = 0 } }) =>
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

export function contendersFor(options) {
  return {
    Glome: (canvas) => glome(canvas, options),
    'four-js on three.js': (canvas) => fourJs(canvas, options),
    'bare loop': (canvas) => bareLoop(canvas, options),
  }
}
