// JSON's punctuation, read in place. JSON.parse would give no line numbers, and make objects for every vertex.
import { describe } from '../check.js'
import type { GlomeError } from '../errors.js'
import { QUOTE, type Scanner } from './scanner.js'

const COMMA = 44
const COLON = 58
export const LIST = 91
export const OBJECT = 123
/** In ASCII, each closing bracket is two after its opening one. */
const CLOSE = 2
const LOWER_N = 110
const MAX_DEPTH = 100

type Bracket = typeof LIST | typeof OBJECT

/** It allows what hand-edited files have: comments, a last comma, and numbers such as `.5`. */
export class JsonCursor {
  private readonly scanner: Scanner

  constructor(scanner: Scanner) {
    this.scanner = scanner
  }

  /** Moves to the next token and returns its first char code, or -1 at the end of the file. */
  peek(): number {
    return this.scanner.nextRow() ? this.scanner.peek() : -1
  }

  /** Enters a list or an object. True if it has an item. `what` names it in messages. */
  open(bracket: Bracket, what: string): boolean {
    if (!this.take(bracket)) throw this.expected(`${bracket === LIST ? 'a list' : 'an object'} for ${what}`)
    return !this.take(bracket + CLOSE)
  }

  /** Moves on from an item. False if it was the last. */
  next(bracket: Bracket): boolean {
    if (this.take(COMMA)) return !this.take(bracket + CLOSE)
    if (this.take(bracket + CLOSE)) return false
    throw this.expected(`"," or "${String.fromCharCode(bracket + CLOSE)}"`)
  }

  key(): string {
    const key = this.string('a key')
    if (!this.take(COLON)) throw this.expected('":"')
    return key
  }

  string(what: string): string {
    if (this.peek() !== QUOTE) throw this.expected(`${what} in double quotes`)
    return this.scanner.quoted()
  }

  number(): number {
    if (this.peek() < 0) throw this.expected('a number')
    return this.scanner.decimal()
  }

  takeNull(): boolean {
    return this.peek() === LOWER_N && this.scanner.takeText('null')
  }

  skipValue(depth = 0): void {
    const { scanner } = this
    const code = this.peek()
    if (code === LIST || code === OBJECT) {
      if (depth === MAX_DEPTH) throw scanner.error('bad-file', `values nest over ${MAX_DEPTH} deep`, 'Remove them')
      for (let more = this.open(code, 'a value'); more; more = this.next(code)) {
        if (code === OBJECT) this.key()
        this.skipValue(depth + 1)
      }
    } else if (code === QUOTE) scanner.quoted()
    else if (!this.takeNull() && !scanner.takeText('true') && !scanner.takeText('false')) this.number()
  }

  expected(what: string): GlomeError {
    const { scanner } = this
    if (this.peek() < 0) {
      return scanner.error('bad-file', `the file ends where JSON needs ${what}`, 'Check that it was not cut short')
    }
    return scanner.error('bad-file', `JSON needs ${what} here, not ${describe(scanner.word())}`, 'Correct it')
  }

  private take(code: number): boolean {
    // Punctuation most often touches what came before.
    return this.scanner.take(code) || (this.peek() === code && this.scanner.take(code))
  }
}
