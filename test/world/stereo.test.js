import { addComponent, removeComponent, set } from 'bitecs'
import { createWorld, dolly, spawn, step, tesseract, toScreen } from 'glome'
import { test } from 'uvu'
import * as assert from 'uvu/assert'
import { near, refuses, seeded } from '../support/near.js'

/** 800x600, with the camera 5 from the origin. `both(point)` is the left eye's pixel, then the right's. */
function stage(stereo, lens = {}) {
  const world = createWorld({ width: 800, height: 600 })
  const camera = spawn(world, { transform4D: { position: [0, 0, 5, 0] }, camera: lens, stereo })
  const pixel = (point, eye) => toScreen(world, camera, point, eye).slice(0, 2)
  step(world, 0)
  return { world, camera, pixel, both: (point) => [...pixel(point, 'left'), ...pixel(point, 'right')] }
}

const WORKED = { output: 'anaglyph', separation: 0.2 }
const ORIGIN = [0, 0, 0, 0]
/** Pixels in a unit of length at the origin. */
const UNIT = 300 / Math.tan(Math.PI / 6) / 5

/** One point through the four stages, with no matrices. `side` is -1 or 1, and the result runs from -1 to 1. */
function oracle([x, y, z, w], side, lens, { separation, convergence, squint, toeIn }, aspect) {
  const h = 1 - lens.wPerspective * w
  const e = (side * separation) / 2
  const a = Math.atan(e / convergence)
  let Z = z - 5 + lens.focus * lens.wPerspective * w
  let X = x - e * (toeIn ? h : h + Z / convergence)
  if (toeIn) [X, Z] = [X * Math.cos(a) - Z * Math.sin(a), X * Math.sin(a) + Z * Math.cos(a)]
  X = Math.cos(squint * a) * X - Math.sin(squint * a) * w
  const halfHeight = Math.tan(lens.fov / 2) * (lens.orthographic ? lens.focus * h : -Z)
  return [X / halfHeight / aspect, y / halfHeight]
}

test('the worked values hold', () => {
  near(stage(WORKED).both(ORIGIN), [400, 300, 400, 300])
  near(stage(WORKED).both([0, 0, 0, 1]), [402.078, 300, 397.922, 300], 1e-3)
  near(stage(WORKED, { wPerspective: 0.25 }).both([1, 1, 1, 1]), [596.47, 111.049, 581.357, 111.049], 1e-3)
  near(stage({ ...WORKED, toeIn: true }).both([1, 1, 0, 0]), [503.447, 196.512, 504.278, 195.681], 1e-3)
})

test('each eye follows the formulas, for random settings and every layout', () => {
  const random = seeded(4)
  const coin = () => random() > 0
  const outputs = ['side-by-side', 'top-bottom', 'anaglyph', 'interlaced', 'wiggle']
  for (let i = 0; i < 300; i++) {
    const lens = { fov: random(0.4, 2), focus: random(2, 6), wPerspective: random(0, 0.3), orthographic: coin() }
    const stereo = {
      output: outputs[i % 5],
      separation: random(0, 0.6),
      convergence: random(2, 9),
      squint: random(-3, 3),
      toeIn: coin(),
      swap: coin(),
      squeezed: coin(),
    }
    const point = [random(), random(), random(), random()]
    const [columns, rows] = [i % 5 === 0 ? 2 : 1, i % 5 === 1 ? 2 : 1]
    const [width, height] = [800 / columns, 600 / rows]
    const expected = [-1, 1].flatMap((side) => {
      const [x, y] = oracle(point, side, lens, stereo, stereo.squeezed ? 800 / 600 : width / height)
      const place = Number(side > 0 !== stereo.swap)
      return [width * (place * (columns - 1) + (1 + x) / 2), height * (place * (rows - 1) + (1 - y) / 2)]
    })
    near(stage(stereo, lens).both(point), expected, 1e-6, JSON.stringify({ lens, stereo }))
  }
})

test('a squint of 0 hides w, and at 1 a small step in w looks as near as one in z', () => {
  near(stage({ ...WORKED, squint: 0 }).both([0, 0, 0, 1]), [400, 300, 400, 300])
  const { both } = stage(WORKED)
  near(both([0, 0, 0, 0.01]), both([0, 0, 0.01, 0]), 1e-4)
})

test('convergence and separation follow the focus until they are set, and again after null', () => {
  const { world, camera } = stage({})
  const { Stereo } = world.components
  const afterDolly = () => {
    dolly(world, camera, 2)
    step(world, 0)
    return [Stereo.convergence[camera], Stereo.separation[camera]]
  }
  near(afterDolly(), [10, 10 / 30])
  Stereo.convergence[camera] = 6
  near(afterDolly(), [6, 0.2])
  Stereo.separation[camera] = 0.5
  addComponent(world, camera, set(Stereo, { convergence: null }))
  near(afterDolly(), [40, 0.5])
})

test('a setting that is changed while running gives the picture of a camera that began with it', () => {
  const { world, camera, both } = stage({})
  const changes = {
    separation: 0.4,
    convergence: 3,
    squint: 2,
    toeIn: true,
    swap: true,
    squeezed: true,
    output: 'top-bottom',
  }
  const settings = {}
  for (const [name, value] of Object.entries(changes)) {
    world.components.Stereo[name][camera] = settings[name] = value
    step(world, 0)
    near(both([1, 1, 1, 1]), stage(settings).both([1, 1, 1, 1]), 1e-9, name)
  }
})

test("'off', or taking the component away, gives the mono picture", () => {
  const mono = [529.904, 170.096, 529.904, 170.096]
  near(stage({ output: 'off' }).both([1, 1, 1, 1]), mono, 1e-3)
  const { world, camera, both } = stage({ output: 'anaglyph' })
  removeComponent(world, camera, world.components.Stereo)
  step(world, 0)
  near(both([1, 1, 1, 1]), mono, 1e-3)
  assert.equal([world.frame.views[0].eyes.length, world.frame.views[0].merge], [1, null])
})

test('a square stays square in a split output, and is halved one way when squeezed', () => {
  const size = (stereo) => {
    const { pixel } = stage({ ...stereo, squint: 0 })
    const [[x0, y0], [x1, y1]] = [pixel(ORIGIN, 'left'), pixel([1, -1, 0, 0], 'left')]
    return [(x1 - x0) / UNIT, (y1 - y0) / UNIT]
  }
  near(size({ output: 'side-by-side' }), [1, 1])
  near(size({ output: 'top-bottom' }), [0.5, 0.5])
  near(size({ output: 'side-by-side', squeezed: true }), [0.5, 1])
  near(size({ output: 'top-bottom', squeezed: true }), [1, 0.5])
})

test("the eyes split the camera's own viewport, and swap exchanges their places", () => {
  const viewport = [0.5, 0, 0.5, 0.5]
  near(stage({}, { viewport }).both(ORIGIN), [500, 150, 700, 150])
  near(stage({ swap: true }, { viewport }).both(ORIGIN), [700, 150, 500, 150])
  near(stage({ output: 'top-bottom' }, { viewport }).both(ORIGIN), [600, 75, 600, 225])
})

test('wiggle shows one eye at a time, at its rate', () => {
  const { world } = stage({ output: 'wiggle', wiggleRate: 2 })
  const shown = [0.1, 0.1, 0.1, 0.1, 0.15].map((dt) => {
    step(world, dt)
    const [{ eyes, left }] = world.frame.views
    return eyes.map((eye) => (eye === left ? 'L' : 'R'))
  })
  assert.is(shown.join(' '), 'L L R R L')
})

test('both eyes share one cull, one stream and one draw, which keep what only one eye sees', () => {
  const { world } = stage({ output: 'anaglyph', separation: 2, convergence: 1000 })
  const shape = tesseract()
  // At the origin each eye sees 3.85 to either side of itself.
  for (const x of [-9, -4.5, 0, 4.5, 9])
    spawn(world, { transform3D: { position: [x, 0, 0], scale: 0.1 }, mesh: { shape } })
  step(world, 0)
  const [view, ...others] = world.frame.views
  assert.equal(world.frame.stats, { drawn: 3, culled: 2 })
  assert.equal([others.length, view.opaque.length, view.opaque[0].count], [0, 1, 3])
  assert.is(view.opaque[0].instances, view.instances)
  assert.is.not(view.eyes[0].block, view.eyes[1].block)
})

test('bad settings are refused by name', () => {
  refuses(() => stage({ output: 'red-cyan' }), 'invalid-value', /stereo\.output.*anaglyph/)
  refuses(() => stage({ convergence: 0 }), 'invalid-value', /stereo\.convergence/)
  refuses(() => stage({ separation: -1 }), 'invalid-value', /stereo\.separation/)
  refuses(() => stage({ squint: Number.NaN }), 'invalid-value', /stereo\.squint/)
})

test.run()
