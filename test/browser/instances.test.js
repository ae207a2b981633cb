// The shader applies an entity's own transforms, and then its parent's matrix. Wherever a pose is, it gives one picture.
import * as assert from 'uvu/assert'
import { browserSuite } from '../support/browser.js'
import { inScene } from '../support/scenes.js'

const test = browserSuite('instances')

const CASES = {
  'lit 3D shapes, stretched and mirrored': { size: 3, shape: 'sphere', material: { specular: 0.5 } },
  'closed 3D shapes that skip their back faces': { size: 3, shape: 'box', mirrored: false },
  'lit 3D shapes turned through w': { size: 4, shape: 'sphere' },
  'projected 4D shapes with edges': { size: 4, shape: 'tesseract', material: { edges: true } },
  'lit sections with edges': { size: 4, shape: 'tesseract', camera: { section: true }, material: { edges: true } },
  'sections of 4D shapes under 3D transforms': { size: 3, shape: 'tesseract', camera: { section: true } },
  'sorted translucency': { size: 4, shape: 'box', material: { opacity: 0.5 }, draw: { clear: 'none' } },
}

for (const [name, settings] of Object.entries(CASES)) {
  test(`a pose looks alike in the mesh, in its parent, or in any mixture: ${name}`, async ({ page }) => {
    const results = await inScene(
      page,
      ({ size, shape: maker, material: init, camera, mirrored = true, draw }) => {
        const shape = glome[maker](maker === 'sphere' ? { segments: 8 } : {})
        const material = glome.createMaterial(init)
        const wave = (i, axis) => Math.sin(i * (axis + 1.3) + axis)
        const pictureOf = (wayOf) => {
          const { world, engine, canvas, eye } = stage({ camera })
          bitecs.setComponent(world, eye, world.components.Transform4D, { rotation: { xw: 0.01, yw: -0.01 } })
          for (let i = 0; i < 300; i++) {
            const position = [(i % 20) * 0.28 - 2.66, Math.floor(i / 20) * 0.28 - 2, wave(i, 2) / 5, wave(i, 3) / 20]
            const scale = [0, 1, 2, 3].map(
              (axis) => (0.2 + wave(i, axis) / 12) * (mirrored && i & (1 << axis) ? -1 : 1),
            )
            const rotation = { xy: i, yz: 2 * i, xz: 3 * i, ...(size === 4 && { xw: 5 * i, zw: 7 * i }) }
            const transform = { position: position.slice(0, size), scale: scale.slice(0, size), rotation }
            const mesh = { shape, material, color: [1, (i % 7) / 7, (i % 5) / 5] }
            const posed = { [`transform${size}D`]: transform }
            const ways = {
              own: () => ({ ...posed, mesh }),
              static: () => ({ ...posed, mesh, static: true }),
              inParent: () => ({ transform3D: {}, mesh, parent: glome.spawn(world, posed) }),
              beside: () => ({ transform3D: {}, transform4D: {}, ...posed, mesh }),
            }
            glome.spawn(world, ways[wayOf(i)]())
          }
          glome.step(world, 0)
          engine.renderer.draw(world.frame, draw)
          const picture = readPixels(canvas)
          engine.dispose()
          return picture
        }
        // A Transform4D would bring the back faces back, and they may win at an outline.
        const mixture = ['own', 'inParent', mirrored ? 'beside' : 'own']
        const expected = pictureOf(() => 'inParent')
        return [() => 'own', () => 'static', (i) => mixture[i % 3]].map((wayOf) => {
          const unlike = pictureOf(wayOf).data.filter((value, i) => Math.abs(value - expected.data[i]) > 2).length
          return { unlike, area: glow(expected).area }
        })
      },
      settings,
    )
    // Rounding moves a few antialiasing samples across an outline.
    for (const { unlike, area } of results) assert.ok(area > 3000 && unlike < area / 50, JSON.stringify(results))
  })
}

test('only the tables and the pages that change are uploaded, once for all views', async ({ page }) => {
  const bytes = await inScene(page, () =>
    [3, 4].map((size) => {
      const { world, engine, eye } = stage({ width: 32, height: 32 })
      glome.spawn(world, { transform3D: { position: [0, 0, 6] }, camera: {} })
      const shape = quad(0.1)
      const [first] = Array.from({ length: 1024 }, () =>
        glome.spawn(world, { [`transform${size}D`]: {}, mesh: { shape }, spin: { xy: 1 } }),
      )
      const { [`Transform${size}D`]: Transform, Transform4D, Mesh } = world.components
      const after = (dt, column = [], at = 0) => {
        column[at] = 0.5
        engine.tick(dt)
        return engine.renderer.stats.instanceBytes
      }
      after(0)
      return {
        turned: after(0.1),
        moved: after(0, Transform.position, first * size),
        scaled: after(0, Transform.scale, first * size),
        recoloured: after(0, Mesh.color, first * 4),
        cameraMoved: after(0, Transform4D.position, eye * 4),
      }
    }),
  )
  const onePage = { moved: 256 * 16, scaled: 256 * 16, recoloured: 256 * 16 }
  assert.equal(bytes, [
    { turned: 1024 * 16, ...onePage, cameraMoved: 0 },
    { turned: 1024 * 32, ...onePage, cameraMoved: 0 },
  ])
})

test.run()
