import * as assert from 'uvu/assert'
import { browserSuite } from '../support/browser.js'
import { near } from '../support/near.js'
import { inScene } from '../support/scenes.js'

const test = browserSuite('stereo')

/** The worked pixels of (1, 1, 1, 1) at k = 0.25, from the middle of 800x600, in picture heights. */
const [LEFT, RIGHT, UP] = [196.47 / 600, 181.357 / 600, 188.951 / 600]
const [WIDTH, HEIGHT] = [400, 200]

/** The centre of a dot in the first and the second picture of an output. It runs in the page. */
function measureDot({ stereo, opacity }) {
  const { world, engine, shot } = stage({
    width: 400,
    height: 200,
    camera: { wPerspective: 0.25 },
    stereo: { separation: 0.2, ...stereo },
  })
  const shape = glome.createShape({ positions: [[1, 1, 1, 1]] })
  glome.spawn(world, { transform4D: {}, mesh: { shape, material: flat({ pointSize: 12, opacity }) } })
  const image = shot()
  const halves = (isSecond) => [false, true].map((second) => glow(image, 0, (x, y) => isSecond(x, y) === second))
  const dots = {
    'side-by-side': () => halves((x) => x >= 200),
    'top-bottom': () => halves((_, y) => y >= 100),
    interlaced: () => halves((_, y) => y % 2 === 1),
    anaglyph: () => [glow(image, 0), glow(image, 2)],
    wiggle: () => [glow(image), glow(shot(0.25))],
    off: () => [glow(image)],
  }[stereo.output]()
  engine.dispose()
  return dots.flatMap(({ x, y }) => [x, y])
}

for (const opacity of [1, 0.6]) {
  test(`every output draws the worked disparity, at an opacity of ${opacity}`, async ({ page }) => {
    const at = (right, x = WIDTH / 2, y = HEIGHT / 2, height = HEIGHT, squeeze = 1) => [
      x + right * height * squeeze,
      y - UP * height,
    ]
    const cases = [
      [{ output: 'side-by-side' }, at(LEFT, 100), at(RIGHT, 300)],
      [{ output: 'side-by-side', swap: true }, at(RIGHT, 100), at(LEFT, 300)],
      [{ output: 'side-by-side', squeezed: true }, at(LEFT, 100, 100, 200, 0.5), at(RIGHT, 300, 100, 200, 0.5)],
      [{ output: 'top-bottom' }, at(LEFT, 200, 50, 100), at(RIGHT, 200, 150, 100)],
      [{ output: 'anaglyph' }, at(LEFT), at(RIGHT)],
      [{ output: 'anaglyph', swap: true }, at(RIGHT), at(LEFT)],
      [{ output: 'interlaced' }, at(LEFT), at(RIGHT)],
      [{ output: 'wiggle' }, at(LEFT), at(RIGHT)],
      [{ output: 'off' }, at(188.951 / 600)],
    ]
    for (const [stereo, ...expected] of cases) {
      // An interlaced eye has only every other row of the dot to find its centre by.
      const tolerance = stereo.output === 'interlaced' ? 0.3 : 0.2
      near(await inScene(page, measureDot, { stereo, opacity }), expected.flat(), tolerance, JSON.stringify(stereo))
    }
  })
}

test("an anaglyph mixes colours by Dubois's matrices, in linear light", async ({ page }) => {
  const pixel = await inScene(page, () => {
    const { world, shot } = stage({ width: 32, height: 32, stereo: { output: 'anaglyph' } })
    glome.spawn(world, { transform3D: {}, mesh: { shape: quad(4), material: flat(), color: [1, 0, 0] } })
    return shot().at(16, 16)
  })
  const encode = (linear) => 255 * (1.055 * linear ** (1 / 2.4) - 0.055)
  near(pixel, [encode(0.437), encode(0.377), 0, 255], 1.5)
})

test('interlaced rows are device pixels, and the top one is the left eye at any height', async ({ open }) => {
  const columns = await inScene(await open('', { deviceScaleFactor: 3 }), () =>
    [10, 11].map((height) => {
      const { world, shot } = stage({
        width: 20,
        height,
        stereo: { output: 'interlaced', separation: 4, convergence: 1000 },
      })
      // Straight ahead of the left eye, and off to the side of the right one.
      glome.spawn(world, {
        transform3D: { position: [-2, 0, 0], scale: [1, 20, 1] },
        mesh: { shape: quad(2), material: flat() },
      })
      const image = shot()
      return [0, 1, 2, 3].map((row) => image.at(30, row)[0])
    }),
  )
  assert.equal(columns, [
    [255, 0, 255, 0],
    [255, 0, 255, 0],
  ])
})

test('a stereo frame uploads its instances once, and writes to no buffer or table that it has drawn from', async ({
  page,
}) => {
  const frames = await inScene(page, () => {
    const { world, engine, eye } = stage({ width: 64, height: 32, stereo: {} })
    const { gl, stats } = engine.renderer
    fillBusy(world)
    glome.spawn(world, { transform4D: {}, mesh: { shape: glome.tesseract() }, spin: { xw: 1 } })
    const drawnFrom = new Set()
    let lateWrites = 0
    const before = (names, watch) => {
      for (const name of names) {
        const call = gl[name].bind(gl)
        gl[name] = (...values) => {
          watch(...values)
          call(...values)
        }
      }
    }
    before(['drawArrays', 'drawArraysInstanced', 'drawElements', 'drawElementsInstanced'], () => {
      for (let i = 0; i < 16; i++) {
        drawnFrom.add(gl.getVertexAttrib(i, gl.VERTEX_ATTRIB_ARRAY_BUFFER_BINDING))
        drawnFrom.add(gl.getIndexedParameter(gl.UNIFORM_BUFFER_BINDING, i))
      }
    })
    before(['bufferData', 'bufferSubData'], (target) => {
      const binding = target === gl.UNIFORM_BUFFER ? gl.UNIFORM_BUFFER_BINDING : gl.ARRAY_BUFFER_BINDING
      if (target !== gl.ELEMENT_ARRAY_BUFFER && drawnFrom.has(gl.getParameter(binding))) lateWrites++
    })
    before(['texSubImage2D'], (...values) => {
      if (drawnFrom.size > 0 && values.length === 10) lateWrites++
    })
    // The first frame also uploads what never changes.
    engine.tick(0.1)
    return ['off', 'side-by-side', 'top-bottom', 'anaglyph', 'interlaced', 'wiggle'].map((output) => {
      world.components.Stereo.output[eye] = output
      drawnFrom.clear()
      engine.tick(0.1)
      return { watched: drawnFrom.size > 2, lateWrites, instanceBytes: stats.instanceBytes }
    })
  })
  assert.ok(frames[0].instanceBytes > 0)
  for (const frame of frames)
    assert.equal(frame, { watched: true, lateWrites: 0, instanceBytes: frames[0].instanceBytes })
})

test.run()
