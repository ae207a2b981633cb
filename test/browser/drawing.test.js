import * as assert from 'uvu/assert'
import { browserSuite } from '../support/browser.js'
import { near } from '../support/near.js'
import { inScene } from '../support/scenes.js'

const test = browserSuite('drawing')

test('drawn points land where toScreen says, for every kind of transform', async ({ page }) => {
  const results = await inScene(page, () => {
    const turned = { rotation: { xy: 0.3, xw: 0.7, zw: -0.4 }, position: [0.2, 0, 0, 0.3], scale: [1, 1.2, 0.8, 1] }
    const carried = { rotation: { xz: 0.5 }, position: [-0.5, 0.3, 0], scale: 1.2 }
    const cases = [
      [{ transform3D: carried }],
      [{ transform4D: turned }],
      [{ transform4D: turned, transform3D: carried }, 0.4],
      [{ transform4D: turned, static: true }],
    ]
    return [false, true].flatMap((orthographic) =>
      cases.map(([init, wPerspective]) => {
        const { world, eye, shot, engine } = stage({
          camera: { wPerspective: 0.25, orthographic, viewport: [0.25, 0, 0.75, 0.8] },
        })
        const point = [0.8, 0.5, 0.3, 0.6]
        const mesh = {
          shape: glome.createShape({ positions: [point] }),
          material: flat({ pointSize: 12 }),
          wPerspective,
        }
        const eid = glome.spawn(world, { ...init, mesh })
        const drawn = glow(shot())
        engine.dispose()
        return [drawn, glome.toScreen(world, eye, glome.toWorld(world, eid, point))]
      }),
    )
  })
  for (const [drawn, [x, y]] of results) {
    near([drawn.x, drawn.y], [x, y], 0.15)
    near(drawn.area, Math.PI * 36, 4)
  }
})

test('a face covers its projected area, antialiased, in its unlit colour times the entity colour', async ({ page }) => {
  const result = await inScene(page, () => {
    const { world, shot } = stage({ camera: { fov: Math.PI / 2 } })
    const shape = quad(2, { colors: new Array(4).fill([1, 0.5, 0.4]) })
    glome.spawn(world, {
      transform3D: { rotation: { xy: 0.3 } },
      mesh: { shape, material: flat(), color: [1, 0.8, 0.5] },
    })
    const image = shot()
    return {
      centre: image.at(200, 150),
      area: glow(image).area,
      partial: centroid(image, (r) => r > 20 && r < 235).count,
    }
  })
  near(result.centre, [255, 102, 51, 255], 1)
  near(result.area, 60 * 60, 10)
  assert.ok(result.partial > 100, `${result.partial} pixels are partly covered`)
})

test('the headlight shades by angle, alike from either side and when mirrored', async ({ page }) => {
  const shades = await inScene(page, () => {
    const { world, shot } = stage()
    const normals = new Array(4).fill([0, 0, 1])
    return [quad(), quad(1, { normals })].map((shape) =>
      [{}, { rotation: { xz: 1.2 } }, { rotation: { xz: Math.PI } }, { scale: [1, 1, -1] }, { scale: [-1, 1, 1] }].map(
        (transform3D) => {
          const eid = glome.spawn(world, { transform3D, mesh: { shape } })
          const shade = shot().at(200, 150)[0]
          glome.despawn(world, eid)
          return shade
        },
      ),
    )
  })
  const [facing, oblique, ...others] = shades[0]
  assert.ok(facing > 240 && oblique < facing - 30 && oblique > 100, `${facing}, ${oblique}`)
  near(others, [facing, facing, facing], 1)
  near(shades[1], shades[0], 1)
})

test('edges have their width in CSS pixels, and stop at the near plane', async ({ open }) => {
  const result = await inScene(await open('', { deviceScaleFactor: 2 }), () => {
    const { world, shot } = stage({ camera: { fov: Math.PI / 2 } })
    const line = (a, b, edgeWidth, color) =>
      glome.spawn(world, {
        mesh: {
          shape: glome.createShape({ positions: [a, b], edges: [[0, 1]] }),
          material: flat({ edgeWidth }),
          color,
        },
      })
    line([-2, 2, 0], [2, 2, 0], 10, [1, 0, 0])
    line([0, -1, 0], [0, -1, 50], 4, [0, 1, 0])
    const image = shot()
    return {
      wide: glow(image, 0).area,
      above: glow(image, 1, (_, y) => y < 350).area,
      rows: [400, 590].map((row) => glow(image, 1, (_, y) => y === row).area),
    }
  })
  near(result.wide, 240 * 20 + Math.PI * 100, 20)
  assert.is(result.above, 0)
  near(result.rows, [8, 8], 0.3)
})

test('edges are whole on their own steep faces, and hidden behind other faces', async ({ page }) => {
  const [alone, onFace, hidden] = await inScene(page, () => {
    const { world, shot } = stage()
    const material = flat({ faces: false, edges: true, edgeWidth: 6, edgeColor: [1, 0, 0] })
    glome.spawn(world, {
      transform3D: { rotation: { yz: 1.1, xz: 0.4 } },
      mesh: { shape: quad(2), material, color: [0, 0, 1] },
    })
    const areas = [glow(shot()).area]
    material.faces = true
    areas.push(glow(shot()).area)
    glome.spawn(world, {
      transform3D: { position: [0, 0, 2] },
      mesh: { shape: quad(5), material: flat(), color: [0, 0, 1] },
    })
    return [...areas, glow(shot()).area]
  })
  assert.ok(alone > 1000)
  near(onFace, alone, 2)
  assert.is(hidden, 0)
})

test('vertex alpha blends over what is behind, and is hidden by what is in front', async ({ page }) => {
  const pixels = await inScene(page, () => {
    const { world, shot } = stage()
    const glass = quad(4, { colors: new Array(4).fill([1, 0, 0, 0.25]) })
    glome.spawn(world, { mesh: { shape: glass, material: flat() } })
    for (const side of [-1, 1]) {
      glome.spawn(world, {
        transform3D: { position: [side, 0, side] },
        mesh: { shape: quad(), material: flat(), color: [0, 0, 1] },
      })
    }
    const image = shot()
    return [200, 157, 265].map((x) => image.at(x, 150))
  })
  near(pixels.flat(), [64, 0, 0, 255, 64, 0, 191, 255, 0, 0, 255, 255], 1)
})

test('2,000 tesseracts take one draw call, and no upload while they are still', async ({ page }) => {
  const [first, second] = await inScene(page, () => {
    const { world, engine } = stage({ width: 64, height: 64 })
    const shape = glome.tesseract()
    for (let i = 0; i < 2000; i++)
      glome.spawn(world, { transform4D: { scale: 0.05, rotation: { xw: i } }, mesh: { shape } })
    return [0, 1].map(() => {
      engine.tick(0.1)
      return { ...engine.renderer.stats }
    })
  })
  assert.equal([first.drawCalls, first.triangles], [1, 2000 * 48])
  // A colour, a pose and a slot for each, and the unused ends of pages.
  assert.ok(first.instanceBytes >= 2000 * 84 && first.instanceBytes <= 2560 * 84, `${first.instanceBytes} bytes`)
  assert.equal([second.drawCalls, second.uploadedBytes], [1, 0])
})

test('several steps before one draw give the same picture as a draw after each', async ({ page }) => {
  const worst = await inScene(page, () => {
    const pictures = [true, false].map((drawEach) => {
      const { world, engine, shot } = stage()
      fillBusy(world)
      shot()
      world.components.Transform4D.position[2 * 4] = 1
      for (let i = 0; i < 2; i++) drawEach ? engine.tick(0) : glome.step(world, 0)
      return shot()
    })
    return difference(...pictures)
  })
  assert.is(worst, 0)
})

test('the canvas follows its CSS size and the pixel ratio, and one with no CSS size settles', async ({ open }) => {
  const sizes = await inScene(await open('', { deviceScaleFactor: 2 }), async () => {
    const { canvas, engine, world } = stage()
    canvas.style.cssText = 'width: 200px; height: 100px; padding: 7px'
    const bare = document.body.appendChild(document.createElement('canvas'))
    const other = glome.createEngine(bare)
    for (let i = 0; i < 5; i++) {
      await new Promise(requestAnimationFrame)
      engine.tick(0)
      other.tick(0)
    }
    const sharp = [canvas.width, canvas.height]
    engine.pixelRatio = 0.5
    engine.tick(0)
    return [...sharp, canvas.width, world.frame.width, bare.width, bare.height, bare.clientWidth, bare.clientHeight]
  })
  assert.equal(sizes, [400, 200, 100, 200, 600, 300, 300, 150])
})

test('start runs the loop, and stop ends it', async ({ page }) => {
  const times = await inScene(page, async () => {
    const { engine, world } = stage({ width: 32, height: 32 })
    const later = async () => {
      for (let i = 0; i < 4; i++) await new Promise(requestAnimationFrame)
      return world.frame.time
    }
    engine.start()
    engine.start()
    const running = await later()
    engine.stop()
    return [running, await later()]
  })
  assert.ok(times[0] > 0)
  assert.is(times[1], times[0])
})

test.run()
