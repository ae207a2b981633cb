import { readFileSync } from 'node:fs'
import { runNode } from './run.mjs'

/** Runs a dependency's command through Node, which needs no shell on any platform. */
function runBin(name, command, args) {
  const { bin } = JSON.parse(readFileSync(`node_modules/${name}/package.json`, 'utf8'))
  return runNode([`node_modules/${name}/${bin[command]}`, ...args])
}

export const biome = (...args) => runBin('@biomejs/biome', 'biome', ['check', '--error-on-warnings', ...args])

export const tsc = (project, ...args) => runBin('typescript', 'tsc', ['--project', project, ...args])

export async function format(paths) {
  const { ok, output } = await biome('--write', ...paths)
  process.stdout.write(output)
  if (!ok) process.exitCode = 1
}
