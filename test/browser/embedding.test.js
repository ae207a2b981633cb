import * as assert from 'uvu/assert'
import { browserSuite, load } from '../support/browser.js'
import { near } from '../support/near.js'

const test = browserSuite('embedding')
const [RED, GREEN, BLUE, BLACK] = [
  [255, 0, 0, 255],
  [0, 255, 0, 255],
  [0, 0, 255, 255],
  [0, 0, 0, 255],
]

async function run(page, body, argument) {
  await load(page, 'test/browser/embedding.page.js')
  return page.evaluate(body, argument)
}

test("Glome and three.js share a canvas and its depth, in either order, and each hides the other's far side", async ({
  page,
}) => {
  const rows = await run(page, () => {
    const three = new THREE.WebGLRenderer({ canvas: makeCanvas(120, 90), antialias: true })
    three.autoClear = false
    const camera = new THREE.PerspectiveCamera(60, 120 / 90, 0.1, 100)
    camera.position.z = 5
    // A textured green sheet through the origin, whose left half is nearer than Glome's red one.
    const map = new THREE.DataTexture(new Uint8Array([0, 255, 0, 255]), 1, 1)
    map.needsUpdate = true
    const sheet = new THREE.Mesh(new THREE.PlaneGeometry(6, 1), new THREE.MeshBasicMaterial({ map }))
    sheet.rotation.y = 0.3
    const scene = new THREE.Scene().add(sheet)
    const world = glome.createWorld({ width: 120, height: 90 })
    glome.spawn(world, { transform3D: { position: [0, 0, 5] }, camera: { near: 0.1, far: 100 } })
    glome.spawn(world, { mesh: { shape: quad(3), material: flat(), color: [1, 0, 0] } })
    const renderer = glome.createRenderer(three.getContext())
    const draws = [() => three.render(scene, camera), () => renderer.draw(world.frame, { clear: 'none' })]
    return [0, 1, 2, 3].map(() => {
      glome.step(world, 0.1)
      three.setClearColor(0x0000ff)
      three.clear()
      for (const draw of draws.reverse()) draw()
      const { at } = readPixels(three.getContext())
      return [at(45, 45), at(75, 45), at(45, 28), at(92, 45), at(2, 2)]
    })
  })
  assert.equal(rows, Array(4).fill([GREEN, RED, RED, GREEN, BLUE]))
})

test("a host's framebuffer gets the picture, offscreen passes included, and the canvas does not", async ({ page }) => {
  const result = await run(page, () => {
    const { world, shot } = stage({ width: 64, height: 48 })
    fillBusy(world)
    const expected = shot()
    const gl = makeCanvas(8, 8).getContext('webgl2')
    const [framebuffer, texture] = [gl.createFramebuffer(), gl.createTexture()]
    gl.bindTexture(gl.TEXTURE_2D, texture)
    gl.texStorage2D(gl.TEXTURE_2D, 1, gl.RGBA8, 64, 48)
    gl.bindFramebuffer(gl.FRAMEBUFFER, framebuffer)
    gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, texture, 0)
    glome.createRenderer(gl).draw(world.frame, { width: 64, height: 48 })
    const data = new Uint8Array(64 * 48 * 4)
    for (let y = 0; y < 48; y++) gl.readPixels(0, 47 - y, 64, 1, gl.RGBA, gl.UNSIGNED_BYTE, data, y * 64 * 4)
    const bound = gl.getParameter(gl.FRAMEBUFFER_BINDING) === framebuffer
    return [difference({ data }, expected) <= 1, bound, readPixels(gl).data.some(Boolean)]
  })
  assert.equal(result, [true, true, false])
})

test('several engines share a shape and a material, and outlive one another', async ({ page }) => {
  const pixels = await run(page, () => {
    const mesh = { shape: quad(), material: flat() }
    const stages = [0, 1, 2].map((i) => {
      const each = stage({ width: 32, height: 32 })
      glome.spawn(each.world, { mesh: { ...mesh, color: [0, 0, 0].with(i, 1) } })
      each.shot()
      return each
    })
    stages.shift().engine.dispose()
    return stages.map(({ shot }) => shot().at(16, 16))
  })
  assert.equal(pixels, [GREEN, BLUE])
})

test('each camera draws its own layers in its own viewport', async ({ page }) => {
  const pixels = await run(page, () => {
    const { world, shot } = stage({ width: 80, height: 80, camera: { layers: 1 } })
    const camera = { layers: 2, viewport: [0.5, 0, 0.5, 0.25], background: [0, 0, 1], order: 1 }
    glome.spawn(world, { transform3D: { position: [0, 0, 5] }, camera })
    glome.spawn(world, { mesh: { shape: quad(2), material: flat(), color: [1, 0, 0] } })
    glome.spawn(world, { mesh: { shape: quad(3), material: flat(), color: [0, 1, 0], layers: 2 } })
    const { at } = shot()
    return [at(40, 40), at(22, 40), at(60, 10), at(42, 2)]
  })
  assert.equal(pixels, [RED, BLACK, GREEN, BLUE])
})

test('an engine runs its loop on an OffscreenCanvas in a worker, and takes input by message', async ({ page, url }) => {
  const result = await run(
    page,
    async (script) => {
      const worker = new Worker(script, { type: 'module' })
      const canvas = makeCanvas(64, 64).transferControlToOffscreen()
      worker.postMessage(canvas, [canvas])
      worker.postMessage({ type: 'down', id: 0, button: 'Left', x: 1, y: 1 })
      const { data } = await new Promise((onmessage, onerror) => Object.assign(worker, { onmessage, onerror }))
      const image = await decode(data.png)
      return [data.width, ...[0, 32 * 64 + 32].map((i) => [...image.data.subarray(i * 4, i * 4 + 4)])]
    },
    `${url}test/browser/embedding-worker.page.js`,
  )
  assert.equal(result, [32, BLUE, RED])
})

test('on demand, a still scene is not drawn, and every kind of change is drawn once', async ({ page }) => {
  const draws = await run(page, async () => {
    const { canvas, engine, world, eye } = stage({ width: 32, height: 32, options: { onDemand: true } })
    const { Camera, Light, Mesh, Transform4D } = world.components
    const image = (red) => new ImageData(new Uint8ClampedArray([red, 0, 0, 255]), 1, 1)
    const [shape, material, texture] = [glome.box(), glome.createMaterial(), glome.createTexture(image(9))]
    const eid = glome.spawn(world, { transform4D: {}, mesh: { shape, material } })
    const light = glome.spawn(world, { light: { type: 'directional' } })
    const still = glome.spawn(world, { transform4D: {}, mesh: { shape: quad() }, static: true })
    const many = []
    const write = (target, key, value) => () => Reflect.set(target, key, value)
    const loser = engine.renderer.gl.getExtension('WEBGL_lose_context')
    const changes = {
      start: () => engine.start(),
      move: write(Transform4D.position, eid * 4, 0.5),
      color: write(Mesh.color, eid * 4, 0.5),
      specular: write(material, 'specular', 0.5),
      edges: write(material, 'edges', true),
      edgeWidth: write(material, 'edgeWidth', 2),
      texture: write(material, 'texture', texture),
      image: () => glome.updateTexture(texture, image(200)),
      vertices: () => glome.updateShape(shape, { colors: Array(shape.counts.vertices).fill([1, 0, 1]) }),
      shape: write(Mesh.shape, eid, quad()),
      material: write(Mesh.material, eid, flat()),
      hide: write(Mesh.visible, eid, 0),
      light: write(Light.intensity, light, 0.5),
      refresh() {
        Transform4D.position[still * 4] = 0.5
        glome.refresh(world, still)
      },
      many() {
        const mesh = { shape: quad(0.1) }
        many.push(...Array.from({ length: 300 }, () => glome.spawn(world, { transform4D: {}, mesh })))
      },
      manyTurn: () => glome.turn(world, many[9], { xw: 1 }),
      manyMove: () => Reflect.set(Transform4D.position, many[9] * 4, 0.5),
      manyColor: () => Reflect.set(Mesh.color, many[9] * 4, 0.5),
      camera: write(Transform4D.position, eye * 4, 0.1),
      despawn: () => glome.despawn(world, still),
      background: write(Camera.background, eye * 4, 1),
      alpha: write(Camera.background, eye * 4 + 3, 0.5),
      viewport: write(Camera.viewport, eye * 4 + 2, 0.5),
      viewportCorner: write(Camera.viewport, eye * 4, 0.5),
      stereo: () => bitecs.addComponent(world, eye, bitecs.set(world.components.Stereo, { output: 'anaglyph' })),
      output: write(world.components.Stereo.output, eye, 'interlaced'),
      resize: write(canvas.style, 'width', '40px'),
      async restore() {
        loser.loseContext()
        await nextEvent(canvas, 'webglcontextlost')
        loser.restoreContext()
        await nextEvent(canvas, 'webglcontextrestored')
      },
      noCamera: () => glome.despawn(world, eye),
    }
    const counter = countDraws(engine)
    const results = {}
    for (const [name, change] of Object.entries(changes)) {
      counter.count = 0
      await change()
      await frames(4)
      results[name] = counter.count
    }
    return results
  })
  assert.equal(
    Object.entries(draws).filter(([, count]) => count !== 1),
    [],
  )
})

test("an entity's colour, visibility, shape, material and vertices change while it runs", async ({ page }) => {
  const pixels = await run(page, () => {
    const { world, shot } = stage({ width: 60, height: 60, camera: { wPerspective: 0.5 } })
    const { Mesh } = world.components
    const eid = glome.spawn(world, { mesh: { shape: quad(), material: flat(), color: [1, 0, 0] } })
    // 15 pixels from the centre is 1.44 units.
    const corners = (size, w) => [-1, 1, 1, -1].map((x, i) => [x * size, i < 2 ? -size : size, 0, w])
    return [
      () => {},
      () => Mesh.color.set([0, 1, 1], eid * 4),
      () => Reflect.set(Mesh.visible, eid, 0),
      () => Reflect.set(Mesh.visible, eid, 1) && Reflect.set(Mesh.shape, eid, quad(4)),
      () => Reflect.set(Mesh.material, eid, flat({ opacity: 0.2 })),
      () => Reflect.set(Mesh.material[eid], 'opacity', 1),
      () => glome.updateShape(Mesh.shape[eid], { positions: corners(1, 0) }),
      () => glome.updateShape(Mesh.shape[eid], { positions: corners(1, 1) }),
      () => glome.updateShape(Mesh.shape[eid], { colors: Array(4).fill([1, 1, 1, 0.4]) }),
    ].flatMap((change) => {
      change()
      const { at } = shot()
      return [at(30, 30)[1], at(45, 30)[1]]
    })
  })
  near(pixels, [0, 0, 255, 0, 0, 0, 255, 255, 51, 51, 255, 255, 255, 0, 255, 255, 102, 102], 1)
})

test('pick names the entity that each pixel shows, in a projection, a section and stereo', async ({ page }) => {
  const views = [{ camera: { wPerspective: 0.3 } }, { camera: { section: true } }, { stereo: { separation: 0.6 } }]
  const results = await run(
    page,
    (all) =>
      all.map((view) => {
        const { world, eye, shot } = stage({ width: 120, height: 72, ...view })
        const eids = [0, 1, 2].map((i) =>
          glome.spawn(world, {
            transform4D: { position: [i - 1, 0, 0, i / 5], rotation: { xw: i + 0.3, yz: 0.5, xz: i }, scale: 2 },
            mesh: { shape: i === 1 ? glome.box() : glome.tesseract(), material: flat(), color: [0, 0, 0].with(i, 1) },
          }),
        )
        const { at } = shot()
        const tally = { hits: 0, wrong: 0 }
        for (let y = 0.5; y < 72; y += 3) {
          for (let x = 0.5; x < 120; x += 3) {
            const rgb = at(x, y).slice(0, 3)
            if (rgb.some((value) => value % 255)) continue
            const hit = glome.pick(world, eye, [x, y])
            if (hit) tally.hits++
            if (hit?.entity !== eids[rgb.indexOf(255)]) tally.wrong++
          }
        }
        return tally
      }),
    views,
  )
  // A corner can cover a pixel's centre and none of its samples.
  for (const tally of results) assert.ok(tally.hits > 80 && tally.wrong <= 1, JSON.stringify(results))
})

test('toPng gives the last picture, long after it was shown, and the statistics count it', async ({ page }) => {
  const result = await run(page, async () => {
    const { world, engine, shot } = stage({ width: 48, height: 32, options: { pixelRatio: 2 } })
    const mesh = { shape: quad(), material: flat(), color: [1, 0.5, 0] }
    for (const x of [-1, 1, 99]) glome.spawn(world, { transform3D: { position: [x, 1, 0] }, mesh })
    const expected = shot()
    await frames(3)
    const png = await glome.toPng(engine)
    const image = await decode(png)
    const { drawCalls, triangles } = engine.renderer.stats
    return [png.type, image.width, difference(image, expected), world.frame.stats, drawCalls, triangles]
  })
  assert.equal(result, ['image/png', 96, 0, { drawn: 2, culled: 1 }, 1, 4])
})

test('dispose leaves no listener, observer, frame request or GL object', async ({ page }) => {
  const session = await page.context().newCDPSession(page)
  async function listeners() {
    const types = []
    for (const expression of ['window', 'document', 'canvas']) {
      const { objectId } = (await session.send('Runtime.evaluate', { expression })).result
      types.push(...(await session.send('DOMDebugger.getEventListeners', { objectId })).listeners.map((l) => l.type))
    }
    return types
  }
  await run(page, () => {
    window.canvas = makeCanvas(32, 32)
    window.alive = trackResources()
  })
  const before = await listeners()
  const during = await page.evaluate(async () => {
    window.engine = glome.createEngine(canvas)
    const { world } = engine
    glome.spawn(world, { transform4D: { position: [0, 0, 5, 0] }, camera: {}, trackball: {} })
    fillBusy(world)
    const material = flat({
      texture: glome.createTexture(new ImageData(1, 1)),
      surface: 'void surface(inout Surface s) {}',
    })
    glome.spawn(world, { mesh: { shape: glome.box(), material } })
    engine.start()
    await frames(3)
    return alive()
  })
  assert.ok(Object.values(during).every(Boolean) && (await listeners()).length > before.length)
  const after = await page.evaluate(() => {
    engine.dispose()
    engine.dispose()
    return alive()
  })
  assert.equal(after, { objects: 0, observers: 0, requests: 0 })
  assert.equal(await listeners(), before)
})

test('after 100,000 spawns and despawns with fresh shapes, GL objects and heap are back', async ({ page }) => {
  const session = await page.context().newCDPSession(page)
  await run(page, () => {
    const alive = trackResources()
    const { world, engine } = stage({ width: 8, height: 8 })
    const material = flat()
    window.churn = async (rounds) => {
      for (let round = 0; round < rounds; round++) {
        // One in ten is in view: enough to make GL objects by the thousand, and little for a software driver to draw.
        const eids = Array.from({ length: 500 }, (_, i) =>
          glome.spawn(world, { transform3D: { position: [i % 10 ? 99 : 0, 0, 0] }, mesh: { shape: quad(), material } }),
        )
        engine.tick(0)
        for (const eid of eids) glome.despawn(world, eid)
      }
      for (let i = 0; i < 150; i++) engine.tick(0)
      await frames(2)
      return alive().objects
    }
  })
  async function churn(rounds) {
    const objects = await page.evaluate((count) => window.churn(count), rounds)
    await session.send('HeapProfiler.collectGarbage')
    const { usedSize, backingStorageSize = 0 } = await session.send('Runtime.getHeapUsage')
    return { objects, bytes: usedSize + backingStorageSize }
  }
  const [before, after] = [await churn(4), await churn(200)]
  assert.is(after.objects, before.objects)
  assert.ok(after.bytes - before.bytes < 1e6, `the heap grew by ${after.bytes - before.bytes} bytes`)
})

test('a system that throws in every frame is reported once, and the loop goes on drawing', async ({
  page,
  expectError,
}) => {
  expectError('by default')
  const result = await run(page, async () => {
    const errors = []
    addEventListener('error', ({ error }) => errors.push(error.message))
    const options = { 'by default': {}, 'to onError': { onError: (error) => errors.push(error.message) } }
    const counters = Object.entries(options).map(([message, options]) => {
      const { engine, world } = stage({ width: 8, height: 8, options })
      glome.addSystem(world, () => {
        throw new Error(`${message} at ${world.frame.time}`)
      })
      engine.start()
      return countDraws(engine)
    })
    await frames(6)
    return [errors, counters.every(({ count }) => count >= 5)]
  })
  assert.equal(result, [['by default at 0', 'to onError at 0'], true])
})

test('an engine made on a context that is already lost draws once it is restored', async ({ page }) => {
  const result = await run(page, async () => {
    const canvas = makeCanvas(16, 16)
    const loser = canvas.getContext('webgl2').getExtension('WEBGL_lose_context')
    loser.loseContext()
    const engine = glome.createEngine(canvas)
    glome.spawn(engine.world, { camera: { background: [0, 1, 0] } })
    const lost = nextEvent(canvas, 'webglcontextlost')
    engine.tick(0)
    const code = await glome.toPng(engine).catch((error) => error.code)
    await lost
    loser.restoreContext()
    await nextEvent(canvas, 'webglcontextrestored')
    engine.tick(0)
    return [code, readPixels(canvas).at(8, 8)]
  })
  assert.equal(result, ['no-webgl2', GREEN])
})

test.run()
