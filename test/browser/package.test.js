import { browserSuite } from '../support/browser.js'
import { near } from '../support/near.js'
import { bundled, installPacked } from '../support/outside-project.js'

const test = browserSuite('package')

test('a project that installs the packed engine draws what its own system moves', async ({ page }) => {
  const program = `
    import { createEngine } from 'glome'
    import { world } from './game.js'
    const canvas = makeCanvas(200, 100)
    const engine = createEngine(canvas, { world })
    window.pixels = [0, 1].flatMap((dt) => {
      engine.tick(dt)
      // From 5 away, x = 1 is 50 / (5 tan 30) = 17 pixels off centre.
      return [100 - 17, 100 + 17].map((x) => readPixels(canvas).at(x, 50)[0])
    })`
  await page.addScriptTag({ type: 'module', content: await bundled(await installPacked(), program) })
  near(await (await page.waitForFunction('window.pixels')).jsonValue(), [255, 0, 0, 255], 0)
})

test.run()
