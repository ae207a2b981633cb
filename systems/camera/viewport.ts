// Where on the canvas a camera's pictures are.
import type { World } from '../../components/core.js'
import { extensionPoint } from '../../ecs/extension-point.js'

/** A part of the canvas, in CSS pixels. */
export interface Viewport {
  left: number
  top: number
  width: number
  height: number
  /** How much wider a pixel shows the scene than it does tall. It is 1 unless the picture is squeezed. */
  pixelAspect: number
}

/** The camera's viewport, as its columns are now. */
export function viewportOf(world: World, camera: number): Viewport {
  const [x, y, width, height] = world.components.Camera.viewport.subarray(camera * 4, camera * 4 + 4)
  const { frame } = world
  return {
    left: x * frame.width,
    top: y * frame.height,
    width: width * frame.width,
    height: height * frame.height,
    pixelAspect: 1,
  }
}

export function contains({ left, top, width, height }: Viewport, x: number, y: number): boolean {
  return x >= left && x <= left + width && y >= top && y <= top + height
}

/** Each narrows a camera's viewport to the part at a point of the canvas, if its eyes share it out. */
export const viewportSplits =
  extensionPoint<(world: World, camera: number, viewport: Viewport, x: number, y: number) => void>()

/** The part of the canvas where a camera shows its picture at this point: its viewport, or one eye's share of that. */
export function eyeViewportAt(world: World, camera: number, x: number, y: number): Viewport {
  const viewport = viewportOf(world, camera)
  for (const split of viewportSplits(world)) split(world, camera, viewport, x, y)
  return viewport
}
