// An OFF object's keyword and counts, which say what its rows hold.
import { describe } from '../check.js'
import type { GlomeError } from '../errors.js'
import { unknownStatement } from './detect-format.js'
import type { Scanner } from './scanner.js'

export interface OffHeader {
  /** The letters before the keyword: N for normals, C for colours, ST for texture coordinates. */
  prefix: string
  dimension: number
  vertices: number
  /** Rows in the face list, among them those of one or two vertices. */
  faces: number
  cells: number
  line: number
}

/** Stella's 4OFF has no vertex colours, so Glome keeps them in comments that start with this word, after the counts. */
export const VERTEX_COLOR_TAG = 'glome-vertex-color'

/** A small n, unlike a capital, means that the dimension follows. */
const KEYWORD = /^((?:ST|C|N){0,3})(\d*)(n?)OFF(\d*)$/

/** `word` is the header's first, already taken: the keyword or, where there is none, the first count. */
export function readOffHeader(scanner: Scanner, word: string): OffHeader {
  const bare = /^\d+$/.test(word)
  if (bare && !scanner.more()) {
    const cause = 'a lone number starts Qhull\'s "o" output, whose rows are sets of vertices and not faces'
    throw scanner.error('unsupported-format', cause, 'Run Qhull with option G instead')
  }
  const match = KEYWORD.exec(bare ? `OFF${word}` : word) ?? KEYWORD.exec(word.toUpperCase())
  if (!match) throw notAKeyword(scanner, word)
  const [, prefix, digits, small, touching] = match
  const counts = touching ? [Number(touching)] : []
  const keywordLine = scanner.line
  if (!touching) scanner.nextRow()
  if (scanner.keyword('binary')) {
    throw scanner.error('unsupported-format', 'Glome does not read BINARY OFF', 'Save the file as text')
  }

  let dimension = digits ? Number(digits) : 3
  if (small) {
    // In 4nOFF, the 4 stands for one coordinate more.
    dimension = (counts.pop() ?? scanner.integer()) + (digits ? 1 : 0)
    scanner.nextRow()
  }
  if (dimension !== 3 && dimension !== 4) {
    const cause = `${describe(word)} holds a ${dimension}D shape, and Glome reads only 3D and 4D`
    throw scanner.error('unsupported-format', cause, 'Save it as OFF or 4OFF', keywordLine)
  }

  while (scanner.more() && counts.length < 9) counts.push(scanner.integer())
  // In 4D only their line tells how many counts there are.
  if (dimension === 3 && counts.length === 1) {
    while (counts.length < 3 && scanner.nextRow()) counts.push(scanner.integer())
  }
  const [vertices, faces, , cells = 0] = counts
  if (counts.length < 2 || counts.length > 4 || (dimension === 3 && cells > 0)) {
    const rule = dimension === 3 ? 'an OFF header needs 3 counts' : 'a 4OFF header needs 3 or 4 counts'
    throw scanner.wrongCount(
      rule,
      counts.length,
      'Write vertices, faces and edges on one line, and cells too after "4OFF"',
    )
  }
  if (vertices === 0 || counts.some((count) => count < 0)) {
    throw scanner.error('bad-file', vertices ? 'a count is negative' : 'the header counts no vertices', 'Correct it')
  }
  // Each number takes a digit and a separator, and a face or a cell has at least two numbers.
  if (2 * (vertices * dimension + 2 * faces + 2 * cells) > scanner.remaining) {
    const cause = `the header claims ${vertices} vertices, ${faces} faces and ${cells} cells, more than the file holds`
    throw scanner.error('bad-file', cause, 'Correct the counts, or check that the file was not cut short')
  }
  return { prefix, dimension, vertices, faces, cells, line: scanner.line }
}

function notAKeyword(scanner: Scanner, word: string): GlomeError {
  if (/^[A-Z]*4?n?(VECT|SKEL|QUAD|MESH|BEZ\d*|BBP|SPHERE|INST|TLIST)$/.test(word)) {
    const cause = `Glome does not read Geomview's ${word} objects`
    return scanner.error('unsupported-format', cause, 'Remove them, or convert them to OFF')
  }
  if (/[\0\ufffd]/.test(word)) return unknownStatement(scanner, word)
  return scanner.error('bad-file', `${describe(word)} is not an OFF keyword`, 'Start the object with OFF or 4OFF')
}
