import * as assert from 'uvu/assert'
import { browserSuite } from '../support/browser.js'

const test = browserSuite('benchmark page')

test('with a coarse timer it stops when asked, times a scene, and copies the figures', async ({ open }) => {
  const permissions = ['clipboard-read', 'clipboard-write']
  const page = await open('demos/benchmark/', { viewport: { width: 320, height: 480 }, permissions })
  const untilStatus = (hasText) => page.getByRole('status').filter({ hasText }).waitFor({ timeout: 90_000 })
  await untilStatus('Ready')
  assert.not(await page.evaluate(() => crossOriginIsolated))
  await page.selectOption('#size', '0.05')
  await page.selectOption('#scene', { label: '1,000 scattered cubes that come and go, a moving camera' })
  await page.click('#run')
  await page.click('#stop')
  await untilStatus('Stopped')
  assert.is(await page.locator('tbody').count(), 0)

  await page.click('#run')
  await untilStatus('Done')
  assert.equal(await page.locator('.fault').allTextContents(), [])
  assert.equal(await page.locator('[scope=row]').allTextContents(), ['Glome', 'three.js InstancedMesh'])
  const times = await page.locator('td:nth-child(even)').allTextContents()
  assert.equal(
    times.map((time) => Number.parseFloat(time) > 0),
    [true, true, true, true],
  )
  assert.not(await page.evaluate(() => document.documentElement.scrollWidth > innerWidth), 'The page scrolls sideways')

  await page.click('#copy')
  await untilStatus('clipboard')
  const copied = await page.evaluate(() => navigator.clipboard.readText())
  assert.match(copied, /^GPU: \w/m)
  assert.match(copied, /\| three.js InstancedMesh \| \d/)
})

test.run()
