import { availableParallelism, cpus } from 'node:os'
import { basename, join } from 'node:path'
import { parseArgs } from 'node:util'
import { PEER_NAMES, ROWS } from '../test/bench/rows.js'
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

/** Runs the benchmarks whose name contains a filter: the rows of test/bench/rows.js, and the files of test/bench/node/. */
export async function runBench(args) {
  const { filters, ...options } = readOptions(args)
  const scripts = listFiles('test/bench/node').map((file) => basename(file, '.js'))
  const names = [...Object.keys(ROWS), ...scripts]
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
  const rows = Object.keys(ROWS).filter(chosen)
  if (rows.length) await runRows(rows, release, options)
  for (const name of scripts.filter(chosen)) await runInNode(name)
}

async function runInNode(name) {
  const outfile = join(scratchFolder(`bench-${name}`), `${name}.mjs`)
  await bundle({ entryPoints: [`./test/bench/node/${name}.js`], outfile, platform: 'node', external: ['esbuild'] })
  const { ok, output } = await runNode(['--expose-gc', outfile])
  console.log(`\n${output.trimEnd()}`)
  if (!ok) process.exitCode = 1
}
