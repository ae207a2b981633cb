import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'uvu'
import * as assert from 'uvu/assert'
import { tsc } from '../tools/checks.mjs'
import { root, scratchFolder } from '../tools/project.mjs'

test("a world's type follows its extensions, so that a misspelt key or column does not compile", async () => {
  const config = join(scratchFolder('types'), 'tsconfig.json')
  const include = ['test/support/typed-program.ts', 'shaders'].map((path) => join(root, path))
  writeFileSync(config, JSON.stringify({ extends: join(root, 'tsconfig.json'), include }))
  const { ok, output } = await tsc(config)
  assert.ok(ok, output)
})

test.run()
