// Whatever is released must keep working, so a change to the public surface has to show in test/api.d.ts.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { createMaterial, createWorld, Mat4 } from 'glome'
import { SymbolFlags } from 'typescript/sync'
import { test } from 'uvu'
import * as assert from 'uvu/assert'
import { bundle } from '../tools/bundle.mjs'
import {
  buildDeclarations,
  gatherDeclarations,
  listEntries,
  namespaceOf,
  SNAPSHOT,
  withChecker,
} from '../tools/declarations.mjs'
import { scratchFolder } from '../tools/project.mjs'

const sorted = (symbols) => symbols.map(({ name }) => name).sort()

/** The names that the snapshot promises at run time. */
const declared = withChecker([SNAPSHOT], (checker, source) => {
  const typeOf = (symbol) => checker.getTypeOfSymbol(symbol)
  const membersOf = (symbol) => typeOf(symbol).getProperties()
  const modules = checker.getExportsOfModule(checker.getSymbolAtLocation(source))
  const exported = (name) => checker.getAliasedSymbol(checker.getMemberInModuleExports(main, name))
  const main = modules.find(({ name }) => name === 'glome')
  const resultOf = (name) => typeOf(exported(name)).getCallSignatures()[0].getReturnType()
  const declaredType = (name) => checker.getDeclaredTypeOfSymbol(exported(name))
  const nested = (symbols, hasMembers = () => true) =>
    symbols.flatMap((each) => [
      each.name,
      ...sorted(hasMembers(each) ? membersOf(each) : []).map((name) => `${each.name}.${name}`),
    ])
  const isNamespace = (symbol) => checker.getAliasedSymbol(symbol).flags & SymbolFlags.Module
  return {
    exports: Object.fromEntries(modules.map((module) => [module.name, nested(membersOf(module), isNamespace).sort()])),
    columns: nested(membersOf(declaredType('World').getProperty('components'))).sort(),
    material: sorted(resultOf('createMaterial').getProperties()),
    mat4: [...exported('Mat4').getMembers().keys()].filter((name) => !name.startsWith('__')).sort(),
    codes: declaredType('ErrorCode')
      .getTypes()
      .map(({ value }) => value),
  }
})

const nestedKeys = (object) =>
  Object.entries(object)
    .flatMap(([name, value]) => [
      name,
      ...(typeof value === 'object' ? Object.keys(value) : []).map((key) => `${name}.${key}`),
    ])
    .sort()

test('the public declarations are those in test/api.d.ts', async () => {
  assert.fixture(
    gatherDeclarations(await buildDeclarations()),
    readFileSync(SNAPSHOT, 'utf8').replaceAll('\r', ''),
    'If this change is to stay for ever, record it with `npm run api`',
  )
})

test('each entry point exports the values that it declares, and no others', async () => {
  const outdir = scratchFolder('entries')
  for (const { name, file } of listEntries()) {
    const outfile = join(outdir, `${namespaceOf(name)}.js`)
    await bundle({ entryPoints: [`./${file.replace(/\.d\.ts$/, '.ts')}`], outfile })
    assert.equal(nestedKeys(await import(pathToFileURL(outfile))), declared.exports[namespaceOf(name)], name)
  }
})

test('a world has the columns that are declared, a material the fields, and Mat4 the methods', () => {
  assert.equal(nestedKeys(createWorld({ capacity: 1 }).components), declared.columns)
  assert.equal(Object.keys(createMaterial()).sort(), declared.material)
  assert.equal(Object.getOwnPropertyNames(Mat4.prototype).sort(), [...declared.mat4, 'constructor'].sort())
})

test('docs/api.md names every export and every error code', () => {
  const page = readFileSync('docs/api.md', 'utf8')
  const exports = Object.values(declared.exports)
    .flat()
    .filter((name) => !name.includes('.'))
  assert.equal(
    [...exports, ...declared.codes].filter((name) => !new RegExp(`\`${name}[\`(]`).test(page)),
    [],
  )
})

test.run()
