import * as assert from 'uvu/assert'
import { browserSuite, load } from '../support/browser.js'
import { near } from '../support/near.js'

const test = browserSuite('seam')

async function onBench(page, body) {
  await load(page, 'test/browser/seam.page.js')
  return page.evaluate(body)
}

test("an extension's chunk and block join every shader, beside those of lights, translucency and a material", async ({
  page,
}) => {
  const [plain, combined] = await onBench(page, () => {
    const { middle } = bench({ options: { use: [tinting([1, 0.6, 0.2, 1])] } })
    const surface = 'void surface(inout Surface s) { s.color.r = red; }'
    return [
      middle(card({ lit: false })),
      middle(card({ opacity: 0.5, surface, uniforms: { red: 0.8 } }), { light: { type: 'ambient' } }),
    ]
  })
  near([...plain, ...combined], [255, 153, 51, 102, 76, 25], 2)
})

test("an extension's pass draws in its stage, from the frame after it is added, and spoils no later pass", async ({
  page,
}) => {
  const [before, after, veiled] = await onBench(page, () => {
    const { middle, world } = bench()
    const red = card({ lit: false }, {}, [1, 0, 0])
    const veil = (z) => card({ lit: false, opacity: 0.5 }, { position: [0, 0, z, 0] }, [0, 0, z > 0 ? 1 : 0])
    const before = middle(red)
    glome.addExtension(world, xRay)
    return [before, middle(red), middle(red, veil(1), veil(-1))]
  })
  near([...before, ...after, ...veiled], [255, 0, 0, 255, 255, 0, 128, 128, 128], 2)
})

test("glome/core's engine, with the features that a scene needs, draws what glome's does", async ({ page }) => {
  const { worst, lit } = await onBench(page, () => {
    const use = [core.translucency(), core.stereo(), core.lights(), core.sections()]
    const [picked, standard] = [(canvas) => core.createEngine(canvas, { use }), glome.createEngine].map((create) => {
      const canvas = makeCanvas(160, 80)
      const engine = create(canvas)
      glome.spawn(engine.world, { transform4D: { position: [0, 0, 5, 0] }, camera: { section: true }, stereo: {} })
      glome.spawn(engine.world, { light: { type: 'directional' } })
      fillBusy(engine.world)
      for (let i = 0; i < 3; i++) engine.tick(0)
      return readPixels(canvas)
    })
    return { worst: difference(picked, standard), lit: centroid(picked, (r) => r > 60).count }
  })
  assert.ok(lit > 300, `${lit} pixels`)
  assert.is(worst, 0)
})

test.run()
