// Glome's own multisampled target. WebGL2 cannot blit to or from an antialiased canvas, so whatever needs more than
// one pass is drawn here, resolved into textures, and composited.
import type { Cached } from './cache.js'
import { createDataTexture } from './uploads.js'

interface Layer {
  texture: WebGLTexture
  framebuffer: WebGLFramebuffer
}

export interface Offscreen extends Cached {
  /** Remakes everything if the size has changed. */
  resize(width: number, height: number): void
  bindOpaque(): void
  /** The two sums of weighted blended transparency, tested against the opaque depth. */
  bindWeighted(): void
  /** Resolves a box of pixels into one eye's textures. */
  resolve(eye: number, weighted: boolean, box: Int32Array): void
  /** Binds those textures as shaders/composite.frag.glsl reads them. */
  bindLayers(eyes: number, weighted: boolean): void
}

/** The sample count for all of the target's attachments, and whether the float ones can be had with it. */
export function probeOffscreen(gl: WebGL2RenderingContext): { samples: number; floats: boolean } {
  const samples = Math.min(4, gl.getParameter(gl.MAX_SAMPLES))
  const renderable = gl.getExtension('EXT_color_buffer_float') ?? gl.getExtension('EXT_color_buffer_half_float')
  const multisampled = (format: GLenum): boolean =>
    gl.getInternalformatParameter(gl.RENDERBUFFER, format, gl.SAMPLES)?.includes(samples)
  return { samples, floats: Boolean(renderable) && multisampled(gl.RGBA16F) && multisampled(gl.R16F) }
}

export function createOffscreen(gl: WebGL2RenderingContext, samples: number): Offscreen {
  const formats = [gl.RGBA8, gl.RGBA16F, gl.R16F]
  let width = 0
  let height = 0
  let deletions: (() => void)[] = []
  let depth: WebGLRenderbuffer | undefined
  let opaque: WebGLFramebuffer | undefined
  let weighted: WebGLFramebuffer | undefined
  let layers: Layer[] = []

  function makeFramebuffer(): WebGLFramebuffer {
    const framebuffer = gl.createFramebuffer()
    deletions.push(() => gl.deleteFramebuffer(framebuffer))
    gl.bindFramebuffer(gl.DRAW_FRAMEBUFFER, framebuffer)
    return framebuffer
  }

  function makeRenderbuffer(format: GLenum): WebGLRenderbuffer {
    const renderbuffer = gl.createRenderbuffer()
    deletions.push(() => gl.deleteRenderbuffer(renderbuffer))
    gl.bindRenderbuffer(gl.RENDERBUFFER, renderbuffer)
    gl.renderbufferStorageMultisample(gl.RENDERBUFFER, samples, format, width, height)
    return renderbuffer
  }

  function makeMultisampled(colors: GLenum[]): WebGLFramebuffer {
    const framebuffer = makeFramebuffer()
    depth ??= makeRenderbuffer(gl.DEPTH_COMPONENT24)
    gl.framebufferRenderbuffer(gl.DRAW_FRAMEBUFFER, gl.DEPTH_ATTACHMENT, gl.RENDERBUFFER, depth)
    const attachments = colors.map((format, i) => {
      gl.framebufferRenderbuffer(
        gl.DRAW_FRAMEBUFFER,
        gl.COLOR_ATTACHMENT0 + i,
        gl.RENDERBUFFER,
        makeRenderbuffer(format),
      )
      return gl.COLOR_ATTACHMENT0 + i
    })
    gl.drawBuffers(attachments)
    return framebuffer
  }

  function makeLayer(format: GLenum): Layer {
    const framebuffer = makeFramebuffer()
    const texture = createDataTexture(gl, format, width, height)
    deletions.push(() => gl.deleteTexture(texture))
    gl.framebufferTexture2D(gl.DRAW_FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, texture, 0)
    return { texture, framebuffer }
  }

  function free(): void {
    for (const deletion of deletions) deletion()
    deletions = []
    layers = []
    depth = opaque = weighted = undefined
  }

  return {
    used: 0,
    free,
    resize(newWidth, newHeight) {
      if (newWidth !== width || newHeight !== height) free()
      width = newWidth
      height = newHeight
    },
    bindOpaque() {
      opaque ??= makeMultisampled(formats.slice(0, 1))
      gl.bindFramebuffer(gl.FRAMEBUFFER, opaque)
    },
    bindWeighted() {
      weighted ??= makeMultisampled(formats.slice(1))
      gl.bindFramebuffer(gl.FRAMEBUFFER, weighted)
    },
    resolve(eye, withSums, box) {
      const right = box[0] + box[2]
      const top = box[1] + box[3]
      for (let i = 0; i < (withSums ? 3 : 1); i++) {
        layers[eye * 3 + i] ??= makeLayer(formats[i])
        gl.bindFramebuffer(gl.DRAW_FRAMEBUFFER, layers[eye * 3 + i].framebuffer)
        gl.bindFramebuffer(gl.READ_FRAMEBUFFER, (i ? weighted : opaque) ?? null)
        gl.readBuffer(gl.COLOR_ATTACHMENT0 + (i >> 1))
        gl.blitFramebuffer(box[0], box[1], right, top, box[0], box[1], right, top, gl.COLOR_BUFFER_BIT, gl.NEAREST)
      }
    },
    bindLayers(eyes, withSums) {
      // Downward, to end on unit 0, which the rest of the renderer takes to be active.
      for (let unit = 5; unit >= 0; unit--) {
        const read = unit < eyes * 3 && (withSums || unit % 3 === 0)
        gl.activeTexture(gl.TEXTURE0 + unit)
        gl.bindTexture(gl.TEXTURE_2D, layers[read ? unit : 0].texture)
      }
    },
  }
}
