// A headset's state as plain data. Poses are in the rig's frame, which is the camera entity's own, in metres.

export interface Controller {
  hand: 'left' | 'right' | 'none'
  /** xyz. */
  position: number[]
  /** A quaternion. The controller points down its -z. */
  rotation: number[]
  /** 0 to 1. */
  grip: number
  trigger: number
  /** x to the right and y toward the user, each from -1 to 1. */
  stick: number[]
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

export interface Headset {
  camera: number
  /** A quaternion. */
  rotation: number[]
  /** The left one first. There are none while tracking is lost. */
  eyes: HeadsetEye[]
}
