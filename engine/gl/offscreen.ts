// Glome's own multisampled target. WebGL2 cannot blit to or from an antialiased canvas, so whatever needs more than
// one pass is drawn here, resolved into textures, and composited.
import type { Cached } from './cache.js'
import type { Target } from './pass.js'
import { createDataTexture } from './uploads.js'

interface Layer {
  texture: WebGLTexture
  framebuffer: WebGLFramebuffer
}

/** The attachments of one target, and the textures that they are resolved into: each eye's in turn. */
interface Attachments {
  formats: readonly GLenum[]
  framebuffer: WebGLFramebuffer
  layers: Layer[]
}

const LAYERS_PER_EYE = 3

export interface Offscreen extends Cached {
  /** Remakes everything if the size has changed. */
  resize(width: number, height: number): void
  /** A pass's target, or null for the opaque picture. They share one depth buffer. */
  bind(target: Target | null): void
  /** Resolves a box of pixels, of the opaque picture and of the target, into one eye's textures. */
  resolve(eye: number, target: Target | null, box: Int32Array): void
  /** Binds those textures as shaders/composite.frag.glsl reads them. */
  bindLayers(eyes: number, target: Target | null): void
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
  let width = 0
  let height = 0
  let deletions: (() => void)[] = []
  let depth: WebGLRenderbuffer | undefined
  const made = new Map<Target | null, Attachments>()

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

  function makeMultisampled(colors: readonly GLenum[]): WebGLFramebuffer {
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
    made.clear()
    depth = undefined
  }

  function attachmentsOf(target: Target | null): Attachments {
    let attachments = made.get(target)
    if (!attachments) {
      const formats = target?.formats ?? [gl.RGBA8]
      attachments = { formats, framebuffer: makeMultisampled(formats), layers: [] }
      made.set(target, attachments)
    }
    return attachments
  }

  function resolveInto(eye: number, { formats, framebuffer, layers }: Attachments, box: Int32Array): void {
    const right = box[0] + box[2]
    const top = box[1] + box[3]
    for (let i = 0; i < formats.length; i++) {
      layers[eye * formats.length + i] ??= makeLayer(formats[i])
      gl.bindFramebuffer(gl.DRAW_FRAMEBUFFER, layers[eye * formats.length + i].framebuffer)
      gl.bindFramebuffer(gl.READ_FRAMEBUFFER, framebuffer)
      gl.readBuffer(gl.COLOR_ATTACHMENT0 + i)
      gl.blitFramebuffer(box[0], box[1], right, top, box[0], box[1], right, top, gl.COLOR_BUFFER_BIT, gl.NEAREST)
    }
  }

  return {
    used: 0,
    free,
    resize(newWidth, newHeight) {
      if (newWidth !== width || newHeight !== height) free()
      width = newWidth
      height = newHeight
    },
    bind(target) {
      gl.bindFramebuffer(gl.FRAMEBUFFER, attachmentsOf(target).framebuffer)
    },
    resolve(eye, target, box) {
      resolveInto(eye, attachmentsOf(null), box)
      if (target) resolveInto(eye, attachmentsOf(target), box)
    },
    bindLayers(eyes, target) {
      const opaque = attachmentsOf(null).layers
      const count = target?.formats.length ?? 0
      // Downward, to end on unit 0, which the rest of the renderer takes to be active.
      for (let unit = 2 * LAYERS_PER_EYE - 1; unit >= 0; unit--) {
        const eye = unit < eyes * LAYERS_PER_EYE ? Math.floor(unit / LAYERS_PER_EYE) : 0
        const i = (unit % LAYERS_PER_EYE) - 1
        const layer = i >= 0 && i < count ? attachmentsOf(target).layers[eye * count + i] : opaque[eye]
        gl.activeTexture(gl.TEXTURE0 + unit)
        gl.bindTexture(gl.TEXTURE_2D, layer.texture)
      }
    },
  }
}
