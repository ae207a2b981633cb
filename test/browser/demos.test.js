import { readFileSync, statSync } from 'node:fs'
import * as assert from 'uvu/assert'
import { listFiles } from '../../tools/project.mjs'
import { onlyCanvas } from '../../tools/shot.mjs'
import { listDemos } from '../../tools/site.mjs'
import { browserSuite } from '../support/browser.js'
import { smallTargets } from '../support/touch-targets.js'

const test = browserSuite('demos')
const demos = listDemos()
const phone = { viewport: { width: 320, height: 480 } }
/** A software rasteriser takes seconds over the full count. */
const queries = { many: '?count=500' }
const bareCanvas = `${onlyCanvas} canvas { outline: none !important }`

/** The share of a PNG's pixels that differ from its commonest colour. */
async function inkOf(base64) {
  const image = await createImageBitmap(await (await fetch(`data:image/png;base64,${base64}`)).blob())
  const context = new OffscreenCanvas(image.width, image.height).getContext('2d')
  context.drawImage(image, 0, 0)
  const pixels = new Uint32Array(context.getImageData(0, 0, image.width, image.height).data.buffer)
  const counts = new Map()
  for (const pixel of pixels) counts.set(pixel, (counts.get(pixel) ?? 0) + 1)
  return 1 - [...counts.values()].reduce((a, b) => Math.max(a, b)) / pixels.length
}

/** The share of two PNGs' channels that differ visibly. */
async function differenceOf(pngs) {
  const context = new OffscreenCanvas(innerWidth, innerHeight).getContext('2d', { willReadFrequently: true })
  const read = async (base64) => {
    context.drawImage(await createImageBitmap(await (await fetch(`data:image/png;base64,${base64}`)).blob()), 0, 0)
    return context.getImageData(0, 0, innerWidth, innerHeight).data
  }
  const [first, second] = await Promise.all(pngs.map(read))
  return first.filter((value, i) => Math.abs(value - second[i]) > 8).length / first.length
}

/** `blank` is an idle page, which does the counting. */
async function assertDraws(shown, blank) {
  // A screenshot is what the user sees, whoever owns the context and whenever it last drew.
  let ink = 0
  for (const deadline = Date.now() + 20_000; ink < 0.01 && Date.now() < deadline; ) {
    const clip = await shown.locator('canvas').first().boundingBox()
    const png = await shown.screenshot({ clip, style: bareCanvas })
    ink = await blank.evaluate(inkOf, png.toString('base64'))
  }
  assert.ok(ink >= 0.01, `Only ${ink} of the canvas is drawn on`)
}

const linksOf = (page) => page.$$eval('a[href]', (links) => links.map(({ href }) => href))

/** The site is served under /demos/, so a URL from the server's root would leave it. */
async function assertStaysUnder(site, page) {
  const fetched = await page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name))
  const local = [...fetched, ...(await linksOf(page))].filter((url) => url.startsWith(new URL(site).origin))
  const strays = local.filter((url) => !url.startsWith(site))
  assert.equal(strays, [])
}

const isWiderThanWindow = () => document.documentElement.scrollWidth > innerWidth

for (const demo of ['', ...demos]) {
  test(`${demo || 'the viewer'} draws under a sub-path, and links to the gallery`, async ({ page, open, url }) => {
    const shown = await open(`demos/${demo && `${demo}/`}${queries[demo] ?? ''}`, phone)
    await assertDraws(shown, page)
    assert.not(await shown.evaluate(isWiderThanWindow), 'The page scrolls sideways')
    await assertStaysUnder(`${url}demos/`, shown)
    const links = await linksOf(shown)
    assert.ok(links.includes(`${url}demos/gallery/`), 'No link leads to the gallery')
    if (demo) assert.ok(links.includes(`${url}demos/gallery/#${demo}`), 'No link leads to the source')
    if (demo) assert.equal(await shown.evaluate(smallTargets), [])
  })
}

test("the page of the README's picture draws", async ({ page, open }) => {
  await assertDraws(await open('demos/hero/', { viewport: { width: 320, height: 90 } }), page)
})

test('the gallery links the viewer and every demo, each with a picture', async ({ open, url }) => {
  const page = await open('demos/gallery/', phone)
  await page.locator('code').first().waitFor()
  const pictured = await page.$$eval('a img', (images) =>
    images.filter((image) => image.naturalWidth > 0).map((image) => image.closest('a').href),
  )
  assert.equal(pictured.sort(), [`${url}demos/`, ...demos.map((demo) => `${url}demos/${demo}/`)].sort())
  assert.not(await page.evaluate(isWiderThanWindow), 'The page scrolls sideways')
  await assertStaysUnder(`${url}demos/`, page)
  assert.equal(await page.evaluate(smallTargets), [])
  const bytes = listFiles('demos/gallery/thumbnails').reduce((sum, file) => sum + statSync(file).size, 0)
  assert.ok(bytes < 300_000, `The thumbnails take ${bytes} bytes`)
})

test("the gallery opens at a demo's source, and shows each file of every demo as it is written", async ({ open }) => {
  const page = await open('demos/gallery/#maze', phone)
  const { y } = await page.locator('#maze .source').boundingBox()
  assert.ok(y > 0 && y < phone.viewport.height, `The source starts at y = ${y}`)
  for (const demo of demos) {
    const shown = () => page.textContent(`#${demo} code`)
    assert.is(await shown(), readFileSync(`demos/${demo}/main.ts`, 'utf8'))
    for (const file of listFiles(`demos/${demo}`).filter((file) => /\.(ts|glsl|html|css)$/.test(file))) {
      await page.selectOption(`#${demo} select`, { label: file.slice('demos/'.length) })
      assert.is(await shown(), readFileSync(file, 'utf8'))
    }
  }
})

test('the count of entities follows the address and then the slider, in one draw call', async ({ open }) => {
  const page = await open('demos/many/?count=300', phone)
  const countIs = (count) => {
    const [drawn, culled] = document.querySelector('#meshes').textContent.replaceAll(',', '').split('/')
    return Number(drawn) + Number(culled) === count
  }
  await page.waitForFunction(countIs, 300)
  await page.fill('input', '2000')
  await page.waitForFunction(countIs, 2000)
  assert.is(await page.textContent('output'), '2,000')
  assert.is(await page.textContent('#calls'), '1')
  assert.is(new URL(page.url()).search, '?count=2000')
})

test('without WebGL2 or its script a demo says so, as the gallery does without its sources', async ({
  page,
  url,
  expectError,
}) => {
  expectError(/WebGL/)
  expectError('404')
  for (const file of ['gallery/sources.json', 'shader/main.js']) {
    await page.route(`${url}demos/${file}`, (route) => route.fulfill({ status: 404 }), { times: 1 })
  }
  await page.goto(`${url}demos/gallery/`)
  await page.locator('#maze .source', { hasText: 'could not be loaded' }).waitFor()
  await page.goto(`${url}demos/shader/`)
  assert.match(await page.getByRole('alert').textContent(), 'could not be loaded')

  await page.addInitScript(() => {
    HTMLCanvasElement.prototype.getContext = () => null
  })
  for (const demo of [...demos, 'hero']) {
    await page.goto(`${url}demos/${demo}/`)
    assert.match(await page.getByRole('alert').textContent(), 'needs WebGL2', demo)
  }
})

test('Back returns to the same place in the gallery, and to the same line of the same file', async ({ open }) => {
  const page = await open('demos/gallery/#first-scene', phone)
  await page.selectOption('#mat4 select', 'index.html')
  await page.locator('#mat4 pre').evaluate((pre) => pre.scrollTo(30, 40))
  await page.locator('#mat4 h2').scrollIntoViewIfNeeded()
  const place = () =>
    page
      .locator('#mat4 code')
      .evaluate(({ textContent, parentNode: pre }) => [scrollY, textContent, pre.scrollLeft, pre.scrollTop])
  const left = await place()
  await page.click('#mat4 h2')
  await page.waitForURL('**/mat4/')
  await page.goBack()
  assert.equal(await place(), left)
})

test('Back returns to the sections demo with its controls and its picture as they were left', async ({ open }) => {
  const page = await open('demos/sections/', { viewport: { width: 240, height: 180 } })
  async function picture() {
    await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))))
    return (await page.screenshot({ style: bareCanvas })).toString('base64')
  }
  const differ = async (...pngs) => (await page.evaluate(differenceOf, pngs)) > 0.01
  // With the cut beyond every shape, only the camera can change the picture.
  await page.fill('#w', '1.2')
  const unturned = await picture()
  await page.focus('canvas')
  await page.keyboard.down('ArrowLeft')
  await picture()
  await page.keyboard.up('ArrowLeft')
  let [earlier, left] = [unturned, await picture()]
  while (earlier !== left) [earlier, left] = [left, await picture()]
  assert.ok(await differ(unturned, left), 'The camera did not turn')

  await page.goto('about:blank')
  await page.goBack()
  assert.is(await page.inputValue('#w'), '1.2')
  assert.not(await differ(left, await picture()), 'The picture is not as it was left')
})

test('Back returns to the controls demo with the same control, and its bindings', async ({ open }) => {
  const page = await open('demos/controls/', phone)
  await page.check('[value=Fly]')
  await page.check('[name=upright]')
  const bindings = await page.textContent('dl')
  await page.goto('about:blank')
  await page.goBack()
  assert.equal([await page.isChecked('[name=upright]'), await page.textContent('dl')], [true, bindings])
})

test.run()
