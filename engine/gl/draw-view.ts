// The passes that make one camera's picture.
import { EYE_BLOCK, LIGHTS_BLOCK } from '../blocks.js'
import { Feature, type Rect, type View } from '../frame.js'
import { type Device, useProgram } from './device.js'
import { bindBlock, drawAll, setCulling } from './draw-call.js'
import type { Offscreen } from './offscreen.js'
import { linkComposite } from './programs.js'
import { drawSorted, type Sorted, sortTranslucent } from './sorted-blending.js'
import { prepareTextures } from './state.js'

export interface Destination {
  framebuffer: WebGLFramebuffer | null
  width: number
  height: number
  /** It has a depth buffer and antialiasing, so a single pass can go straight into it. */
  suffices: boolean
  /** Its depth buffer holds a host's scene, which must hide and be hidden by ours. */
  hostDepth: boolean
}

const box = new Int32Array(4)
const background = new Float32Array(4)
export const TRANSPARENT = new Float32Array(4)
const NOTHING_HIDDEN = new Float32Array([0, 0, 0, 1])
const FARTHEST = new Float32Array([1])
/** Kept, since each look-up of a location allocates. */
const topRowOf = new WeakMap<WebGLProgram, WebGLUniformLocation | null>()

/** Rounds each side on its own, so that neighbouring viewports meet exactly. */
function confineTo(gl: WebGL2RenderingContext, rect: Rect, { width, height }: Destination): void {
  const bottom = Math.round((rect[1] + rect[3]) * height)
  box[0] = Math.round(rect[0] * width)
  box[1] = height - bottom
  box[2] = Math.round((rect[0] + rect[2]) * width) - box[0]
  box[3] = bottom - Math.round(rect[1] * height)
  gl.viewport(box[0], box[1], box[2], box[3])
  gl.scissor(box[0], box[1], box[2], box[3])
}

function blendOver(gl: WebGL2RenderingContext): void {
  gl.enable(gl.BLEND)
  gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA)
}

function drawEye(device: Device, view: View, offscreen: Offscreen | null, sorted: Sorted | null): void {
  const { gl } = device
  gl.enable(gl.DEPTH_TEST)
  gl.disable(gl.BLEND)
  drawAll(device, view.opaque, 0)
  setCulling(device, false)
  if (!view.translucent.length) return
  gl.depthMask(false)
  if (sorted) {
    blendOver(gl)
    drawSorted(device, view, sorted)
  } else {
    offscreen?.bindWeighted()
    gl.clearBufferfv(gl.COLOR, 0, NOTHING_HIDDEN)
    gl.clearBufferfv(gl.COLOR, 1, TRANSPARENT)
    // One blend function serves both targets: colours add up, while alpha multiplies the light let through.
    gl.enable(gl.BLEND)
    gl.blendFuncSeparate(gl.ONE, gl.ONE, gl.ZERO, gl.ONE_MINUS_SRC_ALPHA)
    drawAll(device, view.translucent, Feature.WEIGHTED)
  }
  gl.depthMask(true)
}

function composite(device: Device, offscreen: Offscreen, features: number, height: number): void {
  const { gl } = device
  // Keys from 0 up are the surface programs'.
  let program = device.programs.get(-1 - features)
  if (!program) {
    program = linkComposite(gl, features)
    device.programs.set(-1 - features, program)
  }
  if (!useProgram(device, program)) return
  if (features & Feature.INTERLACED) {
    if (!topRowOf.has(program)) topRowOf.set(program, gl.getUniformLocation(program, 'topRow'))
    gl.uniform1i(topRowOf.get(program) ?? null, height - 1)
  }
  offscreen.bindLayers(features & ~Feature.WEIGHTED ? 2 : 1, (features & Feature.WEIGHTED) !== 0)
  gl.disable(gl.DEPTH_TEST)
  blendOver(gl)
  gl.bindVertexArray(device.caches.vertexArrays.use(null).object)
  gl.drawArrays(gl.TRIANGLES, 0, 3)
  device.stats.drawCalls++
}

export function drawView(device: Device, view: View, destination: Destination): void {
  const { gl } = device
  const { merge } = view
  // Merged eyes are drawn off screen, out of reach of a host's depth.
  const hostDepth = destination.hostDepth && !merge
  const alpha = destination.hostDepth ? 0 : view.background[3]
  for (let i = 0; i < 3; i++) background[i] = view.background[i] * alpha
  background[3] = alpha

  const weighted = view.translucent.length > 0 && device.floatTargets && !hostDepth
  const sorted = view.translucent.length > 0 && !weighted ? sortTranslucent(view) : null
  // A clear cannot blend, so a see-through background goes by way of the composite too.
  const direct =
    hostDepth || ((destination.suffices || view.inHeadset) && !weighted && !merge && (alpha === 0 || alpha === 1))
  const offscreen = direct ? null : device.caches.offscreen.use(0)
  if (offscreen) prepareTextures(device)
  offscreen?.resize(destination.width, destination.height)
  bindBlock(device, LIGHTS_BLOCK, view.lightsBlock)

  for (let i = 0; i < view.eyes.length; i++) {
    const eye = view.eyes[i]
    confineTo(gl, eye.rect, destination)
    bindBlock(device, EYE_BLOCK, eye.block)
    device.handedness = eye.handedness
    offscreen?.bindOpaque()
    if (offscreen || alpha) gl.clearBufferfv(gl.COLOR, 0, background)
    if (offscreen || !hostDepth) gl.clearBufferfv(gl.DEPTH, 0, FARTHEST)
    drawEye(device, view, offscreen, sorted)
    if (!offscreen) continue
    offscreen.resolve(merge ? i : 0, weighted, box)
    if (merge && i === 0) continue
    gl.bindFramebuffer(gl.FRAMEBUFFER, destination.framebuffer)
    composite(device, offscreen, merge | (weighted ? Feature.WEIGHTED : 0), destination.height)
  }
}
