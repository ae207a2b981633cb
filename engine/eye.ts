// From world to eye. Every stage is linear in (x, y, z, w, 1), so each is a 4x5 matrix and they fold into one.
import type { Eye } from './frame.js'
import { create, identity, multiply } from './math/affine4.js'
import type { Numbers } from './math/types.js'

/** A camera's settings for one step, in its own units. */
export interface Lens {
  cameraFromWorld: Float64Array
  fov: number
  focus: number
  near: number
  far: number
  orthographic: boolean
  wPerspective: number
  /** Width over height of the picture that is being aimed. */
  aspect: number
}

export function createEye(): Eye {
  return { clipFromWorld: create(), rect: new Float64Array(4), position: new Float64Array(4), block: 0 }
}

const eyeFromCamera = create()
const clipFromEye = create()

/** (x, y, z, w) to homogeneous 3D (X, Y, Z, h), as seen from a 4D eye 1/k above the focus point. */
function flatten(out: Float64Array, lens: Lens): void {
  identity(out)
  out[14] = lens.focus * lens.wPerspective
  out[15] = -lens.wPerspective
  out[19] = 1
}

function project(out: Float64Array, lens: Lens): void {
  const { far, near } = lens
  out.fill(0)
  out[5] = 1 / Math.tan(lens.fov / 2) / (lens.orthographic ? lens.focus : 1)
  out[0] = out[5] / lens.aspect
  if (lens.orthographic) {
    out[10] = -1 / far
    out[15] = 1
  } else {
    out[10] = (far + near) / (near - far)
    out[11] = -1
    out[14] = (2 * far * near) / (near - far)
  }
}

export function aimEye(eye: Eye, lens: Lens): void {
  flatten(eyeFromCamera, lens)
  project(clipFromEye, lens)
  multiply(eye.clipFromWorld, clipFromEye, eyeFromCamera)
  multiply(eye.clipFromWorld, eye.clipFromWorld, lens.cameraFromWorld)
  eye.position.fill(0)
  eye.position[lens.orthographic ? 2 : 3] = 1
}

/**
 * Writes an eye's six hyperplanes from `at`: each is a unit normal that points inward, and an offset.
 * `slack` widens the picture in x and y, by a part of its half size.
 */
export function writeFrustum(planes: Float64Array, at: number, clipFromWorld: Numbers, slack: Numbers): void {
  for (let side = 0; side < 6; side++) {
    const row = side >> 1
    const widen = row < 2 ? 1 + slack[row] : 1
    const start = at + side * 5
    let squared = 0
    for (let column = 0; column < 5; column++) {
      const value = clipFromWorld[column * 4 + 3] * widen + clipFromWorld[column * 4 + row] * (side & 1 ? -1 : 1)
      planes[start + column] = value
      if (column < 4) squared += value * value
    }
    // A far plane at infinity has no normal, and keeps everything.
    if (squared > 0) for (let column = 0; column < 5; column++) planes[start + column] /= Math.sqrt(squared)
    else planes[start + 4] = Number.MAX_VALUE
  }
}
