// The release drew these on each driver, because the two antialias differently.
import { readdirSync } from 'node:fs'
import * as assert from 'uvu/assert'
import { browserSuite, load } from '../support/browser.js'

const test = browserSuite('released pictures')
/** Rounding may shift a channel by this much of 255, and move an outline across the samples of this many pixels. */
const [LEVELS, PIXELS] = [2, 20]

/** No pictures are stored for a GPU, whose samples lie elsewhere again, and a tolerance wide enough would hide faults. */
const withPictures = process.env.GLOME_DRIVER === 'gpu' ? test.skip : test

withPictures(
  'each scene looks as it did in the release for three frames, and a slight change would show',
  async ({ page, driver }) => {
    await load(page, 'test/browser/released-pictures.page.js')
    const files = (await page.evaluate(() => sceneNames)).map((name) => `${name}.png`)
    assert.equal(files.sort(), readdirSync(`test/fixtures/released/pictures/${driver}`).sort())
    const results = await page.evaluate(
      async ([driver, levels]) => {
        const results = []
        for (const name of sceneNames) {
          const released = await loadPicture(driver, name)
          const unlike = (await drawScene(name)).map((frame) => countUnlike(frame, released, levels))
          const movedByAPixel = released.slice().copyWithin(4, 0)
          results.push({ name, unlike, control: countUnlike(movedByAPixel, released, levels) })
        }
        return results
      },
      [driver, LEVELS],
    )
    const changed = results.filter(({ unlike }) => Math.max(...unlike) > PIXELS)
    assert.equal(
      changed.map(({ name, unlike }) => `${name}: ${unlike.join(', ')} pixels differ`),
      [],
    )
    for (const { name, control } of results) assert.ok(control > 10 * PIXELS, `${name} shows too little to test`)
  },
)

test.run()
