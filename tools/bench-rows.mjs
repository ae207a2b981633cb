// Runs the rows of the drawing benchmark in Chromium.
import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { figure, markdownTable } from '../test/bench/markdown.js'
import { tableOf } from '../test/bench/table.js'
import { bundle } from './bundle.mjs'
import { launch, namedDrivers } from './drivers.mjs'
import { blankPage } from './harness.mjs'
import { watchProblems } from './problems.mjs'
import { scratchFolder } from './project.mjs'
import { serve } from './server.mjs'

// Only a cross-origin-isolated page has a timer fine enough for tenths of a millisecond.
const headers = { 'cross-origin-opener-policy': 'same-origin', 'cross-origin-embedder-policy': 'require-corp' }
const pictureFolder = 'build/bench'

/** `release` is from `extractRelease`. test/bench/measure.js describes the options. */
export async function runRows(rows, release, { quick, ...options }) {
  const folder = scratchFolder('bench')
  const glome = './test/bench/contenders/glome.js'
  await bundle({ entryPoints: { measure: './test/bench/measure.js', glome }, outdir: folder })
  if (release) await bundle({ entryPoints: { release: glome }, outdir: folder, ...release })
  const builds = { Glome: './glome.js', ...(release && { Release: './release.js' }) }
  writeFileSync(join(folder, 'index.html'), blankPage('./measure.js'))
  mkdirSync(pictureFolder, { recursive: true })

  const server = await serve([['/', folder]], { headers })
  try {
    for (const driver of namedDrivers()) {
      await runOnDriver(driver, server.url, rows, { ...options, builds, plan: quick ? 'quick' : 'full' })
    }
  } finally {
    server.close()
  }
}

async function runOnDriver(driver, url, rows, options) {
  const { browser, renderer, close } = await launch(driver)
  const measured = []
  try {
    console.log(`\nBrowser:  Chromium ${browser.version()}\nDriver:   ${renderer}`)
    if (options.plan === 'quick') console.log('Times are medians, of frames whose draw calls draw nothing.')
    else if (driver === 'gpu') console.log('Times are medians.')
    else console.log('Times are medians. The driver rasterises in software, so whole frames say little about a GPU.')
    for (const name of rows) measured.push(await runRow(browser, url, name, options))
  } finally {
    if (measured.length) report(measured)
    await close()
  }
}

async function runRow(browser, url, name, options) {
  const start = performance.now()
  const context = await browser.newContext()
  const problems = await watchProblems(context)
  const page = await context.newPage()
  await page.goto(url)
  const row = await page.evaluate(async (args) => (await import('./measure.js')).measure(...args), [name, options])
  row.faults.push(...(await problems()))
  await context.close()

  for (const result of row.results) {
    const file = `${name}-${result.name.toLowerCase().replace(/\W+/g, '-')}.png`
    writeFileSync(join(pictureFolder, file), result.png, 'base64')
  }
  // Progress goes to stderr, which leaves stdout fit to paste.
  const times = row.results.map(({ name, mainMs }) => `${name} ${figure(mainMs)} ms`)
  console.error(`${name} (${Math.round((performance.now() - start) / 1000)} s): ${times.join('; ')}`)
  return row
}

function report(rows) {
  console.log(`\n${markdownTable(tableOf(rows))}`)
  for (const { title, results } of rows.filter(({ results }) => results[0].parts)) {
    const lines = Object.keys(results[0].parts).map((part) => [
      part,
      ...results.map(({ parts }) => figure(parts[part])),
    ])
    console.log(`\n${markdownTable([[title, ...results.map(({ name }) => `${name}, ms`)], ...lines])}`)
  }
  console.log(`\nThe last pictures are in ${pictureFolder}/.`)
  for (const { title, faults } of rows) {
    for (const fault of faults) console.log(`FAIL ${title}: ${fault}`)
    if (faults.length) process.exitCode = 1
  }
}
