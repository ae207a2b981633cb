// WebGL2 has no base instance, so a draw's place in its stream is part of its vertex array.
import { VERTEX_SIZE } from '../geometry/simplices.js'
import type { Cached } from './cache.js'
import type { Indexed } from './uploads.js'

/** Location 0 is the instance's slot. */
const FIRST_VERTEX_ATTRIBUTE = 1

export interface VertexArray extends Cached {
  object: WebGLVertexArrayObject
  geometry: Indexed | null
  instances: WebGLBuffer | null
  start: number
}

export function createVertexArray(gl: WebGL2RenderingContext): VertexArray {
  const object = gl.createVertexArray()
  return {
    object,
    geometry: null,
    instances: null,
    start: 0,
    used: 0,
    free: () => gl.deleteVertexArray(object),
  }
}

/** Points the bound array at the geometry if that is not what it last drew. */
export function bindGeometry(gl: WebGL2RenderingContext, array: VertexArray, geometry: Indexed): void {
  if (array.geometry === geometry) return
  array.geometry = geometry
  gl.bindBuffer(gl.ELEMENT_ARRAY_BUFFER, geometry.indices)
  gl.bindBuffer(gl.ARRAY_BUFFER, geometry.vertices)
  for (let i = 0; i < VERTEX_SIZE / 4; i++) {
    const location = FIRST_VERTEX_ATTRIBUTE + i
    if (geometry.vertices) {
      gl.enableVertexAttribArray(location)
      gl.vertexAttribPointer(location, 4, gl.FLOAT, false, VERTEX_SIZE * 4, i * 16)
    } else gl.disableVertexAttribArray(location)
  }
}

/** Points the bound array at the instances from `start` on. */
export function bindInstances(
  gl: WebGL2RenderingContext,
  array: VertexArray,
  buffer: WebGLBuffer,
  start: number,
): void {
  if (array.instances === buffer && array.start === start) return
  if (!array.instances) {
    gl.enableVertexAttribArray(0)
    gl.vertexAttribDivisor(0, 1)
  }
  array.instances = buffer
  array.start = start
  gl.bindBuffer(gl.ARRAY_BUFFER, buffer)
  gl.vertexAttribIPointer(0, 1, gl.INT, 4, start * 4)
}
