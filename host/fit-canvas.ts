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

/**
 * Browsers snap a box to the screen's pixels, so its size in those depends on where it lies. One pixel off, and the canvas
 * is resampled, which mixes interlaced eyes. The observed size is ignored where it is stale, or for another ratio.
 */
function devicePixels(cssPixels: number, ratio: number, observed = 0): number {
  const estimate = Math.max(1, Math.round(cssPixels * ratio))
  return observed > 0 && ratio === devicePixelRatio && Math.abs(observed - estimate) <= Math.ceil(ratio)
    ? observed
    : estimate
}

function resize(
  canvas: HTMLCanvasElement,
  size: { width: number; height: number },
  ratio: number,
  observed?: ResizeObserverSize,
): void {
  const { clientWidth, clientHeight } = canvas
  const { width, height, paddingLeft, paddingRight, paddingTop, paddingBottom } = getComputedStyle(canvas)
  const inside = (whole: number, a: string, b: string): number =>
    Math.max(1, whole - Number.parseFloat(a) - Number.parseFloat(b))
  size.width = inside(clientWidth, paddingLeft, paddingRight)
  size.height = inside(clientHeight, paddingTop, paddingBottom)
  const pixelsWide = devicePixels(size.width, ratio, observed?.inlineSize)
  const pixelsHigh = devicePixels(size.height, ratio, observed?.blockSize)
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
  let observed: ResizeObserverSize | undefined
  const observer =
    element &&
    new ResizeObserver(([entry]) => {
      observed = entry.devicePixelContentBoxSize?.[0]
      forget()
    })
  if (element) {
    // Safari has no such box, and throws when it is asked for.
    const exact = 'devicePixelContentBoxSize' in ResizeObserverEntry.prototype
    observer?.observe(element, { box: exact ? 'device-pixel-content-box' : 'content-box' })
  }
  return {
    pixelRatio,
    fit() {
      const { pixelRatio } = this
      const wanted = pixelRatio ?? (element ? devicePixelRatio : 1)
      if (measured && wanted === ratio) return
      measured = Boolean(element?.clientWidth && element.clientHeight)
      if (element && measured) {
        ratio = wanted
        resize(element, size, ratio, observed)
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
