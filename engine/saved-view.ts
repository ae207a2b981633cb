// A camera's pose and lens as JSON.
import { boolean, describe, fields, finite, invalid, positive, record, vectorOf } from './check.js'
import { GlomeError } from './errors.js'
import { checkFov } from './eye.js'
import { rotationOf } from './math/transform-checks.js'

/** Safe to store as JSON: every later release opens it. */
export interface SavedView {
  version: 1
  /** xyzw, in the parent's frame. */
  position: number[]
  /** A rotor. */
  rotation: number[]
  focus: number
  fov: number
  wPerspective: number
  orthographic: boolean
  section: boolean
}

const CHECKS = {
  version: (): 1 => 1,
  position: vectorOf(4),
  rotation: rotationOf(8),
  focus: positive,
  fov: checkFov,
  wPerspective: finite,
  orthographic: boolean,
  section: boolean,
}

export function checkSavedView(value: unknown, path: string): SavedView {
  const { version } = record(value, path)
  if (version !== 1) {
    throw new GlomeError(
      'unsupported-format',
      `${path}.version is ${describe(version)}, and this Glome opens version 1.`,
    )
  }
  const view = fields<SavedView>(value, path, CHECKS)
  for (const key in CHECKS) if (!(key in view)) throw invalid(`${path}.${key}`, 'present', undefined)
  return view as SavedView
}
