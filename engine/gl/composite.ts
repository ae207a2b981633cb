// Puts what was drawn off screen onto the destination.
import type { Variant } from '../chunk.js'
import { type Device, useProgram } from './device.js'
import { linkComposite } from './programs.js'

/** Kept, since each look-up of a location allocates. */
const topRowOf = new WeakMap<WebGLProgram, WebGLUniformLocation | null>()

/** No draw has these features. */
const KEY = -1

export function composite(device: Device, variant: Variant, height: number): void {
  const { gl } = device
  const programs = device.programs.of(variant)
  let program = programs.get(KEY)
  if (!program) {
    program = linkComposite(gl, variant)
    programs.set(KEY, program)
  }
  if (!useProgram(device, program)) return
  if (!topRowOf.has(program)) topRowOf.set(program, gl.getUniformLocation(program, 'glome_topRow'))
  const topRow = topRowOf.get(program)
  if (topRow) gl.uniform1i(topRow, height - 1)
  gl.disable(gl.DEPTH_TEST)
  gl.enable(gl.BLEND)
  gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA)
  gl.bindVertexArray(device.caches.vertexArrays.use(null).object)
  gl.drawArrays(gl.TRIANGLES, 0, 3)
  device.stats.drawCalls++
}
