// Where on the canvas a camera's pictures are.
import { Has } from '../components/component.js'
import type { StereoOutput } from '../components/stereo.js'
import { storeOf, type World } from '../components/world.js'

/** A part of the canvas, in CSS pixels. */
export interface Picture {
  left: number
  top: number
  width: number
  height: number
  /** How much wider a pixel shows the scene than it does tall. It is 1 unless the picture is squeezed. */
  stretch: number
}

/** The camera's viewport, as its columns are now. */
export function viewportOf(world: World, camera: number): Picture {
  const [x, y, width, height] = world.components.Camera.viewport.subarray(camera * 4, camera * 4 + 4)
  const { frame } = world
  return {
    left: x * frame.width,
    top: y * frame.height,
    width: width * frame.width,
    height: height * frame.height,
    stretch: 1,
  }
}

export function contains({ left, top, width, height }: Picture, x: number, y: number): boolean {
  return x >= left && x <= left + width && y >= top && y <= top + height
}

export function outputOf(world: World, camera: number): StereoOutput {
  return storeOf(world).has[camera] & Has.Stereo ? world.components.Stereo.output[camera] : 'off'
}

/** 0 if the eyes are side by side, 1 if one is above the other, else -1. */
export function splitAxis(output: StereoOutput): number {
  return output === 'side-by-side' ? 0 : output === 'top-bottom' ? 1 : -1
}

/** The picture that a camera shows at a point of the canvas: its viewport, or one eye's half of that. */
export function pictureAt(world: World, camera: number, x: number, y: number): Picture {
  const picture = viewportOf(world, camera)
  const axis = splitAxis(outputOf(world, camera))
  if (axis < 0) return picture
  const [start, size] = axis ? (['top', 'height'] as const) : (['left', 'width'] as const)
  picture[size] /= 2
  if ((axis ? y : x) >= picture[start] + picture[size]) picture[start] += picture[size]
  if (world.components.Stereo.squeezed[camera]) picture.stretch = axis ? 0.5 : 2
  return picture
}
