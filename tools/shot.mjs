import { resolve } from 'node:path'
import { firstDriver, launch } from './drivers.mjs'
import { watchProblems } from './problems.mjs'
import { callerFolder, scratchFolder } from './project.mjs'
import { serve } from './server.mjs'
import { buildSite } from './site.mjs'

/** Saves a screenshot of a page such as `demos/` or `demos/viewer/?a=b`, and fails if the page reports a problem. */
export async function takeShot(path, file, size = '1000x800') {
  const [, width, height] = (/^(\d+)x(\d+)$/.exec(size) ?? []).map(Number)
  if (!file || !width || !height) throw new Error('usage: node build.mjs shot DEMO_PATH OUT.png [WIDTHxHEIGHT]')
  const folder = scratchFolder('shot')
  await buildSite(folder)
  const server = await serve([['/', folder]])
  const chromium = await launch(firstDriver())
  try {
    const context = await chromium.browser.newContext({ viewport: { width, height } })
    const problems = await watchProblems(context)
    const page = await context.newPage()
    const response = await page.goto(server.url + path.replace(/^\/?(demos\b\/?)?/, ''), { waitUntil: 'networkidle' })
    if (!response.ok()) throw new Error(`There is no demo at ${path}`)
    await page.screenshot({ path: resolve(callerFolder, file) })
    const found = await problems()
    if (found.length) throw new Error(found.join('\n'))
  } finally {
    await chromium.close()
    server.close()
  }
}
