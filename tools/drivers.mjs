import { chromium } from 'playwright-core'
import { ensureChromium, ensureMesa } from './system.mjs'

/** Two independent software rasterisers, so that a test cannot lean on one's quirks. */
const drivers = {
  swiftshader: { args: ['--use-angle=swiftshader', '--enable-unsafe-swiftshader'] },
  llvmpipe: {
    args: ['--use-angle=gl-egl', '--ignore-gpu-blocklist', '--enable-gpu'],
    env: { LIBGL_ALWAYS_SOFTWARE: '1', GALLIUM_DRIVER: 'llvmpipe' },
  },
}

/** The drivers that GLOME_DRIVER names, with commas between; else SwiftShader, and llvmpipe if Mesa is here. */
export function chooseDrivers() {
  if (process.env.GLOME_DRIVER) return namedDrivers()
  if (ensureMesa()) return ['swiftshader', 'llvmpipe']
  console.log('Mesa is not installed, so the second driver (llvmpipe) is absent: using SwiftShader alone.')
  return ['swiftshader']
}

/** The drivers that GLOME_DRIVER names; else SwiftShader alone. */
export const namedDrivers = () => (process.env.GLOME_DRIVER || 'swiftshader').split(',')

/** The one driver for a job that needs no second opinion. */
export const firstDriver = () => namedDrivers()[0]

function readRenderer() {
  const gl = document.createElement('canvas').getContext('webgl2')
  return gl ? gl.getParameter(gl.getExtension('WEBGL_debug_renderer_info').UNMASKED_RENDERER_WEBGL) : 'no WebGL2'
}

/** Even headless, Chromium loads these parts of its own interface for each context, which doubles the cost of one. */
const UNUSED_FEATURES = [
  'InitialWebUI',
  'PreloadTopChromeWebUI',
  'WebUIOmniboxAimPopup',
  'WebUIOmniboxFullPopup',
  'WebUIOmniboxPopup',
  'WebUIReloadButton',
]

/** Chromium heeds only the last --disable-features, and Playwright tells its own list only by starting a browser. */
async function disableFeatures(options) {
  const server = await chromium.launchServer(options)
  const theirs = server.process().spawnargs.findLast((arg) => arg.startsWith('--disable-features='))
  await server.close()
  return [theirs ?? '--disable-features=', ...UNUSED_FEATURES].join()
}

/** Starts Chromium on a driver. Other processes can share the browser by connecting to `endpoint`. */
export async function launch(driver) {
  if (!Object.hasOwn(drivers, driver)) {
    throw new Error(`GLOME_DRIVER names "${driver}"; the drivers are ${Object.keys(drivers).join(' and ')}`)
  }
  if (driver === 'llvmpipe' && !ensureMesa()) throw new Error('The llvmpipe driver needs Mesa, which is not installed')
  const options = {
    executablePath: ensureChromium(),
    host: '127.0.0.1',
    args: [...drivers[driver].args, '--disable-quic', '--js-flags=--expose-gc'],
    env: { ...process.env, ...drivers[driver].env },
  }
  const server = await chromium.launchServer({ ...options, args: [...options.args, await disableFeatures(options)] })
  try {
    const endpoint = server.wsEndpoint()
    const browser = await chromium.connect(endpoint)
    const page = await browser.newPage()
    const renderer = await page.evaluate(readRenderer)
    await page.close()
    // Chromium falls back to another driver without a word.
    if (!renderer.toLowerCase().includes(driver)) throw new Error(`Asked for ${driver}, but Chromium has: ${renderer}`)
    return { browser, endpoint, renderer, close: () => server.close() }
  } catch (error) {
    await server.close()
    throw error
  }
}
