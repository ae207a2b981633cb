import type { Canvas } from '../engine/gl/renderer.js'

export interface CanvasFitter {
  /** Call it before drawing, since a resize clears the canvas. */
  fit(): void
  /** Null follows the screen. */
  pixelRatio: number | null
  /** Makes the next `fit` measure, after something else has had the canvas. */
  forget(): void
  dispose(): void
}

function resize(canvas: HTMLCanvasElement, size: { width: number; height: number }, ratio: number): void {
  const { clientWidth, clientHeight } = canvas
  const { width, height, paddingLeft, paddingRight, paddingTop, paddingBottom } = getComputedStyle(canvas)
  const inside = (whole: number, a: string, b: string): number =>
    Math.max(1, whole - Number.parseFloat(a) - Number.parseFloat(b))
  size.width = inside(clientWidth, paddingLeft, paddingRight)
  size.height = inside(clientHeight, paddingTop, paddingBottom)
  const pixelsWide = Math.max(1, Math.round(size.width * ratio))
  const pixelsHigh = Math.max(1, Math.round(size.height * ratio))
  // Setting either, even to the same number, clears the canvas.
  if (canvas.width !== pixelsWide) canvas.width = pixelsWide
  if (canvas.height !== pixelsHigh) canvas.height = pixelsHigh
  // A canvas with no CSS size takes it from its pixels, and would grow for ever.
  if (Math.abs(canvas.clientWidth - clientWidth) > 1) canvas.style.width = width
  if (Math.abs(canvas.clientHeight - clientHeight) > 1) canvas.style.height = height
}

/** Keeps a canvas's pixels matched to its size on the page, and writes that size, in CSS pixels, to `size`. */
export function createCanvasFitter(
  canvas: Canvas,
  size: { width: number; height: number },
  pixelRatio: number | null,
): CanvasFitter {
  const element = 'style' in canvas ? canvas : null
  let ratio = 0
  let measured = false
  const forget = (): void => {
    measured = false
  }
  const observer = element && new ResizeObserver(forget)
  if (element) observer?.observe(element)
  return {
    pixelRatio,
    fit() {
      const { pixelRatio } = this
      const wanted = pixelRatio ?? (element ? devicePixelRatio : 1)
      if (measured && wanted === ratio) return
      measured = Boolean(element?.clientWidth && element.clientHeight)
      if (element && measured) {
        ratio = wanted
        resize(element, size, ratio)
      } else {
        // It is not laid out on a page, so its pixels are all there is to go by.
        size.width = canvas.width / (ratio || pixelRatio || 1)
        size.height = canvas.height / (ratio || pixelRatio || 1)
      }
    },
    forget,
    dispose: () => observer?.disconnect(),
  }
}
