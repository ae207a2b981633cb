import type { World } from '../components/world.js'
import { boolean, fields, positive } from '../engine/check.js'
import { GlomeError } from '../engine/errors.js'
import { createCanvasFitter } from '../engine/gl/fit-canvas.js'
import { type Canvas, createRenderer, type DrawOptions, type Renderer } from '../engine/gl/renderer.js'
import { attachInput } from './attach-input.js'
import { LONGEST_STEP } from './controls/steer.js'
import { checkCapacity, createWorld } from './create-world.js'
import { step } from './schedule.js'

export interface EngineOptions {
  /** As in `createWorld`. */
  capacity?: number
  /** Device pixels in a CSS pixel. By default it follows the screen. */
  pixelRatio?: number
  /** Fill `world.input` from the canvas's events. Default true. */
  input?: boolean
}

export interface Engine {
  readonly world: World
  readonly renderer: Renderer
  /** Steps and draws in every animation frame. */
  start(): void
  stop(): void
  /** Steps once, by `dt` seconds, and always draws. */
  tick(dt: number): void
  /** Stops, and frees every listener and GL object. */
  dispose(): void
  /** @internal */
  readonly loop: Loop
}

/** @internal What another source of frames, such as an XR session, needs to drive an engine. */
export interface Loop {
  checkAlive(): void
  /** Since the frame before, from a time in milliseconds. */
  secondsUntil(time: number): number
  runFrame(dt: number, target?: DrawOptions): void
  /** Pauses the page's frames while the borrower drives; null resumes. The engine calls `giveBack` if it is disposed. */
  lendTo(giveBack: (() => void) | null): void
}

/** A world, a renderer and a loop on one canvas, whose pixels follow its size on the page. */
export function createEngine(canvas: Canvas, options: EngineOptions = {}): Engine {
  const checks = { capacity: checkCapacity, pixelRatio: positive, input: boolean }
  const { capacity, pixelRatio, input = true } = fields(options, 'options', checks)
  const renderer = createRenderer(canvas)
  const world = createWorld({ capacity })
  const fitter = createCanvasFitter(renderer.gl.canvas, world.frame, pixelRatio)
  const element = renderer.gl.canvas
  const detachInput = input && 'style' in element ? attachInput(world, element) : null
  let running = false
  let request = 0
  let lastTime = -1
  let giveBack: (() => void) | null = null
  let disposed = false
  fitter.fit()

  function checkAlive(): void {
    if (disposed) throw new GlomeError('disposed', 'This engine has been disposed. Create a new one.')
  }

  function tick(dt: number): void {
    checkAlive()
    if (!giveBack) fitter.fit()
    step(world, dt)
    renderer.draw(world.frame)
  }

  function secondsUntil(time: number): number {
    const dt = lastTime < 0 ? 0 : Math.min(Math.max(time - lastTime, 0) / 1000, LONGEST_STEP)
    lastTime = time
    return dt
  }

  function runFrame(dt: number, target?: DrawOptions): void {
    if (disposed) return
    step(world, dt)
    renderer.draw(world.frame, target)
  }

  function onFrame(time: number): void {
    request = requestAnimationFrame(onFrame)
    fitter.fit()
    runFrame(secondsUntil(time))
  }

  function requestFrames(): void {
    cancelAnimationFrame(request)
    request = running && !giveBack ? requestAnimationFrame(onFrame) : 0
    lastTime = -1
  }

  function start(): void {
    checkAlive()
    if (running) return
    running = true
    requestFrames()
  }

  function stop(): void {
    running = false
    requestFrames()
  }

  function lendTo(borrower: (() => void) | null): void {
    giveBack = borrower
    fitter.forget()
    requestFrames()
  }

  function dispose(): void {
    stop()
    giveBack?.()
    detachInput?.()
    fitter.dispose()
    renderer.dispose()
    disposed = true
  }

  return { world, renderer, start, stop, tick, dispose, loop: { checkAlive, secondsUntil, runFrame, lendTo } }
}
