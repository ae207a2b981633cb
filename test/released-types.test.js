// A program that compiled against the release must compile for ever.
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'uvu'
import * as assert from 'uvu/assert'
import { tsc } from '../tools/checks.mjs'
import { buildDeclarations, compilerOptions, listEntries, namespaceOf } from '../tools/declarations.mjs'
import { scratchFolder } from '../tools/project.mjs'
import { releasedProgram } from './support/released-program.js'

const RELEASED = 'test/fixtures/released/api.d.ts'
const released = readFileSync(RELEASED, 'utf8')
const program = releasedProgram(RELEASED)

/** For each text of imports, tsc's errors in the program that starts with them. Each error ends with its line. */
async function errorsWith(folder, imports) {
  const files = imports.map((_, i) => `program-${i}.ts`)
  const texts = imports.map((text) => `${text}\n${program}`)
  for (const [i, file] of files.entries()) writeFileSync(join(folder, file), texts[i])
  writeFileSync(join(folder, 'tsconfig.json'), JSON.stringify({ compilerOptions, files }))
  const { ok, output } = await tsc(folder, '--pretty', 'false')
  const errors = imports.map(() => [])
  for (const error of ok ? [] : output.trim().split(/\r?\n(?! )/)) {
    const [, i, line, message] = /program-(\d+)\.ts\((\d+),\d+\): (.*)/s.exec(error) ?? assert.unreachable(output)
    errors[i].push(`${message}\n  in ${texts[i].split('\n')[line - 1].slice(0, 300)}`)
  }
  return errors
}

test('every released export, option, spawn key, column and error code can be used as before', async () => {
  const imports = listEntries().map(
    ({ name, file }) => `import * as now_${namespaceOf(name)} from './${file.replace(/\.d\.ts$/, '.js')}'`,
  )
  const [errors] = await errorsWith(await buildDeclarations(), [imports.join('\n')])
  assert.is(errors.length, 0, errors.slice(0, 20).join('\n'))
})

// The controls: edits of the released declarations, as [before, after] and, for a break, a part of its error.
const BREAKS = {
  'an export is lost': ['    export { dolly };', '', 'dolly'],
  'an option is lost': ['    onDemand?: boolean;', '', 'onDemand'],
  'an option of a type with no name is lost': ['    moves?: number;', '    steps?: number;', 'moves'],
  'an option becomes required': ['    fixedStep?: number;', '    fixedStep: number;', 'fixedStep'],
  'a spawn key is lost': ['    spin?: SpinInit;', '', 'spin'],
  "a spawn key's field is lost": ['    fogNear?: number;', '', 'fogNear'],
  'a column is lost': ['    squint: Float64Array;', '', 'squint'],
  'a column changes its type': ['    visible: Uint8Array;', '    visible: boolean[];', 'visible'],
  'an error code is lost': [" | 'needs-shear'", '', 'needs-shear'],
  'an argument is narrowed': ['source: string | URL | Blob', 'source: string | URL', 'loadShapes'],
  'a result may be null': ['point: Numbers): Hit;', 'point: Numbers): Hit | null;', 'closestPoint'],
  'a field becomes read-only': ['    opacity: number;', '    readonly opacity: number;', 'opacity'],
  "a world forgets its owner's members": ['Yours & World;', 'World;', 'attachWorld'],
}
const GROWTH = [
  ["'afterFrame']", "'afterFrame', 'fixedUpdate']"],
  [" | 'disposed'", " | 'disposed' | 'another'"],
  ['interface World {', 'interface World {\n    readonly another: number;'],
  ['interface Material {', 'interface Material {\n    another: number;'],
  ['interface EntityInit {', 'interface EntityInit {\n    another?: number;'],
  ['    fov?: number;', '    fov?: number | null;'],
  ['step(world: World, dt: number)', "step<W extends Pick<World, 'frame'>>(world: W, dt: number, another?: number)"],
]

function edit(text, [before, after]) {
  assert.ok(text.includes(before), before)
  return text.replace(before, after)
}

test('the check catches each kind of break, and allows growth', async () => {
  const folder = scratchFolder('mutants')
  const mutants = [GROWTH.reduce(edit, released), ...Object.values(BREAKS).map((change) => edit(released, change))]
  const imports = mutants.map((text, i) => {
    writeFileSync(join(folder, `mutant-${i}.d.ts`), text)
    return `import { glome as now_glome, glome_testing as now_glome_testing } from './mutant-${i}.js'`
  })
  const [grown, ...broken] = await errorsWith(folder, imports)
  assert.is(grown.length, 0, grown.slice(0, 20).join('\n'))
  for (const [i, [name, [, , part]]] of Object.entries(BREAKS).entries()) assert.match(broken[i].join(), part, name)
})

test.run()
