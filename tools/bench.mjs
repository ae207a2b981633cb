import { availableParallelism, cpus } from 'node:os'
import { basename, join } from 'node:path'
import { parseArgs } from 'node:util'
import { PEER_NAMES, ROWS } from '../test/bench/rows.js'
import { runCalls } from './bench-calls.mjs'
import { runRows } from './bench-rows.mjs'
import { bundle } from './bundle.mjs'
import { listFiles, scratchFolder } from './project.mjs'
import { extractRelease, RELEASE } from './release.mjs'
import { runNode } from './run.mjs'

function readOptions(args) {
  const text = { type: 'string' }
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: { quick: { type: 'boolean' }, only: text, rounds: text, scale: text },
  })
  const number = (name, rule, isValid) => {
    const value = values[name] && Number(values[name])
    if (value !== undefined && !isValid(value)) throw new Error(`--${name} must be ${rule}`)
    return value
  }
  const only = values.only?.toLowerCase().split(',')
  const contenders = ['Glome', 'Release', ...PEER_NAMES]
  const unknown = only?.find((part) => !contenders.some((name) => name.toLowerCase().includes(part)))
  if (unknown) throw new Error(`No contender has "${unknown}" in its name. They are: ${contenders.join(', ')}`)
  return {
    filters: positionals,
    quick: values.quick,
    only,
    rounds: number('rounds', 'a whole number above 0', (value) => Number.isInteger(value) && value > 0),
    scale: number('scale', 'above 0 and at most 10', (value) => value > 0 && value <= 10),
  }
}

/** Runs the benchmarks whose name contains a filter: the rows of test/bench/rows.js, and the files of calls/ and node/. */
export async function runBench(args) {
  const { filters, ...options } = readOptions(args)
  const namesIn = (folder) => listFiles(`test/bench/${folder}`).map((file) => `${folder}/${basename(file, '.js')}`)
  const [rows, calls, scripts] = [Object.keys(ROWS).map((row) => `draw/${row}`), namesIn('calls'), namesIn('node')]
  const names = [...rows, ...calls, ...scripts]
  const unknown = filters.find((filter) => !names.some((name) => name.includes(filter)))
  if (unknown) throw new Error(`No benchmark has "${unknown}" in its name. They are: ${names.join(', ')}`)
  const chosen = (name) => filters.length === 0 || filters.some((filter) => name.includes(filter))

  console.log(`Hardware: ${cpus()[0]?.model}, ${availableParallelism()} cores`)
  const release = await extractRelease()
  if (!release) {
    console.log(
      `The release is left out: git cannot find commit ${RELEASE} here. In a shallow clone, run git fetch --unshallow.`,
    )
  }
  if (rows.some(chosen))
    await runRows(
      rows.filter(chosen).map((name) => basename(name)),
      release,
      options,
    )
  const withRelease = !options.only || options.only.some((part) => 'release'.includes(part))
  if (calls.some(chosen)) await runCalls(calls.filter(chosen), withRelease && release)
  for (const name of scripts.filter(chosen)) await runInNode(name)
}

async function runInNode(name) {
  const outfile = join(scratchFolder('bench-node'), 'script.mjs')
  await bundle({ entryPoints: [`./test/bench/${name}.js`], outfile, platform: 'node', external: ['esbuild'] })
  const { ok, output } = await runNode(['--expose-gc', outfile])
  console.log(`\n${output.trimEnd()}`)
  if (!ok) process.exitCode = 1
}
