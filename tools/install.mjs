import { spawnSync } from 'node:child_process'
import { existsSync, readFileSync } from 'node:fs'

const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'))

/** Installs the locked dependencies, unless node_modules already holds them. */
export function installDependencies() {
  const stale = Object.entries(readJson('package-lock.json').packages).some(([path, { version, optional }]) => {
    if (path === '') return false
    const manifest = `${path}/package.json`
    // Optional packages are mostly binaries for other platforms.
    return existsSync(manifest) ? readJson(manifest).version !== version : !optional
  })
  if (!stale) return
  console.error('Installing dependencies...')
  // Without --ignore-scripts, `prepare` would run build.mjs again. The shell finds npm.cmd on Windows.
  const command = 'npm ci --include=dev --ignore-scripts --no-audit --no-fund'
  if (spawnSync(command, { shell: true, stdio: ['ignore', 2, 2] }).status !== 0) throw new Error(`${command} failed`)
}
