import { HyperMesh, HyperRenderer, shapes } from 'four-js'
import { createEngine, createMaterial, spawn, tesseract } from 'glome'
import { Color, DoubleSide, MeshBasicMaterial, PerspectiveCamera, Scene, SRGBColorSpace, WebGLRenderer } from 'three'
import { advanceQuaternions, createBareDraw, quaternionStep } from './bare.js'

export const width = 1000
export const height = 800

const columns = 50
const rows = 40
const spacing = 2.4
const background = [0, 0, 0, 1]
const lens = { fov: Math.PI / 3, near: 10, far: 200 }
const distance = 88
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
const { vertices, faces } = shapes.generateTesseract(0.5)

export function glome(canvas, { wPerspective, stereo }) {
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
    transform3D: { position: [0, 0, distance] },
    camera: { ...lens, focus: distance, background },
    ...(stereo && { stereo }),
  })
  return { frame: (dt) => engine.tick(dt), stats: () => engine.renderer.stats }
}

/** Its fastest settings: one mesh a tesseract, 16 shared vertices, no vertex colours, no sorting and no culling. */
function fourJs(canvas, { wPerspective }) {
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
  const shape = { vertices, faces, cells: [faces.map((_, i) => i)] }
  const objects = items.map(({ position, spin, color }) => {
    const mesh = new HyperMesh(shape, {
      faces: { reuse: 'all', split: 'none', useColors: false, material: materials[palette.indexOf(color)] },
      edges: { enabled: false },
    })
    mesh.position.set(...position)
    mesh.updateMatrix()
    mesh.matrixAutoUpdate = false
    mesh.faces.frustumCulled = false
    scene.add(mesh)
    // It divides by 1 + w a / b, and its angles turn the other way.
    return { mesh, view: Object.assign(new HyperRenderer(), { fov: -wPerspective, w: 1 }), rates: Object.entries(spin) }
  })
  return {
    frame(dt) {
      for (const { mesh, view, rates } of objects) {
        for (const [plane, rate] of rates) view.rotation[plane] -= rate * dt
        mesh.update(view)
      }
      renderer.render(scene, camera)
    },
    stats: () => ({ drawCalls: renderer.info.render.calls }),
  }
}

/** Two quaternion products a tesseract and one instanced call, with a fixed camera and no culling. */
function bareLoop(canvas, { wPerspective }) {
  const column = (each) => new Float32Array(items.flatMap(each))
  const left = column(() => [0, 0, 0, 1])
  const right = left.slice()
  const focal = 1 / Math.tan(lens.fov / 2)
  const { near, far } = lens
  const { draw, stats } = createBareDraw(canvas, {
    vertexShader: `
      layout(location = 0) in vec4 point;
      layout(location = 1) in vec4 left;
      layout(location = 2) in vec4 right;
      layout(location = 3) in vec4 offset;
      layout(location = 4) in vec4 color;
      out vec4 vColor;
      vec4 times(vec4 a, vec4 b) {
        return vec4(a.w * b.xyz + b.w * a.xyz + cross(a.xyz, b.xyz), a.w * b.w - dot(a.xyz, b.xyz));
      }
      void main() {
        vec4 p = times(times(left, point), right);
        vec3 v = p.xyz / (1.0 - float(${wPerspective}) * p.w) + offset.xyz - vec3(0, 0, ${distance});
        vec3 scale = vec3(${(focal * height) / width}, ${focal}, ${(near + far) / (near - far)});
        gl_Position = vec4(v * scale + vec3(0, 0, ${(2 * near * far) / (near - far)}), -v.z);
        vColor = color;
      }`,
    attributes: [
      { data: new Float32Array(vertices.flat()) },
      { data: left, perInstance: true, stream: true },
      { data: right, perInstance: true, stream: true },
      { data: column(({ position }) => [...position, 0]), perInstance: true },
      { data: column(({ color }) => [...color, 1]), perInstance: true },
    ],
    indices: faces.flatMap(([a, b, c, d]) => [a, b, c, a, c, d]),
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
