// Whatever is released must keep working, so a change to the public surface has to show in test/api.txt.
import { readFileSync } from 'node:fs'
import * as glome from 'glome'
import * as testing from 'glome/testing'
import { test } from 'uvu'
import * as assert from 'uvu/assert'

function namesIn(entry, file, module) {
  const members = (value) => {
    if (value === glome.Mat4)
      return Object.getOwnPropertyNames(value.prototype).filter((name) => name !== 'constructor')
    return typeof value === 'object' ? Object.keys(value) : []
  }
  const values = Object.entries(module).flatMap(([name, value]) => [
    name,
    ...members(value).map((member) => `${name}.${member}`),
  ])
  const types = [...readFileSync(file, 'utf8').matchAll(/export (type )?\{([^}]*)\}/g)].flatMap(([, allTypes, list]) =>
    list
      .split(',')
      .flatMap((item) => (allTypes || item.includes('type ') ? [`type ${item.replace('type ', '').trim()}`] : [])),
  )
  return [...values, ...types].map((name) => `${entry}: ${name}`)
}

function surface() {
  const columns = Object.entries(glome.createWorld({ capacity: 1 }).components).flatMap(([name, component]) => [
    name,
    ...Object.keys(component).map((column) => `${name}.${column}`),
  ])
  return [
    ...namesIn('glome', 'index.ts', glome),
    ...namesIn('glome/testing', 'testing.ts', testing),
    ...columns.map((name) => `component: ${name}`),
    ...Object.keys(glome.createMaterial()).map((name) => `material: ${name}`),
    ...[...readFileSync('engine/errors.ts', 'utf8').matchAll(/\| '(.+)'/g)].map(([, code]) => `error: ${code}`),
  ].sort()
}

test('the exports, columns, material fields and error codes are those listed in test/api.txt', () => {
  const listed = readFileSync('test/api.txt', 'utf8').trim().split(/\r?\n/)
  const actual = surface()
  assert.equal(
    listed.filter((name) => !actual.includes(name)),
    [],
    'These are gone, which breaks programs',
  )
  assert.equal(
    actual.filter((name) => !listed.includes(name)),
    [],
    'These are new: list them if they are to stay for ever',
  )
})

test('docs/api.md names every export and every error code', () => {
  const page = readFileSync('docs/api.md', 'utf8')
  const codes = surface().flatMap((line) => /^error: (.*)/.exec(line)?.[1] ?? [])
  const names = [...Object.keys(glome), ...Object.keys(testing), ...codes]
  assert.equal(
    names.filter((name) => !new RegExp(`\`${name}[\`(]`).test(page)),
    [],
  )
})

test.run()
