// The release's source, which the benchmarks time beside today's.
import { spawnSync } from 'node:child_process'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { scratchFolder } from './project.mjs'

export const RELEASE = 'b12bb3d'

/** Extracts it under build/, and resolves to the options of `bundle` that make `glome` mean it. Null if git lacks it. */
export async function extractRelease() {
  const archive = spawnSync('git', ['archive', RELEASE], { maxBuffer: 2 ** 28 })
  if (archive.status !== 0) return null
  const folder = scratchFolder('release')
  const tar = spawnSync('tar', ['-xf', '-'], { cwd: folder, input: archive.stdout })
  if (tar.status !== 0) throw new Error(`tar could not unpack the release: ${tar.error?.message ?? tar.stderr}`)
  // Its shaders go through its own build step.
  const { glslPlugin } = await import(pathToFileURL(join(folder, 'tools/glsl.mjs')))
  return { alias: { glome: join(folder, 'index.ts') }, plugins: [glslPlugin] }
}
