// The GL copy of a world's tables. A draw uploads the changed pages of the tables that it reads.
import { Feature } from '../draw.js'
import { GlomeError } from '../errors.js'
import { MATRIX_TABLES, PAGE_FLOATS, PAGE_SIZE, TABLE_COUNT, TABLE_FLOATS, type Tables } from '../tables.js'
import type { Cached } from './cache.js'
import { prepareTextures, TABLES_UNIT, type TextureUser } from './state.js'
import { createDataTexture } from './uploads.js'

/** Uploading a gap of this many pages costs less than a second call. */
const SMALL_GAP = 2

export interface TableTexture extends Cached {
  texture: WebGLTexture | null
  /** What the texture was made for. */
  rows: number
  /** As in the tables: for each table of each page, and then for each table as a whole. */
  versions: Int32Array
}

export function createTableTexture(gl: WebGL2RenderingContext): TableTexture {
  const free = (): void => gl.deleteTexture(copy.texture)
  const copy: TableTexture = { texture: null, rows: 0, versions: new Int32Array(0), used: 0, free }
  return copy
}

/** The bits of the tables that shaders/pose.glsl reads. */
export function tablesFor(features: number): number {
  const pose = (features & Feature.TRANSFORM_3D ? 0b1110 : 0) | (features & Feature.TRANSFORM_4D ? 0b11110000 : 0)
  return 1 | pose | (features & Feature.PROJECTIVE ? 0b1000 : 0) | (features & Feature.PARENTED ? MATRIX_TABLES : 0)
}

function fitTexture(device: TextureUser, copy: TableTexture, { data }: Tables): void {
  const { gl } = device
  const rows = data.length / PAGE_FLOATS
  if (rows === copy.rows) return
  const most = gl.getParameter(gl.MAX_TEXTURE_SIZE)
  if (rows > most) throw new GlomeError('too-large', `This GPU draws worlds of up to ${most * PAGE_SIZE} entities.`)
  prepareTextures(device)
  copy.free()
  copy.texture = createDataTexture(gl, gl.RGBA32F, PAGE_FLOATS / 4, rows)
  copy.rows = rows
  copy.versions = new Int32Array((rows + 1) * TABLE_COUNT).fill(-1)
}

function startUploads(device: TextureUser): void {
  const { gl } = device
  prepareTextures(device)
  gl.activeTexture(gl.TEXTURE0 + TABLES_UNIT)
  gl.pixelStorei(gl.UNPACK_ROW_LENGTH, PAGE_FLOATS / 4)
}

/** Binds the texture, brings the tables in `bits` up to date, and returns the bytes sent. */
export function syncTables(device: TextureUser, copy: TableTexture, tables: Tables, bits: number): number {
  const { gl } = device
  fitTexture(device, copy, tables)
  gl.activeTexture(gl.TEXTURE0 + TABLES_UNIT)
  gl.bindSampler(TABLES_UNIT, null)
  gl.bindTexture(gl.TEXTURE_2D, copy.texture)
  const { data, lengths, versions } = tables
  let bytes = 0
  for (let table = 0; table < TABLE_COUNT; table++) {
    const whole = copy.rows * TABLE_COUNT + table
    if (!(bits & (1 << table)) || copy.versions[whole] === tables.version) continue
    copy.versions[whole] = tables.version
    // The rectangle that is being gathered.
    let top = 0
    let bottom = 0
    let width = 0
    for (let page = 0; page <= lengths.length + SMALL_GAP; page++) {
      const at = page * TABLE_COUNT + table
      if (page < lengths.length && lengths[page] > 0 && copy.versions[at] !== versions[at]) {
        copy.versions[at] = versions[at]
        if (width === 0) top = page
        bottom = page + 1
        width = Math.max(width, lengths[page])
      } else if (width > 0 && page >= bottom + SMALL_GAP) {
        if (bytes === 0) startUploads(device)
        const start = top * PAGE_FLOATS + table * TABLE_FLOATS
        gl.texSubImage2D(gl.TEXTURE_2D, 0, table * PAGE_SIZE, top, width, bottom - top, gl.RGBA, gl.FLOAT, data, start)
        bytes += width * (bottom - top) * 16
        width = 0
      }
    }
  }
  if (bytes > 0) gl.pixelStorei(gl.UNPACK_ROW_LENGTH, 0)
  gl.activeTexture(gl.TEXTURE0)
  return bytes
}
