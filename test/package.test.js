// Installs Glome as its users do, outside the checkout, so that nothing here can stand in for a missing file.
import { exec } from 'node:child_process'
import { cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { promisify } from 'node:util'
import { build } from 'esbuild'
import { test } from 'uvu'
import * as assert from 'uvu/assert'
import { tsc } from '../tools/checks.mjs'
import { root } from '../tools/project.mjs'

const folder = mkdtempSync(join(tmpdir(), 'glome-package-'))
process.on('exit', () => rmSync(folder, { recursive: true, force: true }))

// A git hook or an npm script leaves variables that would point the commands back at the checkout.
const inherited = /^(GIT_(DIR|INDEX_FILE|WORK_TREE)|npm_config_local_prefix|FORCE_COLOR)$/
const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !inherited.test(name)))
const sh = async (command, cwd) => (await promisify(exec)(command, { cwd, env })).stdout

const headless = `
import { createMaterial, createWorld, spawn, step, tesseract, toScreen } from 'glome'
import 'glome/testing'

const world = createWorld({ width: 800, height: 600 })
spawn(world, { transform4D: {}, mesh: { shape: tesseract(), material: createMaterial({ edges: true }) } })
const camera = spawn(world, { transform4D: { position: [0, 0, 5, 0] }, camera: {} })
step(world, 0)
console.log(JSON.stringify(toScreen(world, camera, [1, 1, 1, 1])))
`

const typed = `${headless}
import { createEngine } from 'glome'

createEngine(document.createElement('canvas')).start()
// @ts-expect-error: this passes only if the types are real, and not any
spawn(world, { transform4D: { position: 'here' } })
`

const compilerOptions = { strict: true, noEmit: true, target: 'es2022', module: 'nodenext', types: [] }

/** A copy of the working tree without what git ignores, so uncommitted work is tested too. */
async function copyTree(name) {
  const copy = join(folder, name)
  const files = (await sh('git ls-files -z --cached --others --exclude-standard', root)).split('\0')
  for (const file of files) if (file && existsSync(join(root, file))) cpSync(join(root, file), join(copy, file))
  return copy
}

async function install(name, spec) {
  const app = join(folder, name)
  mkdirSync(app)
  writeFileSync(join(app, 'package.json'), JSON.stringify({ type: 'module', dependencies: { glome: spec } }))
  writeFileSync(join(app, 'tsconfig.json'), JSON.stringify({ compilerOptions, files: ['typed.ts'] }))
  writeFileSync(join(app, 'headless.js'), headless)
  writeFileSync(join(app, 'typed.ts'), typed)
  await sh('npm install --prefer-offline --no-audit --no-fund', app)
  return app
}

async function installPacked() {
  const copy = await copyTree('to-pack')
  symlinkSync(join(root, 'node_modules'), join(copy, 'node_modules'), 'junction')
  await sh('npm pack', copy)
  const tarball = readdirSync(copy).find((file) => file.endsWith('.tgz'))
  return install('from-pack', `file:${join(copy, tarball)}`)
}

async function installFromGit() {
  const repo = await copyTree('repo')
  const settings = '-c user.name=test -c user.email=test@example.invalid -c commit.gpgsign=false'
  await sh(`git init -q && git add -A && git ${settings} commit -qm test`, repo)
  return install('from-git', `git+${pathToFileURL(repo)}`)
}

async function bundled(app, contents) {
  const stdin = { contents, resolveDir: app }
  const { outputFiles } = await build({ stdin, bundle: true, format: 'esm', write: false, logLevel: 'silent' })
  return outputFiles[0].text
}

/** From 5 away, with a 60 degree view 600 pixels high, (1, 1, 1) is 300 / (4 tan 30) pixels off centre each way. */
async function assertProjects(app, file) {
  const [x, y] = JSON.parse(await sh(`"${process.execPath}" ${file}`, app))
  const offset = 300 / (4 * Math.tan(Math.PI / 6))
  assert.ok(Math.hypot(x - 400 - offset, y - 300 + offset) < 0.01, `the point landed at ${x}, ${y}`)
}

// The two installs are the slow part, so they run side by side.
for (const [source, installing] of Object.entries({ 'npm pack': installPacked(), 'a git URL': installFromGit() })) {
  // The tests below report a failure; this keeps it from counting as unhandled first.
  installing.catch(() => {})

  test(`from ${source}, it brings only bitecs and runs in Node`, async () => {
    const app = await installing
    const packages = readdirSync(join(app, 'node_modules')).filter((name) => !/^[.@]/.test(name))
    assert.equal(packages.sort(), ['bitecs', 'glome'])
    await assertProjects(app, 'headless.js')
  })

  test(`from ${source}, it bundles with no loader settings, and leaves out what is not imported`, async () => {
    const app = await installing
    const code = await bundled(app, headless)
    writeFileSync(join(app, 'bundle.js'), code)
    await assertProjects(app, 'bundle.js')
    assert.not.ok(code.includes('gl_Position'), 'a headless bundle holds no shader')
    assert.ok((await bundled(app, "export { createEngine } from 'glome'")).includes('gl_Position'))
  })

  test(`from ${source}, a strict TypeScript program type-checks`, async () => {
    const { ok, output } = await tsc(await installing)
    assert.ok(ok, output)
  })
}

test.run()
