/** Why a call failed. Codes are stable; messages may be reworded. */
export type ErrorCode =
  | 'invalid-value'
  | 'unknown-key'
  | 'index-out-of-range'
  | 'singular-matrix'
  | 'needs-shear'
  | 'no-entity'
  | 'missing-component'
  | 'parent-cycle'
  | 'world-full'
  | 'name-clash'
  | 'missing-extension'
  | 'bad-file'
  | 'unsupported-format'
  | 'too-large'
  | 'load-failed'
  | 'no-webgl2'
  | 'shader-failed'
  | 'no-xr'
  | 'xr-refused'
  | 'disposed'

/** The one error that Glome throws. Its message names the field, or the file and line, and the mend. */
export class GlomeError extends Error {
  override readonly name = 'GlomeError'
  readonly code: ErrorCode

  constructor(code: ErrorCode, message: string, options?: { cause?: unknown }) {
    super(message, options)
    this.code = code
  }
}
