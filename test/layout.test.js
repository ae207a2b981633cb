import { readdirSync, readFileSync } from 'node:fs'
import { posix } from 'node:path'
import { build } from 'esbuild'
import { test } from 'uvu'
import * as assert from 'uvu/assert'

const LAYERS = ['demos', 'systems', 'components', 'engine', 'shaders']
const files = LAYERS.flatMap((folder) =>
  readdirSync(folder, { recursive: true })
    .filter((file) => file.endsWith('.ts'))
    .map((file) => `${folder}/${file.replaceAll('\\', '/')}`),
)

/** Imports of types count too. */
function importsOf(file) {
  return [...readFileSync(file, 'utf8').matchAll(/^(?:import|export|\}).* from '(.+)'$/gm)].map(([, path]) =>
    path.startsWith('.') ? posix.join(posix.dirname(file), path).replace(/\.js$/, '.ts') : path,
  )
}

test('imports point down the layers, the engine knows nothing of bitecs, and demos use only the package', () => {
  const allowed = (file, target) => {
    const [from, to] = [file, target].map((path) => LAYERS.indexOf(path.split('/')[0]))
    if (from === 0) return to === 0 || (to < 0 && !target.endsWith('.ts'))
    return to >= from || (target === 'bitecs' && from < LAYERS.indexOf('engine'))
  }
  assert.ok(files.length > 100)
  assert.equal(
    files.flatMap((file) =>
      importsOf(file).flatMap((target) => (allowed(file, target) ? [] : [`${file} > ${target}`])),
    ),
    [],
  )
})

test('no file imports itself by way of others', () => {
  const cleared = new Set()
  const visit = (file, path) => {
    assert.not(path.includes(file), [...path, file].join(' > '))
    if (cleared.has(file) || !files.includes(file)) return
    for (const target of importsOf(file)) visit(target, [...path, file])
    cleared.add(file)
  }
  for (const file of files) visit(file, [])
})

test("the README's example bundles no file reader, shape maker, operation, query or XR code", async () => {
  const contents = /```ts\n([^`]*)```/.exec(readFileSync('README.md', 'utf8'))[1]
  const { metafile } = await build({
    stdin: { contents, loader: 'ts', resolveDir: '.' },
    alias: { glome: './index.ts' },
    loader: { '.glsl': 'text' },
    bundle: true,
    write: false,
    metafile: true,
  })
  const bundled = Object.keys(Object.values(metafile.outputs)[0].inputs)
  assert.ok(bundled.includes('engine/gl/renderer.ts'))
  assert.equal(
    bundled.filter((file) => /\/(formats|shapes|operations|queries|xr)\b|mat4/.test(file)),
    [],
  )
})

test.run()
