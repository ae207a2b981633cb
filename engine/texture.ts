import { boolean, fields, invalid } from './check.js'
import { GlomeError } from './errors.js'

/** rgba bytes in rows from the top, as in an ImageData. */
export interface Pixels {
  width: number
  height: number
  data: Uint8Array | Uint8ClampedArray
}

export type TextureImage = Pixels | TexImageSource

/** An sRGB image with mipmaps. Like a shape, it is plain data that many worlds can use. */
export interface Texture {
  readonly image: TextureImage
  readonly repeat: boolean
  readonly smooth: boolean
  /** @internal */
  readonly version: number
}

export interface TextureOptions {
  /** Tile beyond uv 0 to 1, instead of stretching the border. Default true. */
  repeat?: boolean
  /** Blend between magnified texels. Default true. */
  smooth?: boolean
}

export function sizeOfImage(image: TextureImage): [width: number, height: number] {
  const sizes = image as unknown as Record<string, number>
  return [
    sizes.naturalWidth ?? sizes.videoWidth ?? sizes.displayWidth ?? sizes.width,
    sizes.naturalHeight ?? sizes.videoHeight ?? sizes.displayHeight ?? sizes.height,
  ]
}

/** The renderer checks again, since an image may be closed, emptied or transferred after it is given. */
export function checkImage(image: TextureImage, path: string): TextureImage {
  const [width, height] = sizeOfImage(image ?? {})
  if (!(Number.isInteger(width) && width > 0 && Number.isInteger(height) && height > 0)) {
    const name = image?.constructor?.name ?? image
    const expected = 'an image that has loaded and is not closed, a canvas, or { width, height, data } in whole pixels'
    throw new GlomeError('invalid-value', `${path} must be ${expected}. This ${name} is ${width} by ${height}.`)
  }
  if (!('data' in image) && image.constructor !== Object) return image
  const { data } = image as Pixels
  // By name, which holds for arrays from another window too.
  if (!/^Uint8/.test(data?.[Symbol.toStringTag]) || data.length !== width * height * 4) {
    const expected = `a Uint8Array of ${width * height * 4} rgba bytes`
    throw new GlomeError(
      'invalid-value',
      `${path}.data must be ${expected}. This ${data?.constructor.name} has ${data?.length}.`,
    )
  }
  return image
}

/** The image is kept, not copied, so that the renderer can upload it again after a lost context. */
export function createTexture(image: TextureImage, options: TextureOptions = {}): Texture {
  const { repeat = true, smooth = true } = fields(options, 'options', { repeat: boolean, smooth: boolean })
  return { image: checkImage(image, 'image'), repeat, smooth, version: 0 }
}

export function isTexture(value: unknown): value is Texture {
  return typeof value === 'object' && value !== null && 'image' in value && 'smooth' in value
}

export function checkTexture(value: unknown, path: string): Texture {
  if (!isTexture(value)) throw invalid(path, 'a texture from createTexture', value)
  return value
}

/** Shows a new image or, without one, the present contents of the same canvas, video or pixels. */
export function updateTexture(texture: Texture, image?: TextureImage): void {
  checkTexture(texture, 'texture')
  Object.assign(texture, { image: checkImage(image ?? texture.image, 'image'), version: texture.version + 1 })
}
