// Uploads and binds the images of textures.
import { PLAIN, withChunk } from '../chunk.js'
import { GlomeError } from '../errors.js'
import { checkImage, sizeOfImage, type Texture } from '../texture.js'
import { composite } from './composite.js'
import type { Device } from './device.js'
import { prepareState, saveState } from './state.js'
import type { ImageCopy } from './uploads.js'

/** Decoding here, and encoding as the texture is written, leaves each byte as it was. */
const DECODE = withChunk(PLAIN, { defines: { GLOME_COMPOSITE: 'color.rgb = glome_toLinear(color.rgb);' } })

/** With no size, so that it is the image's own: an img reports the size of its layout. */
function uploadSource(gl: WebGL2RenderingContext, format: GLenum, source: TexImageSource): void {
  gl.texImage2D(gl.TEXTURE_2D, 0, format, gl.RGBA, gl.UNSIGNED_BYTE, source)
}

/** Browsers keep a video on the GPU only on its way into a plain RGBA texture. From there it is drawn into the sRGB one. */
function uploadVideo(device: Device, copy: ImageCopy, video: TexImageSource): void {
  const { gl, program } = device
  const [width, height] = sizeOfImage(video)
  gl.texImage2D(gl.TEXTURE_2D, 0, gl.SRGB8_ALPHA8, width, height, 0, gl.RGBA, gl.UNSIGNED_BYTE, null)
  const restoreState = saveState(gl, 0)
  const [plain, framebuffer] = [gl.createTexture(), gl.createFramebuffer()]
  try {
    prepareState(gl)
    for (let unit = 5; unit >= 0; unit--) {
      gl.activeTexture(gl.TEXTURE0 + unit)
      gl.bindTexture(gl.TEXTURE_2D, plain)
    }
    uploadSource(gl, gl.RGBA, video)
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.NEAREST)
    gl.bindFramebuffer(gl.DRAW_FRAMEBUFFER, framebuffer)
    gl.framebufferTexture2D(gl.DRAW_FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, copy.texture, 0)
    gl.viewport(0, 0, width, height)
    composite(device, DECODE, height)
  } finally {
    restoreState()
    device.program = program
    gl.deleteFramebuffer(framebuffer)
    gl.deleteTexture(plain)
  }
}

function upload(device: Device, copy: ImageCopy, { image, repeat, smooth }: Texture): void {
  const { gl, stats } = device
  const [width, height] = sizeOfImage(checkImage(image, "A texture's image"))
  const largest = gl.getParameter(gl.MAX_TEXTURE_SIZE)
  if (Math.max(width, height) > largest) {
    throw new GlomeError(
      'too-large',
      `A texture is ${width} by ${height}, and this GPU takes at most ${largest} a side.`,
    )
  }
  if ('data' in image)
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.SRGB8_ALPHA8, width, height, 0, gl.RGBA, gl.UNSIGNED_BYTE, image.data)
  else if ('videoWidth' in image || 'displayWidth' in image) uploadVideo(device, copy, image)
  else {
    // WebGL takes a bitmap's bytes as they are, which are premultiplied by default. From a frame it gets straight alpha.
    const frame = 'close' in image && globalThis.VideoFrame ? new VideoFrame(image, { timestamp: 0 }) : null
    uploadSource(gl, gl.SRGB8_ALPHA8, frame ?? image)
    frame?.close()
  }
  gl.generateMipmap(gl.TEXTURE_2D)
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR_MIPMAP_LINEAR)
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MAG_FILTER, smooth ? gl.LINEAR : gl.NEAREST)
  for (const axis of [gl.TEXTURE_WRAP_S, gl.TEXTURE_WRAP_T]) {
    gl.texParameteri(gl.TEXTURE_2D, axis, repeat ? gl.REPEAT : gl.CLAMP_TO_EDGE)
  }
  stats.uploadedBytes += width * height * 4
}

/** Uploads the image first if it has changed. Leaves unit 0 active. */
export function bindImage(device: Device, unit: number, texture: Texture): void {
  const { gl } = device
  const copy = device.caches.images.use(texture)
  gl.activeTexture(gl.TEXTURE0 + unit)
  gl.bindTexture(gl.TEXTURE_2D, copy.texture)
  try {
    if (copy.version !== texture.version) upload(device, copy, texture)
    // A warm-up's first draw may have left a video out.
    if (!device.linking) copy.version = texture.version
  } finally {
    gl.activeTexture(gl.TEXTURE0)
  }
}
