import { resolve } from 'node:path'
import { firstDriver, launch } from './drivers.mjs'
import { watchProblems } from './problems.mjs'
import { callerFolder, scratchFolder } from './project.mjs'
import { serve } from './server.mjs'
import { buildSite } from './site.mjs'

/** A style sheet that leaves only a page's canvas in view. */
export const onlyCanvas = 'body * { visibility: hidden !important } body canvas { visibility: visible !important }'

/**
 * Builds and serves the site for `job(visit)`. `visit(path, viewport, use)` opens a page for `use(page)`, and fails if
 * the page reports a problem.
 */
export async function browseSite(job) {
  const folder = scratchFolder('shot')
  await buildSite(folder)
  const server = await serve([['/', folder]])
  const chromium = await launch(firstDriver())

  async function visit(path, viewport, use) {
    const context = await chromium.browser.newContext({ viewport })
    const problems = await watchProblems(context)
    const page = await context.newPage()
    const response = await page.goto(server.url + path, { waitUntil: 'networkidle' })
    if (!response.ok()) throw new Error(`There is no demo at demos/${path}`)
    await use(page)
    const found = await problems()
    if (found.length) throw new Error(found.join('\n'))
    await context.close()
  }

  try {
    await job(visit)
  } finally {
    await chromium.close()
    server.close()
  }
}

/** Saves a screenshot of a page such as `demos/` or `demos/many/?count=500`. */
export async function takeShot(path, file, size = '1000x800') {
  const [, width, height] = (/^(\d+)x(\d+)$/.exec(size) ?? []).map(Number)
  if (!file || !width || !height) throw new Error('usage: node build.mjs shot DEMO_PATH OUT.png [WIDTHxHEIGHT]')
  const save = (page) => page.screenshot({ path: resolve(callerFolder, file) })
  await browseSite((visit) => visit(path.replace(/^\/?(demos\b\/?)?/, ''), { width, height }, save))
}
