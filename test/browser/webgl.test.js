// Ways in which WebGL2 programs commonly fail.
import * as assert from 'uvu/assert'
import { BLOCKS as CORE_BLOCKS } from '../../engine/blocks.js'
import { LIGHTS_BLOCK } from '../../engine/lights-chunk.js'
import { browserSuite } from '../support/browser.js'
import { near } from '../support/near.js'
import { inScene } from '../support/scenes.js'

const test = browserSuite('webgl')

test('a context that is lost twice, the first time before any frame, comes back with the same pixels', async ({
  page,
}) => {
  const differences = await inScene(page, async () => {
    const [reference, { canvas, engine, shot }] = [stage(), stage()].map((each) => {
      fillBusy(each.world)
      return each
    })
    const expected = reference.shot()
    const loser = engine.renderer.gl.getExtension('WEBGL_lose_context')
    const event = (name) =>
      new Promise((resolve) => canvas.addEventListener(name, () => setTimeout(resolve), { once: true }))
    const results = []
    for (let i = 0; i < 2; i++) {
      loser.loseContext()
      engine.tick(0)
      await event('webglcontextlost')
      engine.tick(0)
      loser.restoreContext()
      await event('webglcontextrestored')
      results.push(difference(shot(), expected))
    }
    return results
  })
  assert.equal(differences, [0, 0])
})

test('50% white on a transparent canvas is premultiplied', async ({ page }) => {
  const pixels = await inScene(page, () => {
    const { world, shot } = stage({ camera: { background: [0, 0, 0, 0] } })
    glome.spawn(world, { mesh: { shape: quad(), material: flat({ opacity: 0.5 }) } })
    shot()
    const image = shot()
    return [
      image.at(200, 150),
      image.at(5, 5),
      stage({ camera: { background: [1, 1, 1, 0.5] } })
        .shot()
        .at(5, 5),
    ]
  })
  near(pixels.flat(), [128, 128, 128, 128, 0, 0, 0, 0, 128, 128, 128, 128], 1)
})

test("state that a host left does not change the picture, and is the host's again afterwards", async ({ page }) => {
  const { worst, before, after } = await inScene(page, () => {
    const { world, shot } = stage()
    fillBusy(world)
    const expected = shot()
    const gl = makeCanvas(400, 300).getContext('webgl2')
    const switches = [
      'CULL_FACE',
      'BLEND',
      'SCISSOR_TEST',
      'STENCIL_TEST',
      'RASTERIZER_DISCARD',
      'SAMPLE_ALPHA_TO_COVERAGE',
    ]
    for (const name of switches) gl.enable(gl[name])
    gl.cullFace(gl.FRONT_AND_BACK)
    gl.frontFace(gl.CW)
    gl.blendEquation(gl.MIN)
    gl.blendFunc(gl.ZERO, gl.ZERO)
    gl.colorMask(true, false, false, false)
    gl.depthMask(false)
    gl.depthFunc(gl.NEVER)
    gl.depthRange(0.5, 0.5)
    gl.stencilFunc(gl.NEVER, 0, 0)
    gl.scissor(0, 0, 1, 1)
    gl.viewport(1, 2, 3, 4)
    gl.bindVertexArray(gl.createVertexArray())
    for (const target of ['ARRAY_BUFFER', 'ELEMENT_ARRAY_BUFFER', 'PIXEL_UNPACK_BUFFER'])
      gl.bindBuffer(gl[target], gl.createBuffer())
    gl.bindBufferBase(gl.UNIFORM_BUFFER, 0, gl.createBuffer())
    gl.bindSampler(0, gl.createSampler())
    gl.activeTexture(gl.TEXTURE2)
    gl.bindTexture(gl.TEXTURE_2D, gl.createTexture())
    const stores = [
      'UNPACK_FLIP_Y_WEBGL',
      'UNPACK_PREMULTIPLY_ALPHA_WEBGL',
      'UNPACK_ROW_LENGTH',
      'UNPACK_SKIP_ROWS',
      'UNPACK_ALIGNMENT',
    ]
    for (const name of stores) gl.pixelStorei(gl[name], 1)
    const others =
      'CULL_FACE_MODE FRONT_FACE BLEND_EQUATION_RGB BLEND_SRC_RGB COLOR_WRITEMASK DEPTH_WRITEMASK DEPTH_FUNC DEPTH_RANGE DEPTH_TEST SCISSOR_BOX VIEWPORT ACTIVE_TEXTURE TEXTURE_BINDING_2D VERTEX_ARRAY_BINDING ARRAY_BUFFER_BINDING ELEMENT_ARRAY_BUFFER_BINDING PIXEL_UNPACK_BUFFER_BINDING UNIFORM_BUFFER_BINDING CURRENT_PROGRAM FRAMEBUFFER_BINDING'
    const objects = []
    const show = (value) => {
      if (typeof value !== 'object' || !value || 'length' in value) return String(value)
      return objects.includes(value) ? objects.indexOf(value) : objects.push(value) - 1
    }
    const state = () =>
      [...switches, ...stores, ...others.split(' ')].map((name) => `${name} ${show(gl.getParameter(gl[name]))}`)
    const before = state()
    glome.createRenderer(gl).draw(world.frame)
    return { before, after: state(), worst: difference(readPixels(gl), expected) }
  })
  assert.is(worst, 0)
  assert.equal(after, before)
})

test("each block's computed offsets and size equal the driver's, and fit in 16 KB", async ({ page }) => {
  const BLOCKS = [...CORE_BLOCKS, LIGHTS_BLOCK]
  const found = await page.evaluate((blocks) => {
    const gl = makeCanvas(1, 1).getContext('webgl2')
    return blocks.map((block) => {
      const program = gl.createProgram()
      for (const type of [gl.VERTEX_SHADER, gl.FRAGMENT_SHADER]) {
        const shader = gl.createShader(type)
        gl.shaderSource(shader, `#version 300 es\nprecision highp float;${block.glsl} void main() {}`)
        gl.compileShader(shader)
        gl.attachShader(program, shader)
      }
      gl.linkProgram(program)
      const indices = [...gl.getActiveUniformBlockParameter(program, 0, gl.UNIFORM_BLOCK_ACTIVE_UNIFORM_INDICES)]
      const offsets = gl.getActiveUniforms(program, indices, gl.UNIFORM_OFFSET)
      const names = indices.map((index) => gl.getActiveUniform(program, index).name.replace(/^.*\.|\[0\]$/g, ''))
      const size = gl.getActiveUniformBlockParameter(program, 0, gl.UNIFORM_BLOCK_DATA_SIZE)
      return {
        offsets: Object.fromEntries(names.map((name, i) => [name, offsets[i] / 4])),
        size: Math.ceil(size / 16) * 4,
      }
    })
  }, BLOCKS)
  assert.equal(
    found,
    BLOCKS.map(({ offsets, size }) => ({ offsets, size })),
  )
  assert.ok(BLOCKS.every((block) => block.size * 4 <= 16_384))
})

test('256 red layers at alpha 0.9 near the camera are red', async ({ page }) => {
  const pixel = await inScene(page, () => {
    const { world, shot } = stage({ width: 32, height: 32 })
    const mesh = { shape: quad(), material: flat({ opacity: 0.9 }), color: [1, 0, 0] }
    for (let i = 0; i < 256; i++) glome.spawn(world, { transform3D: { position: [0, 0, 4.9 - i / 1e4] }, mesh })
    return shot().at(16, 16)
  })
  near(pixel, [255, 0, 0, 255], 1)
})

test('with no extensions at all, translucent entities are blended from back to front', async ({ page }) => {
  const pixels = await inScene(page, () => {
    WebGL2RenderingContext.prototype.getExtension = () => null
    return [1, -1].map((order) => {
      const { world, shot } = stage()
      const [shape, material] = [quad(), flat({ opacity: 0.5 })]
      const layers = [
        [-1, [1, 0, 0], shape],
        [0, [0, 1, 0], quad()],
        [1, [0, 0, 1], shape],
      ]
      for (const [z, color, each] of order > 0 ? layers : layers.reverse()) {
        glome.spawn(world, { transform3D: { position: [0, 0, z] }, mesh: { shape: each, material, color } })
      }
      return shot().at(200, 150)
    })
  })
  for (const pixel of pixels) near(pixel, [32, 64, 128, 255], 1.5)
})

test('no WebGL2, a shader that fails and a disposed engine each give a clear error', async ({ page }) => {
  const errors = await inScene(page, () => {
    const attempt = (call) => {
      try {
        call()
      } catch (error) {
        return [error instanceof glome.GlomeError && error.code, error.message]
      }
    }
    const taken = makeCanvas(1, 1)
    taken.getContext('2d')
    const { world, engine } = stage()
    fillBusy(world)
    const { gl } = engine.renderer
    const shaderSource = gl.shaderSource.bind(gl)
    gl.shaderSource = (shader, source) => shaderSource(shader, `${source}\nnonsense here;`)
    const failed = attempt(() => engine.tick(0))
    engine.dispose()
    return [
      attempt(() => glome.createEngine(taken)),
      failed,
      attempt(() => engine.tick(0)),
      attempt(() => glome.createEngine(null)),
    ]
  })
  assert.equal(
    errors.map(([code]) => code),
    ['no-webgl2', 'shader-failed', 'disposed', 'invalid-value'],
  )
  assert.match(errors[1][1], /nonsense/)
})

test.run()
