import { type ErrorCode, GlomeError } from '../errors.js'

/** Every reader's error has this form: `cube.hobj, line 7: the cause. The mend.` Lines count from 1. */
export function fileError(code: ErrorCode, file: string, line: number | null, cause: string, mend: string): GlomeError {
  return new GlomeError(code, `${file}${line === null ? '' : `, line ${line}`}: ${cause}. ${mend}.`)
}
