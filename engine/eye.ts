// From world to eye. Every stage is linear in (x, y, z, w, 1), so each is a 4x5 matrix and they fold into one.
import { numberWhere } from './check.js'
import { create, identity, multiply } from './math/affine4.js'
import { cross, dot } from './math/vec4.js'

/** x, y, width and height, as fractions of the canvas from its top left. */
export type Rect = Float64Array

export interface Eye {
  /** 4x5, laid out as an affine4. */
  clipFromWorld: Float64Array
  rect: Rect
  /** As in the eye block. */
  position: Float64Array
  /** As `depthPerPixel` in the eye block, for half the picture's height. */
  depthScale: Float64Array
  /** 1 if it shows the world's xyz the right way round, -1 if mirrored, and 0 if edge on. */
  handedness: number
  /** Where its block starts in `frame.blocks`. */
  block: number
}

/** The "level" frame of an eye is at that eye, with the head's axes. They differ from its own on canted displays. */
export interface HeadsetEye {
  /** Column-major 4x4 matrices, padded with zeros to 4x5. */
  levelFromRig: Float64Array
  clipFromLevel: Float64Array
  /** xyz1. */
  position: Float64Array
  /** Along the head's x, from the middle of the head. */
  offset: number
  /** In the device's framebuffer, as fractions from its top left. */
  rect: Float64Array
}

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
  /** Of the eye that is being aimed: how far it is to the right of the camera. */
  offset: number
  convergence: number
  squint: number
  toeIn: boolean
}

export const checkFov = numberWhere('radians, above 0 and below pi', (fov) => fov > 0 && fov < Math.PI)

export function createLens(cameraFromWorld: Float64Array): Lens {
  return {
    cameraFromWorld,
    fov: 0,
    focus: 0,
    near: 0,
    far: 0,
    orthographic: false,
    wPerspective: 0,
    aspect: 0,
    offset: 0,
    convergence: 0,
    squint: 0,
    toeIn: false,
  }
}

export function createEye(): Eye {
  return {
    clipFromWorld: create(),
    rect: new Float64Array(4),
    position: new Float64Array(4),
    depthScale: new Float64Array(2),
    handedness: 0,
    block: 0,
  }
}

const eyeFromCamera = create()
const clipFromEye = create()
const columns = [0, 1, 2, 3].map(() => new Float64Array(4))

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

/** Moves the eye sideways. It keeps the convergence point in the middle by a shear or, with toe-in, by a turn. */
function stepAside(m: Float64Array, { offset, convergence, toeIn }: Lens): void {
  const cos = convergence / Math.sqrt(offset * offset + convergence * convergence)
  const sin = (cos * offset) / convergence
  for (let at = 0; at < 20; at += 4) {
    const x = m[at] - offset * m[at + 3]
    const z = m[at + 2]
    m[at] = toeIn ? x * cos - z * sin : x - (offset * z) / convergence
    if (toeIn) m[at + 2] = x * sin + z * cos
  }
}

/** A small turn in xw, opposite for the two eyes, which shows w as disparity. */
function squint(m: Float64Array, lens: Lens): void {
  const angle = lens.squint * Math.atan(lens.offset / lens.convergence)
  const cos = Math.cos(angle)
  for (let at = 0; at < 20; at += 4) m[at] *= cos
  m[12] -= Math.sin(angle)
}

function fold(eye: Eye, lens: Lens, projection: Float64Array): void {
  multiply(eye.clipFromWorld, projection, eyeFromCamera)
  multiply(eye.clipFromWorld, eye.clipFromWorld, lens.cameraFromWorld)
  // In perspective a pixel grows with distance, and depth's precision falls with its square.
  const perspective = projection[11] !== 0
  eye.depthScale[0] = perspective ? -1 / projection[5] : 0
  eye.depthScale[1] = (perspective ? projection[10] / projection[11] : -projection[10]) / projection[5]
  // The determinant of the columns for x, y, z and 1, which an ordinary projection makes negative.
  for (let i = 0; i < 4; i++) for (let j = 0; j < 4; j++) columns[j][i] = eye.clipFromWorld[(j < 3 ? j : 4) * 4 + i]
  eye.handedness = -Math.sign(dot(cross(columns[0], columns[0], columns[1], columns[2]), columns[3])) | 0
}

export function aimEye(eye: Eye, lens: Lens): void {
  flatten(eyeFromCamera, lens)
  if (lens.offset !== 0) {
    stepAside(eyeFromCamera, lens)
    squint(eyeFromCamera, lens)
  }
  project(clipFromEye, lens)
  fold(eye, lens, clipFromEye)
  eye.position[0] = lens.orthographic ? lens.offset / lens.convergence : lens.offset
  eye.position[1] = 0
  eye.position[2] = Number(lens.orthographic)
  eye.position[3] = Number(!lens.orthographic)
}

/** The 4D perspective stays with the camera entity and not with the head, so that nothing swims. */
export function aimHeadsetEye(eye: Eye, lens: Lens, device: HeadsetEye): void {
  lens.offset = device.offset
  flatten(eyeFromCamera, lens)
  multiply(eyeFromCamera, device.levelFromRig, eyeFromCamera)
  squint(eyeFromCamera, lens)
  fold(eye, lens, device.clipFromLevel)
  eye.position.set(device.position)
  eye.rect.set(device.rect)
}
