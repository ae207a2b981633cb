// Finds Chromium and Mesa, and installs them where that is possible.
import { spawnSync } from 'node:child_process'
import { existsSync, readdirSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { chromium } from 'playwright-core'

const canUseApt = () => process.getuid?.() === 0 && existsSync('/etc/debian_version')

function aptInstall(...packages) {
  console.error(`Installing ${packages.join(', ')}...`)
  const options = { stdio: ['ignore', 'ignore', 2], env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } }
  spawnSync('apt-get', ['update'], options)
  spawnSync(
    'apt-get',
    ['install', '-y', '--no-install-recommends', '-o', 'DPkg::Lock::Timeout=300', ...packages],
    options,
  )
}

function chromiumOnPath() {
  const folders = (process.env.PATH ?? '').split(delimiter)
  return ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome', 'chrome.exe']
    .flatMap((name) => folders.map((folder) => join(folder, name)))
    .find(existsSync)
}

/** The path of Chromium: CHROME_PATH, else one on PATH, else a new one from apt or Playwright. */
export function ensureChromium() {
  const given = process.env.CHROME_PATH
  if (given && !existsSync(given)) throw new Error(`CHROME_PATH is ${given}, which does not exist`)
  if (given) return given
  const find = () => chromiumOnPath() ?? [chromium.executablePath()].find(existsSync)
  if (!find() && canUseApt()) aptInstall('chromium')
  if (!find()) {
    spawnSync(process.execPath, ['node_modules/playwright-core/cli.js', 'install', '--no-shell', 'chromium'], {
      stdio: ['ignore', 2, 2],
    })
  }
  const path = find()
  if (!path) throw new Error('Chromium could not be installed. Install it, and put it on PATH or set CHROME_PATH.')
  return path
}

function hasMesa() {
  if (process.platform !== 'linux') return false
  const multiarch = readdirSync('/usr/lib').filter((name) => name.includes('-linux-'))
  const folders = ['/usr/lib', '/usr/lib64', ...multiarch.map((name) => `/usr/lib/${name}`)]
  const libraries = ['libEGL.so.1', 'libEGL_mesa.so.0', 'libGLESv2.so.2', 'dri/swrast_dri.so']
  return folders.some((folder) => libraries.every((library) => existsSync(join(folder, library))))
}

/** Whether Mesa's software driver is here, after installing it if this is root on Debian. */
export function ensureMesa() {
  if (!hasMesa() && canUseApt()) aptInstall('libegl1', 'libegl-mesa0', 'libgles2', 'libgl1-mesa-dri')
  return hasMesa()
}
