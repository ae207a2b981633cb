import { browserSuite } from '../support/browser.js'
import { bundleExample, examples } from '../support/docs.js'

const test = browserSuite('docs')

for (const example of examples.filter(({ needsDom }) => needsDom)) {
  test(`the example at ${example.name} runs in a browser`, async ({ page }) => {
    await page.evaluate(
      async (code) => {
        window.canvas = makeCanvas(160, 120)
        await import(URL.createObjectURL(new Blob([code], { type: 'text/javascript' })))
        // Most examples start a loop, and a bad shader or system shows only once it runs.
        for (let i = 0; i < 3; i++) await new Promise(requestAnimationFrame)
      },
      await bundleExample(example),
    )
  })
}

test.run()
