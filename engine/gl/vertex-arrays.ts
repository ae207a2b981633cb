// WebGL2 has no base instance, so a draw's place in its stream is part of its vertex array.
import { instanceSize, type Run } from '../draw.js'
import { VERTEX_SIZE } from '../geometry/simplices.js'
import type { Stream } from '../stream.js'
import type { Cache, Cached } from './cache.js'
import { type Indexed, type StreamBuffer, syncStream } from './uploads.js'

/** Locations below this one are the instance's. */
const FIRST_VERTEX_ATTRIBUTE = 8

export interface VertexArray extends Cached {
  object: WebGLVertexArrayObject
  geometry: Indexed | null
  /** Of its run: one, or one for each table. */
  buffers: WebGLBuffer[]
  start: number
  size: number
}

export function createVertexArray(gl: WebGL2RenderingContext): VertexArray {
  const object = gl.createVertexArray()
  return {
    object,
    geometry: null,
    buffers: [],
    start: 0,
    size: 0,
    used: 0,
    free: () => gl.deleteVertexArray(object),
  }
}

function setEnabled(gl: WebGL2RenderingContext, location: number, enabled: boolean): void {
  if (enabled) gl.enableVertexAttribArray(location)
  else gl.disableVertexAttribArray(location)
}

/** Points the bound array at the geometry if that is not what it last drew. */
export function bindGeometry(gl: WebGL2RenderingContext, array: VertexArray, geometry: Indexed): void {
  if (array.geometry === geometry) return
  array.geometry = geometry
  gl.bindBuffer(gl.ELEMENT_ARRAY_BUFFER, geometry.indices)
  gl.bindBuffer(gl.ARRAY_BUFFER, geometry.vertices)
  for (let i = 0; i < VERTEX_SIZE / 4; i++) {
    const location = FIRST_VERTEX_ATTRIBUTE + i
    setEnabled(gl, location, geometry.vertices !== null)
    if (geometry.vertices) gl.vertexAttribPointer(location, 4, gl.FLOAT, false, VERTEX_SIZE * 4, i * 16)
  }
}

/** Uploads what has changed, points the bound array at the run's instances from `first` on, and returns the bytes sent. */
export function bindInstances(
  gl: WebGL2RenderingContext,
  array: VertexArray,
  copies: Cache<Stream, StreamBuffer>,
  { instances, tables, start: runStart }: Run,
  first: number,
  features: number,
): number {
  const size = instanceSize(features)
  const start = runStart + first * (tables ? 4 : size)
  let moved = array.start !== start || array.size !== size
  let bytes = 0
  for (let i = 0; i < (tables ? size / 4 : 1); i++) {
    const stream = tables ? tables[i] : instances
    const copy = copies.use(stream)
    bytes += syncStream(gl, copy, stream, gl.ARRAY_BUFFER)
    if (array.buffers[i] !== copy.buffer) moved = true
    array.buffers[i] = copy.buffer
  }
  for (let location = 0; moved && location < FIRST_VERTEX_ATTRIBUTE; location++) {
    const floats = Math.min(4, size - location * 4)
    if (array.size !== size) {
      setEnabled(gl, location, floats > 0)
      gl.vertexAttribDivisor(location, 1)
    }
    if (floats <= 0) continue
    if (tables || location === 0) gl.bindBuffer(gl.ARRAY_BUFFER, array.buffers[location])
    if (tables) gl.vertexAttribPointer(location, 4, gl.FLOAT, false, 16, start * 4)
    else gl.vertexAttribPointer(location, floats, gl.FLOAT, false, size * 4, (start + location * 4) * 4)
  }
  array.start = start
  array.size = size
  return bytes
}
