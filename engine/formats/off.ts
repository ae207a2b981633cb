// The reader of the OFF family. It finds a file's objects, and the layout of each.
import { GlomeError } from '../errors.js'
import type { Shape } from '../geometry/shape.js'
import { checkRoom } from './limits.js'
import { CLOSE_BRACE } from './number-row.js'
import { type OffHeader, readOffHeader } from './off-header.js'
import { type OffLayout, OffObjectReader } from './off-object.js'
import { vertexSizes } from './off-vertex-fields.js'
import type { Reading } from './reading.js'
import type { Scanner } from './scanner.js'

/** One shape for each object: Geomview's LIST may hold several, each in braces or not. */
export function* readOff(scanner: Scanner): Reading {
  const shapes: Shape[] = []
  let depth = 0
  while (scanner.nextRow()) {
    if (scanner.takeText('{')) depth++
    else if (depth > 0 && scanner.take(CLOSE_BRACE)) depth--
    else if (scanner.takeText('appearance')) skipBraces(scanner)
    else if (!scanner.takeText('=') && !scanner.keyword('list')) {
      checkRoom(scanner, shapes.length)
      shapes.push(yield* readObject(scanner, readOffHeader(scanner, scanner.word())))
    }
  }
  if (depth > 0 || shapes.length === 0) {
    const cause = shapes.length ? 'the file ends inside braces' : 'the file holds no OFF object'
    throw scanner.error('bad-file', cause, 'Check that it was not cut short')
  }
  return shapes
}

function skipBraces(scanner: Scanner): void {
  let depth = 0
  while (scanner.nextRow()) {
    if (scanner.takeText('{')) depth++
    else if (!scanner.take(CLOSE_BRACE)) scanner.take(scanner.peek())
    else if (--depth <= 0) return
  }
}

/**
 * OFF lets rows wrap or share a line, yet only the line's end tells a colour from the next row. So a layout other than a
 * row to a line is believed only if the whole object fits it, and a row with a number missing is still reported as that.
 */
function* readObject(scanner: Scanner, header: OffHeader): Reading<Shape> {
  const rewind = scanner.bookmark()
  const failures: { error: GlomeError; rows: number }[] = []
  for (const layout of layouts(header)) {
    rewind()
    const reader = new OffObjectReader(scanner, header, layout)
    try {
      return yield* reader.read()
    } catch (error) {
      if (!(error instanceof GlomeError)) throw error
      failures.push({ error, rows: reader.rowsRead })
    }
  }
  const plain = failures[0].error
  // The layout that got furthest may be the one that was meant.
  const other = failures.reduce((best, failure) => (failure.rows > best.rows ? failure : best))
  if (other.error === plain) throw plain
  throw new GlomeError(plain.code, `${plain.message} If rows are meant to wrap or share lines: ${other.error.message}`)
}

function* layouts(header: OffHeader): Generator<OffLayout> {
  yield { lists: 'lines' }
  for (const vertexSize of [undefined, ...vertexSizes(header)]) {
    yield { vertexSize, lists: 'wrapped' }
    yield { vertexSize, lists: 'joined' }
  }
}
