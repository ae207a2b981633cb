// WebGL2 has no base instance, so a draw's place in its stream is part of its vertex array.
import { instanceSize } from '../frame.js'
import { VERTEX_SIZE } from '../geometry/simplices.js'
import type { Cached } from './cache.js'
import type { Indexed } from './uploads.js'

/** Locations below this one are the instance's. */
const FIRST_VERTEX_ATTRIBUTE = 8

export interface VertexArray extends Cached {
  object: WebGLVertexArrayObject
  geometry: Indexed | null
  instances: WebGLBuffer | null
  start: number
  size: number
}

export function createVertexArray(gl: WebGL2RenderingContext): VertexArray {
  const object = gl.createVertexArray()
  return {
    object,
    geometry: null,
    instances: null,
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

/** Binds the array, and points again only what has moved since it was last drawn. */
export function bindVertexArray(
  gl: WebGL2RenderingContext,
  array: VertexArray,
  geometry: Indexed,
  instances: WebGLBuffer,
  start: number,
  features: number,
): void {
  gl.bindVertexArray(array.object)
  if (array.geometry !== geometry) {
    array.geometry = geometry
    gl.bindBuffer(gl.ELEMENT_ARRAY_BUFFER, geometry.indices)
    gl.bindBuffer(gl.ARRAY_BUFFER, geometry.vertices)
    for (let i = 0; i < VERTEX_SIZE / 4; i++) {
      const location = FIRST_VERTEX_ATTRIBUTE + i
      setEnabled(gl, location, geometry.vertices !== null)
      if (geometry.vertices) gl.vertexAttribPointer(location, 4, gl.FLOAT, false, VERTEX_SIZE * 4, i * 16)
    }
  }
  const size = instanceSize(features)
  if (array.instances === instances && array.start === start && array.size === size) return
  gl.bindBuffer(gl.ARRAY_BUFFER, instances)
  for (let location = 0; location < FIRST_VERTEX_ATTRIBUTE; location++) {
    const floats = Math.min(4, size - location * 4)
    if (array.size !== size) {
      setEnabled(gl, location, floats > 0)
      gl.vertexAttribDivisor(location, 1)
    }
    if (floats > 0) gl.vertexAttribPointer(location, floats, gl.FLOAT, false, size * 4, (start + location * 4) * 4)
  }
  array.instances = instances
  array.start = start
  array.size = size
}
