import { GlomeError } from '../engine/errors.js'
import type { Engine } from './create-engine.js'

/** The last step's picture as a PNG, at the canvas's size in device pixels. */
export async function toPng({ world, renderer }: Pick<Engine, 'world' | 'renderer'>): Promise<Blob> {
  const { canvas } = renderer.gl
  // The browser clears a canvas once it has shown it, so the picture must be drawn in this same task.
  const drawn = renderer.draw(world.frame)
  const png =
    drawn &&
    (await ('toBlob' in canvas
      ? new Promise<Blob | null>((resolve) => canvas.toBlob(resolve))
      : canvas.convertToBlob()))
  if (!png) throw new GlomeError('no-webgl2', 'There is no picture while the WebGL context is lost. Try again shortly.')
  return png
}
