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
  const error = thrownBy(() => parseShapes(text, { name: 'a.txt' }))
  isError(error, code, 'a.txt', ...parts)
}

export const shapeOf = (text, options) => parseShapes(text, options)[0]

/** A typed array as plain numbers, rounded past the noise of 32-bit floats. */
export const rounded = (values) => Array.from(values, (value) => Number(value.toFixed(5)))

/** The same file as other systems and people save it. */
export function respellings(text) {
  return {
    'CRLF line ends': text.replaceAll('\n', '\r\n'),
    'CR line ends': text.replaceAll('\n', '\r'),
    'a byte-order mark': `\ufeff${text}`,
    'no last newline': text.trimEnd(),
    'tabs and blank lines': text.replace(/ (?=\d)/g, '\t').replaceAll('\n', ' \n\n\t'),
    'comments that touch the row': `# 形\n${text.replaceAll('\n', '#форма 1 2\n')}#`,
    'short numbers': text.replace(/\b0\.5/g, '+.5').replace(/\b0\.25/g, '25E-2'),
  }
}
