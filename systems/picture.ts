import type { World } from '../components/world.js'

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

/** The picture that a camera shows at a point of the canvas. */
export function pictureAt(world: World, camera: number, _x: number, _y: number): Picture {
  return viewportOf(world, camera)
}
