// The GL copy of a world's tables. A frame uploads the changed pages of the tables that its draws read.
import { Feature } from '../draw.js'
import { GlomeError } from '../errors.js'
import { PAGE_SIZE, TABLE_NAMES, Table, type Tables } from '../tables.js'
import type { Cached } from './cache.js'
import { prepareTextures, TABLES_UNIT, type TextureUser } from './state.js'
import { createDataTexture } from './uploads.js'

/** Uploading a gap of this many pages costs less than a second call. */
const SMALL_GAP = 2

const COUNT = TABLE_NAMES.length

export interface TableTexture extends Cached {
  texture: WebGLTexture | null
  rows: number
  /** As in the tables: for each table of each page, and then for each table as a whole. */
  versions: Int32Array
}

export function createTableTexture(gl: WebGL2RenderingContext): TableTexture {
  const free = (): void => gl.deleteTexture(copy.texture)
  const copy: TableTexture = { texture: null, rows: 0, versions: new Int32Array(0), used: 0, free }
  return copy
}

/** The tables that shaders/pose.glsl reads. */
export function tablesFor(features: number): number {
  let bits: number = Table.COLOR
  if (features & Feature.TRANSFORM_3D) bits |= Table.POSITION_3D | Table.ROTATION_3D | Table.SCALE_3D
  if (features & Feature.TRANSFORM_4D) bits |= Table.POSITION_4D | Table.LEFT | Table.RIGHT | Table.SCALE_4D
  if (features & Feature.PARENTED) bits |= Table.POSITION_3D | Table.MATRIX
  return features & Feature.PROJECTIVE ? bits | Table.SCALE_3D : bits
}

function growTexture(device: TextureUser, copy: TableTexture, pages: number): void {
  const { gl } = device
  const most = gl.getParameter(gl.MAX_TEXTURE_SIZE)
  if (pages > most) throw new GlomeError('too-large', `This GPU draws worlds of up to ${most * PAGE_SIZE} entities.`)
  prepareTextures(device)
  copy.free()
  copy.rows = Math.min(pages * 2, most)
  copy.texture = createDataTexture(gl, gl.RGBA32F, PAGE_SIZE * 8, copy.rows)
  copy.versions = new Int32Array((copy.rows + 1) * COUNT)
}

function upload(device: TextureUser, tables: Tables, table: number, top: number, rows: number): number {
  const { gl } = device
  const texels = TABLE_NAMES[table] === 'matrices' ? 5 : 1
  const width = (rows > 1 ? PAGE_SIZE : tables.lengths[top]) * texels
  const data = tables[TABLE_NAMES[table]]
  prepareTextures(device)
  gl.activeTexture(gl.TEXTURE0 + TABLES_UNIT)
  const start = top * PAGE_SIZE * texels * 4
  gl.texSubImage2D(gl.TEXTURE_2D, 0, (table % 8) * PAGE_SIZE, top, width, rows, gl.RGBA, gl.FLOAT, data, start)
  return width * rows * 16
}

/** Binds the texture, brings the tables in `bits` up to date, and returns the bytes sent. */
export function syncTables(device: TextureUser, copy: TableTexture, tables: Tables, bits: number): number {
  const { gl } = device
  const { lengths, versions } = tables
  if (lengths.length > copy.rows) growTexture(device, copy, lengths.length)
  gl.activeTexture(gl.TEXTURE0 + TABLES_UNIT)
  gl.bindSampler(TABLES_UNIT, null)
  gl.bindTexture(gl.TEXTURE_2D, copy.texture)
  let bytes = 0
  for (let table = 0; table < COUNT; table++) {
    const whole = copy.rows * COUNT + table
    if (!(bits & (1 << table)) || copy.versions[whole] === tables.version) continue
    copy.versions[whole] = tables.version
    for (let page = 0, top = 0, end = 0; page <= lengths.length; page++) {
      const at = page * COUNT + table
      const version = page < lengths.length ? versions[at] : 0
      if (version !== 0 && version !== copy.versions[at]) {
        copy.versions[at] = version
        if (end === top) top = page
        end = page + 1
      } else if (end > top && (version === 0 || page >= end + SMALL_GAP)) {
        // A page that this table has nothing in may have another in the same texels, so no gap spans it.
        bytes += upload(device, tables, table, top, end - top)
        top = end
      }
    }
  }
  gl.activeTexture(gl.TEXTURE0)
  return bytes
}
