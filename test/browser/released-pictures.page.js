// The scenes of test/fixtures/released/pictures/. The release drew them, so never change one.
import * as glome from 'glome'

const { box, colorByCell, createEngine, createMaterial, createTexture, polytope, spawn, sphere, tesseract } = glome
const [WIDTH, HEIGHT] = [160, 120]
const TURNED = { xw: 0.5, yz: 0.4, xz: 0.3, zw: 0.2 }
const TILTED = { xz: 0.6, yz: 0.5 }
const [ORANGE, BLUE, GREEN, BLACK] = [
  [1, 0.5, 0.2],
  [0.3, 0.6, 1],
  [0.3, 0.9, 0.4],
  [0, 0, 0],
]

function add(world, transform, shape, material = {}, mesh = {}, others = {}) {
  return spawn(world, { ...transform, mesh: { shape, material: createMaterial(material), ...mesh }, ...others })
}
const in3D = (position, scale = 1, rotation = TILTED) => ({ transform3D: { position, scale, rotation } })
const in4D = (position, scale = 1, rotation = TURNED) => ({ transform4D: { position, scale, rotation } })
const CENTRED = in4D([0, 0, 0, 0], 1.4)

function litBy(...lights) {
  const fill = (world) => {
    const material = { specular: 0.8, shininess: 30 }
    add(world, in3D([-0.9, 0, 0]), sphere({ radius: 0.8 }), material, { color: ORANGE })
    add(world, in4D([0.9, 0, 0, 0.2]), glome.hypersphere({ radius: 0.8 }), material, { color: BLUE })
    for (const light of lights) spawn(world, light)
  }
  return { camera: { section: true }, fill }
}

const SCENES = {
  'edges-and-points': {
    camera: { wPerspective: 0.4 },
    fill: (world) =>
      add(world, CENTRED, tesseract(), { faces: false, edges: true, points: true, edgeWidth: 2 }, { color: GREEN }),
  },
  translucency: {
    camera: { wPerspective: 0.3 },
    fill(world) {
      add(world, CENTRED, tesseract(), { opacity: 0.25 }, { color: BLUE })
      add(world, in3D([0.9, 0.3, 0], 0.9), box(), {}, { color: ORANGE })
      add(world, in3D([-0.8, -0.3, 0.6]), sphere(), {}, { color: [1, 0.2, 0.2, 0.6] })
    },
  },
  'section-of-boxes': {
    camera: { section: true },
    fill(world) {
      const material = { edges: true, edgeColor: [1, 1, 1], ghostOpacity: 0.1 }
      add(world, in4D([-0.6, 0, 0, 0.3], 1.2), colorByCell(tesseract()), material)
      add(world, in4D([1.3, 0.5, 0, -0.9], 0.6), tesseract(), material)
    },
  },
  'section-of-tetrahedra': {
    camera: { section: true },
    fill(world) {
      const material = { edges: true, edgeColor: BLACK, ghostOpacity: 0.06 }
      add(world, in4D([0, 0, 0, 0.4], 1.5), colorByCell(polytope('24-cell')), material)
    },
  },
  'point-light': litBy({
    transform4D: { position: [0.5, 2, 2, 0.7] },
    light: { color: [1, 1, 0.7], intensity: 1.5, range: 9 },
  }),
  'directional-and-ambient-lights': litBy(
    { light: { type: 'directional', direction: [1, -1, -1, 0.3] } },
    { light: { type: 'ambient', color: GREEN, intensity: 0.2 } },
  ),
  fog: {
    camera: { fogNear: 2, fogFar: 9, background: [0.5, 0.6, 0.7] },
    fill(world) {
      for (let i = 0; i < 5; i++) add(world, in3D([i * 1.1 - 1.1, 0, -i * 1.2]), box(), { emissive: [0.3, 0, 0] })
    },
  },
  texture: {
    fill(world) {
      const data = Uint8Array.of(255, 160, 40, 255, 40, 120, 255, 255, 40, 255, 90, 255, 255, 255, 255, 255)
      for (const smooth of [false, true]) {
        const texture = createTexture({ width: 2, height: 2, data }, { smooth })
        add(world, in3D([smooth ? 0.9 : -0.9, 0, 0], 1.1), box(), { texture })
      }
    },
  },
  pattern: {
    camera: { section: true },
    fill: (world) => add(world, CENTRED, tesseract(), { patternSize: 0.3, patternColor: BLUE }),
  },
  ramp: {
    camera: { wPerspective: 0.3 },
    fill(world) {
      const material = { lit: false, ramp: [BLUE, GREEN, ORANGE], rampRange: [-0.8, 0.8] }
      add(world, in4D([0, 0, 0, 0], 1.3), glome.cliffordTorus(), material)
    },
  },
  'surface-function': {
    camera: { section: true },
    fill(world) {
      const surface =
        'void surface(inout Surface s) { s.color.rgb = mix(tint, vec3(1.0), 0.5 + 0.5 * sin(bands * s.local.w)); }'
      add(world, CENTRED, glome.hypersphere({ radius: 1 }), { surface, uniforms: { bands: 16, tint: [1, 0.1, 0.4] } })
    },
  },
  'mesh-w-perspective': {
    fill(world) {
      for (const [x, wPerspective] of [
        [-1, 0],
        [0.9, 0.7],
      ]) {
        const transforms = { ...in4D([0, 0, 0, 0], 0.9, { xw: 0.2 }), ...in3D([x, 0, 0]) }
        add(
          world,
          transforms,
          tesseract(),
          { faces: false, edges: true, edgeWidth: 2 },
          { wPerspective, color: ORANGE },
        )
      }
    },
  },
  parents: {
    camera: { wPerspective: 0.3 },
    seconds: 0.5,
    fill(world) {
      const root = add(world, in3D([-1, -0.4, 0], [0.9, 0.6, 0.6]), box(), {}, { color: ORANGE }, { spin: { xy: 0.8 } })
      const child = add(world, in4D([1.5, 0, 0, 0.3], 0.8), tesseract(), {}, { color: BLUE }, { parent: root })
      add(world, in3D([1.6, 0, 0], 0.8), box(), {}, { color: GREEN }, { parent: child })
    },
  },
  static: {
    fill(world) {
      const [shape, material] = [box(), createMaterial()]
      for (let i = 0; i < 12; i++) {
        const transform = (i % 2 ? in3D : in4D)(
          [(i % 6) * 1.1 - 2.2, i < 6 ? 0.6 : -0.6, 0, 0.2].slice(0, i % 2 ? 3 : 4),
          0.7,
        )
        spawn(world, { ...transform, mesh: { shape, material, color: [i / 12, 0.6, 1 - i / 12] }, static: true })
      }
    },
  },
  crowd: {
    seconds: 0.5,
    fill(world) {
      const [shape, material] = [tesseract(), createMaterial({ lit: false })]
      for (let i = 0; i < 300; i++) {
        const [x, y] = [(i % 20) / 19, Math.floor(i / 20) / 14]
        const transform = in4D([x * 3.8 - 1.9, y * 2.7 - 1.35, 0, 0], 0.12, { xw: i })
        spawn(world, { ...transform, mesh: { shape, material, color: [x, y, 0.8] }, spin: { xy: x * 3, yw: 1 } })
      }
    },
  },
  'side-by-side': {
    stereo: { output: 'side-by-side', separation: 0.4, squint: 1.5 },
    fill(world) {
      add(world, in4D([0, 0.45, 0, 0.3], 0.8), tesseract(), { opacity: 0.3, edges: true, edgeWidth: 2 })
      add(world, in3D([0, -0.8, 0.5], 0.6), box(), {}, { color: ORANGE })
    },
  },
}

export const sceneNames = Object.keys(SCENES)

/** Three animation frames of a scene, which should be alike: some faults show only once a frame has been shown. */
export async function drawScene(name) {
  const { camera, stereo, seconds = 0, fill } = SCENES[name]
  const canvas = window.makeCanvas(WIDTH, HEIGHT)
  const engine = createEngine(canvas, { capacity: 512 })
  const eye = { transform4D: { position: [0, 0, 3, 0] }, camera: { focus: 3, background: [0.1, 0.1, 0.15], ...camera } }
  spawn(engine.world, stereo ? { ...eye, stereo } : eye)
  fill(engine.world)
  if (seconds) engine.tick(0)
  const frames = []
  for (const dt of [seconds, 0, 0]) {
    await new Promise(requestAnimationFrame)
    engine.tick(dt)
    frames.push(window.readPixels(canvas).data)
  }
  engine.dispose()
  canvas.remove()
  return frames
}

export async function loadPicture(driver, name) {
  const response = await fetch(`/test/fixtures/released/pictures/${driver}/${name}.png`)
  const image = await createImageBitmap(await response.blob(), { colorSpaceConversion: 'none' })
  const context = new OffscreenCanvas(WIDTH, HEIGHT).getContext('2d', { willReadFrequently: true })
  context.drawImage(image, 0, 0)
  return context.getImageData(0, 0, WIDTH, HEIGHT).data
}

/** How many pixels differ by more than `tolerance` in some channel. */
export function countUnlike(a, b, tolerance) {
  let count = 0
  for (let i = 0; i < WIDTH * HEIGHT * 4; i += 4) {
    if (![0, 1, 2, 3].every((channel) => Math.abs(a[i + channel] - b[i + channel]) <= tolerance)) count++
  }
  return count
}
