// The GL copies of textures.
import { GlomeError } from '../errors.js'
import { sizeOfImage, type Texture } from '../texture.js'
import type { TextureCopy, Uploader } from './uploads.js'

export interface ImageCopy extends TextureCopy {
  version: number
}

export function createImageCopy({ gl }: Uploader): ImageCopy {
  const texture = gl.createTexture()
  return { texture, version: -1, used: 0, free: () => gl.deleteTexture(texture) }
}

function upload({ gl, stats }: Uploader, { image, repeat, smooth }: Texture): void {
  const [width, height] = sizeOfImage(image)
  const largest = gl.getParameter(gl.MAX_TEXTURE_SIZE)
  if (Math.max(width, height) > largest) {
    throw new GlomeError(
      'too-large',
      `A texture is ${width} by ${height}, and this GPU takes at most ${largest} a side.`,
    )
  }
  // Both overloads take the same arguments.
  const source = ('data' in image ? image.data : image) as TexImageSource
  gl.texImage2D(gl.TEXTURE_2D, 0, gl.SRGB8_ALPHA8, width, height, 0, gl.RGBA, gl.UNSIGNED_BYTE, source)
  gl.generateMipmap(gl.TEXTURE_2D)
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR_MIPMAP_LINEAR)
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MAG_FILTER, smooth ? gl.LINEAR : gl.NEAREST)
  for (const axis of [gl.TEXTURE_WRAP_S, gl.TEXTURE_WRAP_T]) {
    gl.texParameteri(gl.TEXTURE_2D, axis, repeat ? gl.REPEAT : gl.CLAMP_TO_EDGE)
  }
  stats.uploadedBytes += width * height * 4
}

/** Uploads the image first if it has changed. Leaves unit 0 active. */
export function bindImage(uploader: Uploader, unit: number, copy: ImageCopy, texture: Texture): void {
  const { gl } = uploader
  gl.activeTexture(gl.TEXTURE0 + unit)
  gl.bindTexture(gl.TEXTURE_2D, copy.texture)
  try {
    if (copy.version !== texture.version) upload(uploader, texture)
    copy.version = texture.version
  } finally {
    gl.activeTexture(gl.TEXTURE0)
  }
}
