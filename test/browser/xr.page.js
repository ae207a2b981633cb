// An emulated headset, and a scene to look at through it.
import { createShape, enterXR, spawn } from 'glome'
import { metaQuest3, XRDevice } from 'iwer'
import { flat, stage } from './scenes.page.js'

export { card, quarters } from './materials.page.js'
export * from './scenes.page.js'

export const device = new XRDevice(metaQuest3, { stereoEnabled: true, ipd: 0.2, fovy: Math.PI / 2 })
device.installRuntime({ forceInstall: true })

export async function frames(count = 3) {
  for (let i = 0; i < count; i++) await new Promise(requestAnimationFrame)
}

/** A white dot, 2 ahead of the rig. `enter` also gives the session, and `nextPicture` is what that draws next. */
export function dotStage({ opacity = 1 } = {}) {
  const staged = stage({ width: 120, height: 80, camera: { focus: 2 } })
  const mesh = { shape: createShape({ positions: [[0, 0, 0]] }), material: flat({ pointSize: 12, opacity }) }
  const dot = spawn(staged.world, { transform4D: { position: [0, 0, 3, 0] }, mesh })
  async function enter(options) {
    const visit = await enterXR(staged.engine, options)
    await frames()
    return visit
  }
  return { ...staged, dot, mesh, enter }
}

/** Calls `read` in the session's next frame, after the engine has drawn. */
export function afterDraw(read) {
  return new Promise((resolve) => device.activeSession.requestAnimationFrame(() => resolve(read())))
}

/** iwer draws to the canvas, where a real headset has a framebuffer. This gives its layers one, and reads its pixels. */
export function useRealFramebuffer(gl, width, height) {
  const framebuffer = gl.createFramebuffer()
  gl.bindFramebuffer(gl.FRAMEBUFFER, framebuffer)
  for (const [attachment, format] of [
    [gl.COLOR_ATTACHMENT0, gl.RGBA8],
    [gl.DEPTH_ATTACHMENT, gl.DEPTH_COMPONENT24],
  ]) {
    const renderbuffer = gl.createRenderbuffer()
    gl.bindRenderbuffer(gl.RENDERBUFFER, renderbuffer)
    gl.renderbufferStorage(gl.RENDERBUFFER, format, width, height)
    gl.framebufferRenderbuffer(gl.FRAMEBUFFER, attachment, gl.RENDERBUFFER, renderbuffer)
  }
  Object.defineProperty(XRWebGLLayer.prototype, 'framebuffer', { get: () => framebuffer })
  return () => {
    const data = new Uint8Array(width * height * 4)
    gl.bindFramebuffer(gl.READ_FRAMEBUFFER, framebuffer)
    gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, data)
    return { width, data }
  }
}

/** The code and message that a promise rejects with. */
export function failureOf(promise) {
  return promise.then(
    () => 'no failure',
    ({ code, message }) => `${code}: ${message}`,
  )
}
