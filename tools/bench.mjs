import { mkdirSync, writeFileSync } from 'node:fs'
import { availableParallelism, cpus } from 'node:os'
import { basename, join } from 'node:path'
import { bundle } from './bundle.mjs'
import { firstDriver, launch } from './drivers.mjs'
import { blankPage } from './harness.mjs'
import { watchProblems } from './problems.mjs'
import { listFiles, scratchFolder } from './project.mjs'
import { runNode } from './run.mjs'
import { serve } from './server.mjs'

// Only a cross-origin-isolated page has a timer fine enough for tenths of a millisecond.
const headers = { 'cross-origin-opener-policy': 'same-origin', 'cross-origin-embedder-policy': 'require-corp' }
const pictureFolder = 'build/bench'

/** These need no browser. */
const inNode = ['scaling', 'reading', 'size']

/** Runs the benchmarks whose name contains the filter: each file of test/bench/rows/, and those above. */
export async function runBench(filter = '') {
  const rows = listFiles('test/bench/rows').filter((file) => basename(file).includes(filter))
  const others = inNode.filter((name) => name.includes(filter))
  if (rows.length + others.length === 0) throw new Error(`No benchmark has "${filter}" in its name`)
  console.log(`Hardware: ${cpus()[0]?.model}, ${availableParallelism()} cores`)
  if (rows.length) await runRows(rows)
  for (const name of others) await runInNode(name)
}

async function runInNode(name) {
  const outfile = join(scratchFolder(`bench-${name}`), `${name}.mjs`)
  await bundle({ entryPoints: [`./test/bench/${name}.js`], outfile, platform: 'node', external: ['esbuild'] })
  const { ok, output } = await runNode(['--expose-gc', outfile])
  console.log(`\n${output.trimEnd()}`)
  if (!ok) process.exitCode = 1
}

/** test/bench/measure.js says what a row is. */
async function runRows(rows) {
  const folder = scratchFolder('bench')
  const entryPoints = ['test/bench/measure.js', ...rows].map((file) => `./${file}`)
  await bundle({ entryPoints, outdir: folder, outbase: 'test/bench' })
  writeFileSync(join(folder, 'index.html'), blankPage('./measure.js'))
  mkdirSync(pictureFolder, { recursive: true })

  const server = await serve([['/', folder]], { headers })
  const { browser, renderer, close } = await launch(firstDriver())
  try {
    console.log(`Browser:  Chromium ${browser.version()}\nDriver:   ${renderer}`)
    console.log('Times are medians. The driver rasterises in software, so whole-frame times say little about a GPU.')
    for (const file of rows) await runRow(browser, server.url, basename(file, '.js'))
  } finally {
    await close()
    server.close()
  }
}

async function runRow(browser, url, name) {
  const context = await browser.newContext()
  const problems = await watchProblems(context)
  const page = await context.newPage()
  await page.goto(url)
  const { title, results, faults } = await page.evaluate(
    async (row) => (await import('./measure.js')).measure(await import(row)),
    `./rows/${name}.js`,
  )
  faults.push(...(await problems()))
  await context.close()

  console.log(`\n${title}`)
  printTable(results)
  for (const { name, note } of results) if (note) console.log(`${name}: ${note}`)
  for (const result of results) {
    const file = `${name}-${result.name.toLowerCase().replace(/\W+/g, '-')}.png`
    writeFileSync(join(pictureFolder, file), result.png, 'base64')
  }
  console.log(`Pictures: ${pictureFolder}/${name}-*.png`)
  for (const fault of faults) console.log(`FAIL ${fault}`)
  if (faults.length) process.exitCode = 1
}

function printTable(results) {
  const [first] = results
  const ratio = `/ ${first.name}`
  const lines = [
    ['', 'main-thread ms', ratio, 'whole-frame ms', ratio, 'draw calls', 'bytes uploaded', 'pixels unlike'],
    ...results.map(({ name, mainMs, frameMs, drawCalls, uploadedBytes, unlike }) => [
      name,
      mainMs.toFixed(3),
      `${(mainMs / first.mainMs).toFixed(2)}x`,
      frameMs.toFixed(1),
      `${(frameMs / first.frameMs).toFixed(2)}x`,
      String(drawCalls),
      String(uploadedBytes ?? '-'),
      `${(100 * unlike).toFixed(2)}%`,
    ]),
  ]
  const widths = lines[0].map((_, column) => Math.max(...lines.map((line) => line[column].length)))
  for (const line of lines) {
    console.log(line.map((cell, column) => cell[column ? 'padStart' : 'padEnd'](widths[column])).join('  '))
  }
}
