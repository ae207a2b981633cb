import * as assert from 'uvu/assert'
import { GlomeError } from '../../engine/errors.js'
import { parseShapes } from '../../engine/formats/parse-shapes.js'

export const vertices = 'v 0 0 0 0\nv 1 0 0 0\nv 0 1 0 0\nv 0 0 0 2\n'

export function isError(error, code, ...parts) {
  assert.instance(error, GlomeError)
  assert.is(error.code, code, error.message)
  for (const part of parts) assert.ok(error.message.includes(part), `${error.message} lacks ${part}`)
}

export function thrownBy(call) {
  try {
    call()
  } catch (error) {
    return error
  }
  assert.unreachable('nothing was thrown')
}

export function refuses(text, code, ...parts) {
  const error = thrownBy(() => parseShapes(text, { name: 'a.hobj' }))
  isError(error, code, 'a.hobj', ...parts)
}
