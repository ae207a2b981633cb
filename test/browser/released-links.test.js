// The released viewer wrote these links. With each go what its page showed, and the corners of the section it exported.
import { readFileSync } from 'node:fs'
import { parseShapes } from 'glome'
import * as assert from 'uvu/assert'
import { browserSuite } from '../support/browser.js'
import { exportSection, readViewerState, writeLinkAfresh } from '../support/viewer-state.js'

const test = browserSuite('released links')
const fieldsOf = (link) => Object.fromEntries(new URLSearchParams(link.slice(1)))

for (const { name, link, state, section } of JSON.parse(readFileSync('test/fixtures/released/links.json', 'utf8'))) {
  test(`the link to ${name} opens with its shape, settings and pose`, async ({ page, url }) => {
    await page.setViewportSize({ width: 760, height: 420 })
    await page.goto(`${url}demos/${link}`)
    await page.waitForSelector('#stage[aria-busy=false]')
    const shown = await page.evaluate(readViewerState)
    // The page may gain controls.
    const controls = Object.fromEntries(Object.keys(state.controls).map((key) => [key, shown.controls[key]]))
    assert.equal({ ...shown, controls }, state)

    // A turn that was read and written in the same wrong way would give the same link, but another section.
    const [{ positions, counts }] = parseShapes(await exportSection(page))
    const corners = Array.from({ length: counts.vertices }, (_, i) => positions.subarray(i * 4, i * 4 + 3))
    const isCut = (point) => corners.some((corner) => point.every((value, i) => Math.abs(value - corner[i]) < 1e-3))
    assert.is(corners.length, section.length)
    assert.equal(
      section.filter((point) => !isCut(point)),
      [],
    )
    assert.equal(fieldsOf(await page.evaluate(writeLinkAfresh)), fieldsOf(link))
  })
}

test.run()
