import { cpSync, mkdirSync, rmSync } from 'node:fs'
import { join, relative } from 'node:path'
import { bundle } from './bundle.mjs'
import { listFiles } from './project.mjs'

/** Builds demos/ into a static site. Each main.ts beside an index.html, and each worker.ts, becomes a .js file. */
export async function buildSite(outdir, options = {}) {
  const files = listFiles('demos')
  const isPage = (file) => file.endsWith('/main.ts') && files.includes(file.replace(/main\.ts$/, 'index.html'))
  const entryPoints = files.filter((file) => isPage(file) || file.endsWith('/worker.ts')).map((file) => `./${file}`)
  rmSync(outdir, { recursive: true, force: true })
  mkdirSync(outdir, { recursive: true })
  for (const file of files) if (!file.endsWith('.ts')) cpSync(file, join(outdir, relative('demos', file)))
  // No shared chunks: import.meta.url stays the page's own, and each page carries only what it uses.
  await bundle({ entryPoints, outdir, outbase: 'demos', ...options })
}
