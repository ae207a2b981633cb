// Grids of spinning 3D cubes, for Glome, three.js and a bare loop.
import { addSystem, box, createEngine, createMaterial, spawn } from 'glome'
import * as three from 'three'
import { advanceQuaternions, createBareDraw, quaternionStep } from './bare.js'

export const width = 800
export const height = 500
export const background = [0, 0, 0, 1]
export const palette = [
  [1, 0.4, 0.3],
  [1, 0.8, 0.2],
  [0.3, 0.9, 0.5],
  [0.4, 0.6, 1],
]
const fov = Math.PI / 3
const spacing = 1.8

/** `count` items in a grid that fills the view, each with its own angular velocity about x, y and z. */
export function gridOf(count) {
  const rows = Math.round(Math.sqrt(count / 2))
  const columns = Math.ceil(count / rows)
  const distance = (0.52 * spacing * Math.max(rows, (columns * height) / width)) / Math.tan(fov / 2)
  const itemAt = (i) => ({
    position: [((i % columns) - (columns - 1) / 2) * spacing, (Math.floor(i / columns) - (rows - 1) / 2) * spacing, 0],
    velocity: [0.618034, 0.414214, 0.732051].map((stride) => 2 * (((i + 1) * stride) % 1) - 1),
    color: palette[Math.floor((i * palette.length) / count)],
  })
  return {
    count,
    itemAt,
    distance,
    near: distance / 2,
    far: distance * 2,
    items: () => Array.from({ length: count }, (_, i) => itemAt(i)),
  }
}

export const spinOf = ([x, y, z]) => ({ yz: x, xz: -y, xy: z })

export function glomeStage(canvas, { count, distance, near, far }, cameraSpin) {
  const engine = createEngine(canvas, { capacity: count + 16, pixelRatio: 1 })
  const camera = { fov, near, far, focus: distance, background }
  spawn(engine.world, { transform3D: { position: [0, 0, distance] }, camera, spin: cameraSpin })
  return { engine, world: engine.world, frame: (dt) => engine.tick(dt), stats: () => engine.renderer.stats }
}

export function glome(canvas, grid, { shape = box(), isStatic = false, cameraSpin, drift } = {}) {
  const stage = glomeStage(canvas, grid, cameraSpin)
  const material = createMaterial({ lit: false })
  const entities = Int32Array.from({ length: grid.count }, (_, i) => {
    const { position, velocity, color } = grid.itemAt(i)
    const motion = isStatic ? { static: true } : { spin: spinOf(velocity) }
    return spawn(stage.world, { transform3D: { position }, mesh: { shape, material, color }, ...motion })
  })
  const { position } = stage.world.components.Transform3D
  if (drift) {
    addSystem(stage.world, (_, dt) => {
      for (let i = 0; i < entities.length; i++) position[entities[i] * 3] += drift * dt
    })
  }
  return stage
}

export const threeColor = (rgb) => new three.Color().setRGB(...rgb, three.SRGBColorSpace)

/** With sorting off, which only costs time for opaque things that barely overlap. */
export function threeStage(canvas, { distance, near, far }, advance) {
  const renderer = new three.WebGLRenderer({ canvas, antialias: true })
  renderer.sortObjects = false
  const camera = new three.PerspectiveCamera((fov * 180) / Math.PI, width / height, near, far)
  camera.position.z = distance
  const scene = new three.Scene()
  scene.matrixAutoUpdate = false
  return {
    scene,
    camera,
    frame(dt) {
      advance(dt)
      renderer.render(scene, camera)
    },
    stats: () => ({ drawCalls: renderer.info.render.calls }),
  }
}

/** The turn of each item in one step. The peers work it out once, since the benchmark's step never changes. */
export function stepsOf(items, make) {
  let cached
  return (dt) => {
    if (cached?.dt !== dt) cached = { dt, steps: make(items.map(({ velocity }) => quaternionStep(velocity, dt / 2))) }
    return cached.steps
  }
}

export const asQuaternions = (steps) => steps.map((step) => new three.Quaternion(...step))

/** Shared geometry and materials, in runs; no culling. */
export function threeMeshes(canvas, grid) {
  const items = grid.items()
  const stepsFor = stepsOf(items, asQuaternions)
  const stage = threeStage(canvas, grid, (dt) => {
    const steps = stepsFor(dt)
    for (let i = 0; i < meshes.length; i++) meshes[i].quaternion.premultiply(steps[i])
  })
  const geometry = new three.BoxGeometry()
  const materials = palette.map((rgb) => new three.MeshBasicMaterial({ color: threeColor(rgb) }))
  const meshes = items.map(({ position, color }) => {
    const mesh = new three.Mesh(geometry, materials[palette.indexOf(color)])
    mesh.position.set(...position)
    mesh.frustumCulled = false
    stage.scene.add(mesh)
    return mesh
  })
  return stage
}

/** By hand: one quaternion product and one compose an instance, no Object3D, no culling, and colours uploaded once. */
export function threeInstanced(
  canvas,
  grid,
  { geometry = new three.BoxGeometry(), isStatic = false, cameraSpin, drift } = {},
) {
  const items = grid.items()
  const stepsFor = stepsOf(items, asQuaternions)
  const mesh = new three.InstancedMesh(geometry, new three.MeshBasicMaterial(), items.length)
  const positions = items.map(({ position }) => new three.Vector3(...position))
  const turns = items.map(() => new three.Quaternion())
  const scale = new three.Vector3(1, 1, 1)
  const matrix = new three.Matrix4()
  const place = (dt) => {
    const steps = stepsFor(dt)
    for (let i = 0; i < turns.length; i++)
      mesh.setMatrixAt(i, matrix.compose(positions[i], turns[i].premultiply(steps[i]), scale))
    mesh.instanceMatrix.needsUpdate = true
  }
  const stage = threeStage(canvas, grid, (dt) => {
    if (cameraSpin) stage.camera.rotateZ(cameraSpin.xy * dt)
    for (let i = 0; drift && i < positions.length; i++) positions[i].x += drift * dt
    if (!isStatic) place(dt)
  })
  place(0)
  for (const [i, { color }] of items.entries()) mesh.setColorAt(i, threeColor(color))
  mesh.instanceMatrix.setUsage(isStatic ? three.StaticDrawUsage : three.DynamicDrawUsage)
  mesh.frustumCulled = false
  stage.scene.add(mesh)
  return stage
}

/** GLSL for a bare loop: `turn` by a quaternion, and `toClip` for a camera at this distance. */
export function bareGlsl({ distance, near, far }) {
  const focal = 1 / Math.tan(fov / 2)
  return `
    vec3 turn(vec4 q, vec3 v) { return v + 2.0 * cross(q.xyz, cross(q.xyz, v) + q.w * v); }
    vec4 toClip(vec3 p) {
      vec3 v = p - vec3(0, 0, ${distance});
      vec3 scale = vec3(${(focal * height) / width}, ${focal}, ${(near + far) / (near - far)});
      return vec4(v * scale + vec3(0, 0, ${(2 * near * far) / (near - far)}), -v.z);
    }`
}

export function bareGeometry({ positions, faces }) {
  const indices = []
  for (let face = 1; face < faces.starts.length; face++) {
    const [first, ...rest] = faces.items.subarray(faces.starts[face - 1], faces.starts[face])
    for (let i = 1; i < rest.length; i++) indices.push(first, rest[i - 1], rest[i])
  }
  return { points: new Float32Array(positions), indices }
}

/** One quaternion product an item and one instanced call, with no culling. */
export function bareLoop(canvas, grid, { shape = box(), isStatic = false, cameraSpin, drift } = {}) {
  const items = grid.items()
  const column = (each) => new Float32Array(items.flatMap(each))
  const turns = column(() => [0, 0, 0, 1])
  const offsets = column(({ position }) => [...position, 0])
  const roll = new Float32Array([0, 0, 0, 1])
  const stepsFor = stepsOf(items, (steps) => new Float32Array(steps.flat()))
  const { points, indices } = bareGeometry(shape)
  const { draw, stats, gl } = createBareDraw(canvas, {
    vertexShader: `${bareGlsl(grid)}
      layout(location = 0) in vec4 point;
      layout(location = 1) in vec4 rotation;
      layout(location = 2) in vec4 offset;
      layout(location = 3) in vec4 color;
      layout(location = 4) in vec4 roll;
      out vec4 vColor;
      void main() {
        gl_Position = toClip(turn(roll, turn(rotation, point.xyz) + offset.xyz));
        vColor = color;
      }`,
    attributes: [
      { data: points },
      { data: turns, perInstance: true, stream: !isStatic },
      { data: offsets, perInstance: true, stream: Boolean(drift) },
      { data: column(({ color }) => [...color, 1]), perInstance: true },
    ],
    indices,
    count: items.length,
    background,
  })
  gl.enable(gl.CULL_FACE)
  return {
    frame(dt) {
      if (!isStatic) advanceQuaternions(turns, stepsFor(dt))
      for (let at = 0; drift && at < offsets.length; at += 4) offsets[at] += drift * dt
      if (cameraSpin) advanceQuaternions(roll, quaternionStep([0, 0, -cameraSpin.xy], dt / 2))
      if (cameraSpin) gl.vertexAttrib4fv(4, roll)
      draw()
    },
    stats,
  }
}
