import type { Canvas } from './renderer.js'

/**
 * Returns a function that matches the canvas's pixels to its size on the page, and writes that size to `size`.
 * Measuring in each frame, not in an observer, means that no frame is drawn at a stale size.
 */
export function canvasFitter(canvas: Canvas, size: { width: number; height: number }, pixelRatio?: number): () => void {
  let clientWidth = -1
  let clientHeight = -1
  let ratio = 0

  function resize(element: HTMLCanvasElement): void {
    const style = getComputedStyle(element)
    const { width, height } = style
    const padding = (a: string, b: string): number => Number.parseFloat(a) + Number.parseFloat(b)
    size.width = Math.max(1, element.clientWidth - padding(style.paddingLeft, style.paddingRight))
    size.height = Math.max(1, element.clientHeight - padding(style.paddingTop, style.paddingBottom))
    const before = [element.clientWidth, element.clientHeight]
    const pixelsWide = Math.max(1, Math.round(size.width * ratio))
    const pixelsHigh = Math.max(1, Math.round(size.height * ratio))
    // Setting either, even to the same number, clears the canvas.
    if (element.width !== pixelsWide) element.width = pixelsWide
    if (element.height !== pixelsHigh) element.height = pixelsHigh
    // A canvas with no CSS size takes it from its pixels, and would grow in every frame.
    if (Math.abs(element.clientWidth - before[0]) > 1) element.style.width = width
    if (Math.abs(element.clientHeight - before[1]) > 1) element.style.height = height
    clientWidth = element.clientWidth
    clientHeight = element.clientHeight
  }

  return () => {
    if (!('clientWidth' in canvas) || !canvas.clientWidth || !canvas.clientHeight) {
      // It is not laid out on a page, so its pixels are all there is to go by.
      size.width = canvas.width / (ratio || pixelRatio || 1)
      size.height = canvas.height / (ratio || pixelRatio || 1)
      clientWidth = -1
      return
    }
    const wanted = pixelRatio ?? devicePixelRatio
    if (canvas.clientWidth === clientWidth && canvas.clientHeight === clientHeight && wanted === ratio) return
    ratio = wanted
    resize(canvas)
  }
}
