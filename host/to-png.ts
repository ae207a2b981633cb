import { describe } from '../engine/check.js'
import { GlomeError } from '../engine/errors.js'
import { checkDrawable, type Drawable } from './check-engine.js'

/** The last step's picture as a PNG, at the canvas's size in device pixels. */
export function toPng(engine: Drawable): Promise<Blob>
export async function toPng(engine: Drawable, options?: unknown): Promise<Blob> {
  const { world, renderer } = checkDrawable(engine)
  const { canvas, drawingBufferWidth: width, drawingBufferHeight: height } = renderer.gl
  const [option] = Object.keys(Object(options))
  if (option) {
    throw new GlomeError(
      'unknown-key',
      `toPng has no option ${describe(option)}. For another size, resize the canvas or set engine.pixelRatio.`,
    )
  }
  // Browsers shrink a drawing buffer that is too large, and say nothing.
  if (!renderer.gl.isContextLost() && (width < canvas.width || height < canvas.height)) {
    const sizes = `The canvas is ${canvas.width} by ${canvas.height}, and this browser draws only ${width} by ${height} of that`
    throw new GlomeError('too-large', `${sizes}. Make it smaller, or lower engine.pixelRatio.`)
  }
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
