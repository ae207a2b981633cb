// Runs the benchmarks of single calls in Node. test/bench/time-calls.js says what they are.
import { join } from 'node:path'
import { figure, markdownTable } from '../test/bench/markdown.js'
import { bundle } from './bundle.mjs'
import { scratchFolder } from './project.mjs'
import { runNode } from './run.mjs'

/** `names` are paths in test/bench/, without the ending. `release` is from `extractRelease`. */
export async function runCalls(names, release) {
  const folder = scratchFolder('bench-calls')
  const cases = []
  for (const name of names) {
    const start = performance.now()
    const build = async (file, options) => {
      const outfile = join(folder, file)
      await bundle({
        entryPoints: [`./test/bench/${name}.js`],
        outfile,
        platform: 'node',
        external: ['three', 'three-mesh-bvh'],
        ...options,
      })
      return outfile
    }
    const files = [await build('glome.mjs'), ...(release ? [await build('release.mjs', release)] : [])]
    const { output, message } = await runNode(['--expose-gc', 'test/bench/time-calls.js', ...files])
    cases.push(...(message ?? [{ title: name, results: [], faults: [output] }]))
    console.error(`${name} (${Math.round((performance.now() - start) / 1000)} s)`)
  }

  console.log(
    `\nOne call in Node ${process.versions.node}. Growth is the power of the size that the time follows: 1 is linear.`,
  )
  const head = ['Call', 'Made by', 'ms', "Times Glome's", 'First call, ms', 'Growth']
  console.log(`\n${markdownTable([head, ...cases.flatMap((each, i) => linesOf(each, cases[i - 1]))])}\n`)
  for (const { title, skipped, faults } of cases) {
    if (skipped) console.log(`Skipped ${title}: ${skipped}.`)
    for (const fault of faults) console.log(`FAIL ${title}: ${fault}`)
    if (faults.length) process.exitCode = 1
  }
}

function linesOf({ title, series, size, results, skipped }, before) {
  if (skipped) return [[title, 'skipped']]
  return results.map(({ name, ms, firstMs }, i) => {
    const smaller = series && series === before?.series && before.results.find((result) => result.name === name)
    const growth = smaller ? (Math.log(ms / smaller.ms) / Math.log(size / before.size)).toFixed(2) : ''
    return [i ? '' : title, name, figure(ms), i ? figure(ms / results[0].ms) : '', figure(firstMs), growth]
  })
}
