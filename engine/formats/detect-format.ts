// Tells a file's format from its first rows, since file endings tell nothing.
import { describe } from '../check.js'
import type { GlomeError } from '../errors.js'
import { fileError } from './file-error.js'
import { Scanner } from './scanner.js'

export type Format = 'hobj' | 'obj' | 'off' | 'json'

/** A statement that Wavefront OBJ has and hobj lacks. */
export function isObjKeyword(word: string): boolean {
  return /^(v[tnp]|[gsp]|mtllib|usemtl)$/i.test(word)
}

/** The error for a row that starts with `word`, where that means nothing in any format. */
export function unknownStatement(scanner: Scanner, word: string): GlomeError {
  if (word.includes('\0') || word.includes('\ufffd')) {
    return scanner.error(
      'bad-file',
      'this is not UTF-8 text',
      'Unpack the file if it is an archive, or save it as UTF-8',
    )
  }
  const mend = 'Start the line with o, v, f or l and a space, or with "#" for a comment'
  return scanner.error('bad-file', `${describe(word)} is not a statement`, mend)
}

/** Refuses what is no mesh in any format, so that it gets the same plain error whatever format was asked for. */
export function refuseNonMesh(text: string, file: string): void {
  const scanner = new Scanner(text, file)
  if (!scanner.nextRow()) {
    throw fileError('bad-file', file, null, 'the file is empty, or has only comments', 'Save or download it again')
  }
  const word = scanner.word()
  if (word.startsWith('<')) {
    const mend = 'A server may have sent an error page or a preview: use the address of the raw file'
    throw scanner.error('bad-file', 'this is an HTML or XML page, not a mesh', mend)
  }
  if (word === 'version' && scanner.word().includes('git-lfs')) {
    throw scanner.error('bad-file', 'this is a Git LFS pointer, not a mesh', 'Fetch the file with "git lfs pull"')
  }
}

/** What fits no other format goes to the hobj reader, which names the first line that it cannot read. */
export function detectFormat(text: string, file: string): Format {
  const scanner = new Scanner(text, file)
  scanner.nextRow()
  const word = scanner.word()
  if (/^[[{]/.test(word)) return 'json'
  if (/^(LIST$|(ST)?C?N?\d*n?OFF\d*$)/i.test(word)) return 'off'
  if (/^4DO$/i.test(word)) {
    throw scanner.error('unsupported-format', 'Glome does not read the 4DO format', 'Convert the file to hobj')
  }
  // OFF's keyword is optional, which leaves its three counts.
  if ([word, scanner.word(), scanner.word()].every((count) => /^\d+$/.test(count))) return 'off'

  return looksLikeObj(new Scanner(text, file)) ? 'obj' : 'hobj'
}

/** It takes two vertices of xyz or xyz rgb, so that a slip in an hobj file's first vertex is reported as that. */
function looksLikeObj(scanner: Scanner): boolean {
  for (let vertices = 0; scanner.nextRow(); scanner.skipLine()) {
    if (scanner.keyword('v')) {
      let count = 0
      for (; scanner.more(); count++) if (scanner.word().includes('/')) return false
      if (count !== 3 && count !== 6) return false
      if (++vertices === 2) return true
    } else if (!scanner.keyword('o')) return isObjKeyword(scanner.word())
  }
  return false
}
