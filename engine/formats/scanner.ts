// The tokenizer that the formats share. It walks char codes once and makes strings only on request.
import { describe } from '../check.js'
import type { ErrorCode, GlomeError } from '../errors.js'
import { fileError } from './file-error.js'

/** The largest 32-bit float. Anything larger would reach the GPU as Infinity. */
export const MAX_MAGNITUDE = 3.4028234663852886e38

const TAB = 9
const LF = 10
const CR = 13
const SPACE = 32
export const QUOTE = 34
const HASH = 35
const STAR = 42
const PLUS = 43
const MINUS = 45
const DOT = 46
export const SLASH = 47
const ZERO = 48
const NINE = 57
const BACKSLASH = 92
const LOWER_E = 101
/** Setting this bit lowers an ASCII letter's case. */
const LOWER = 32

/** Characters read between a reader's pauses: a few milliseconds of work. */
const SLICE = 2 ** 18

/** The powers of ten that a double holds exactly. */
const POWERS_OF_TEN = [
  1, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15, 1e16, 1e17, 1e18, 1e19, 1e20,
  1e21, 1e22,
]

function isDigit(code: number): boolean {
  return code >= ZERO && code <= NINE
}

/** No-break, typographic and ideographic spaces come with pasted text, and byte-order marks with joined files. */
function isSpace(code: number): boolean {
  if (code < 0xa0) return code === SPACE || code === TAB || code === 11 || code === 12
  return code === 0xa0 || (code >= 0x2000 && code <= 0x200b) || code === 0x202f || code === 0x3000 || code === 0xfeff
}

function endsRow(code: number): boolean {
  return code === LF || code === CR || code === HASH
}

function endsWord(code: number): boolean {
  return endsRow(code) || isSpace(code)
}

/** The cause and the mend for a word that should have been a number. */
function whyNotANumber(word: string, expected: string): [string, string] {
  const shown = describe(word)
  if (word.includes(',') && /^[-+\d.,eE]+$/.test(word)) {
    return [`${shown} has a comma`, 'Write a decimal comma as a point, as in 0.5, and put only spaces between numbers']
  }
  if (/^[-+]?(nan|inf|∞|1\.#)/i.test(word)) return [`${shown} is not a finite number`, `Replace it with ${expected}`]
  if (word.includes('\u2212')) return [`${shown} has a typographic minus sign`, 'Write it as "-"']
  return [`${shown} is not ${expected}`, 'Correct it, or start a comment with "#"']
}

/**
 * A cursor over rows of words. A row is a line without its comments, which start with `#` or are either kind of C's.
 * Lines end with LF, CRLF or CR, unless a backslash continues them.
 */
export class Scanner {
  /** Counted from 1. */
  line = 1
  /** Whether the last number was written with a decimal point. */
  hadPoint = false
  readonly file: string
  private readonly text: string
  private at = 0
  private pauseAt = SLICE

  constructor(text: string, file: string) {
    this.text = text
    this.file = file
  }

  /** How many characters are still unread. */
  get remaining(): number {
    return this.text.length - this.at
  }

  /** True once in each slice of the text. A reader then yields, so that its caller can report progress or stop. */
  shouldPause(): boolean {
    if (this.at < this.pauseAt) return false
    this.pauseAt = this.at + SLICE
    return true
  }

  /** Returns a function that brings the cursor back here. */
  bookmark(): () => void {
    const { at, line, pauseAt } = this
    return () => {
      this.at = at
      this.line = line
      this.pauseAt = pauseAt
    }
  }

  /** Moves into the next `#` comment that starts with the word `tag`. False if a row or the file's end comes first. */
  nextTaggedComment(tag: string): boolean {
    for (; !this.more() && this.at < this.text.length; this.skipLine()) {
      if (!this.take(HASH)) continue
      while (isSpace(this.peek())) this.at++
      if (this.takeText(tag) && this.atWordEnd()) return true
    }
    return false
  }

  /** Moves to the next word, over blank lines and comments. False at the end of the file. */
  nextRow(): boolean {
    while (!this.more()) {
      if (this.at === this.text.length) return false
      this.skipLine()
    }
    return true
  }

  /** Moves over spaces. True if this row has another word. */
  more(): boolean {
    for (;;) {
      let code = this.codeAt(this.at)
      while (isSpace(code)) code = this.codeAt(++this.at)
      if (code === SLASH) {
        if (this.codeAt(this.at + 1) !== STAR) return !this.atSlashes()
        this.skipBlockComment()
      } else if (code === BACKSLASH && this.continuesAt(this.at)) this.skipLine()
      else return !endsRow(code)
    }
  }

  /** Drops what is left of this line. */
  skipLine(): void {
    const { text } = this
    while (this.at < text.length) {
      const code = text.charCodeAt(this.at++)
      if (code !== LF && code !== CR) continue
      if (code === CR && text.startsWith('\n', this.at)) this.at++
      this.line++
      return
    }
  }

  /** The char code under the cursor. */
  peek(): number {
    return this.codeAt(this.at)
  }

  /** Takes the character under the cursor if it has this code. */
  take(code: number): boolean {
    if (this.peek() !== code) return false
    this.at++
    return true
  }

  /** Takes the word under the cursor if it is `keyword`, in either case. Pass it in lower-case letters. */
  keyword(keyword: string): boolean {
    const { at } = this
    for (let i = 0; i < keyword.length; i++) if ((this.codeAt(at + i) | LOWER) !== keyword.charCodeAt(i)) return false
    if (!endsWord(this.codeAt(at + keyword.length))) return false
    this.at += keyword.length
    return true
  }

  /** Takes the next word of this row, or '' if there is none. */
  word(): string {
    this.more()
    const start = this.at
    while (!this.atWordEnd()) this.at++
    return this.text.slice(start, this.at)
  }

  atWordEnd(): boolean {
    return endsWord(this.peek()) || this.continuesAt(this.at) || this.atSlashes()
  }

  /** Takes the JSON string under the cursor. */
  quoted(): string {
    const start = this.at
    let escaped = false
    for (let code = this.codeAt(++this.at); code !== QUOTE; code = this.codeAt(++this.at)) {
      if (code === LF || code === CR) {
        throw this.error(
          'bad-file',
          'a string has no closing quote',
          'Add it, or check that the file was not cut short',
        )
      }
      if (code === BACKSLASH) {
        escaped = true
        this.at++
      }
    }
    this.at++
    if (!escaped) return this.text.slice(start + 1, this.at - 1)
    try {
      return JSON.parse(this.text.slice(start, this.at))
    } catch {
      throw this.error('bad-file', 'a string has a bad escape', 'Write a backslash as two')
    }
  }

  /** Takes `letters` if they are under the cursor, whatever follows. */
  takeText(letters: string): boolean {
    if (!this.text.startsWith(letters, this.at)) return false
    this.at += letters.length
    return true
  }

  /** Takes what is left of this row, trimmed. */
  rest(): string {
    const start = this.at
    while (!endsRow(this.peek())) this.at++
    // A slice would keep the whole file in memory for as long as the shape keeps its name.
    return structuredClone(this.text.slice(start, this.at).trim())
  }

  /** Takes the number under the cursor. A slash may touch its end. */
  number(): number {
    const start = this.at
    const value = this.decimal()
    if (!this.atWordEnd() && this.peek() !== SLASH) throw this.notANumber(start, 'a number')
    return value
  }

  /** Takes a decimal number, correctly rounded, and leaves it to the caller to judge what follows. */
  decimal(): number {
    const start = this.at
    let at = start
    let code = this.codeAt(at)
    const negative = code === MINUS
    if (negative || code === PLUS) code = this.codeAt(++at)

    let significand = 0
    let digits = 0
    let exponent = 0
    for (; isDigit(code); code = this.codeAt(++at), digits++) significand = significand * 10 + (code - ZERO)
    this.hadPoint = code === DOT
    if (code === DOT) {
      for (code = this.codeAt(++at); isDigit(code); code = this.codeAt(++at), digits++, exponent--) {
        significand = significand * 10 + (code - ZERO)
      }
    }
    if ((code | LOWER) === LOWER_E) {
      code = this.codeAt(++at)
      const sign = code === MINUS ? -1 : 1
      if (code === MINUS || code === PLUS) code = this.codeAt(++at)
      if (!isDigit(code)) throw this.notANumber(start, 'a number')
      let power = 0
      for (; isDigit(code); code = this.codeAt(++at)) power = power * 10 + (code - ZERO)
      exponent += sign * power
    }
    if (digits === 0) throw this.notANumber(start, 'a number')
    if (code === HASH) this.refuseWindowsNaN(start, at)
    this.at = at

    // Clinger's fast path: both operands are exact, so the one operation rounds correctly.
    if (significand <= Number.MAX_SAFE_INTEGER && exponent >= -22 && exponent <= 22) {
      const size = exponent < 0 ? significand / POWERS_OF_TEN[-exponent] : significand * POWERS_OF_TEN[exponent]
      return negative ? -size : size
    }
    const word = this.text.slice(start, at)
    const value = Number(word)
    if (Math.abs(value) <= MAX_MAGNITUDE) return value
    throw this.error('bad-file', `${describe(word)} is too large`, 'Scale the shape to keep its numbers within 3.4e38')
  }

  /** Takes the whole number under the cursor, however it is spelled: `2`, `+2`, `2.0`. */
  integer(): number {
    const start = this.at
    let at = start
    let value = 0
    let code = this.codeAt(at)
    for (; isDigit(code); code = this.codeAt(++at)) value = value * 10 + (code - ZERO)
    if (at > start && at - start < 10 && (endsWord(code) || code === SLASH)) {
      this.at = at
      return value
    }
    value = this.number()
    if (!Number.isInteger(value)) throw this.notANumber(start, 'a whole number')
    return value
  }

  error(code: ErrorCode, cause: string, mend: string, line: number = this.line): GlomeError {
    return fileError(code, this.file, line, cause, mend)
  }

  /** The error for a row with `count` items against `rule`. A short last row is most often a broken download. */
  wrongCount(rule: string, count: number, mend: string): GlomeError {
    const { line } = this
    while (this.more()) this.word()
    const hint = this.nextRow() ? '' : ', and check that the file was not cut short'
    return this.error('bad-file', `${rule}, but this one has ${count}`, mend + hint, line)
  }

  private atSlashes(): boolean {
    return this.peek() === SLASH && this.codeAt(this.at + 1) === SLASH
  }

  private skipBlockComment(): void {
    const end = this.text.indexOf('*/', this.at + 2)
    if (end < 0) throw this.error('bad-file', 'a comment that starts with "/*" never ends', 'Close it with "*/"')
    for (; this.at < end + 2; this.at++) {
      const code = this.peek()
      if (code === LF || (code === CR && this.codeAt(this.at + 1) !== LF)) this.line++
    }
  }

  private continuesAt(start: number): boolean {
    if (this.codeAt(start) !== BACKSLASH) return false
    let at = start + 1
    while (isSpace(this.codeAt(at))) at++
    return at < this.text.length && (this.codeAt(at) === LF || this.codeAt(at) === CR)
  }

  /** The end of the file reads as a line break, so no loop needs a second test for it. */
  private codeAt(at: number): number {
    return at < this.text.length ? this.text.charCodeAt(at) : LF
  }

  private notANumber(start: number, expected: string): GlomeError {
    this.at = start
    return this.error('bad-file', ...whyNotANumber(this.word(), expected))
  }

  /** Microsoft's C library prints `1.#INF` and `-1.#IND`, which would pass for 1 and a comment. */
  private refuseWindowsNaN(start: number, hash: number): void {
    if (this.codeAt(hash - 1) !== DOT) return
    const match = /^[-+]?1\.#(INF|IND|[QS]NAN)/.exec(this.text.slice(start, hash + 5))
    if (match) throw this.error('bad-file', ...whyNotANumber(match[0], 'a number'))
  }
}
