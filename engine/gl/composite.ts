// Puts what was drawn off screen onto the destination.
import type { Variant } from '../chunk.js'
import { type Device, useProgram } from './device.js'
import type { Program } from './link.js'
import { linkComposite } from './programs.js'

/** Kept, since each look-up of a location allocates. */
const topRowOf = new WeakMap<Program, WebGLUniformLocation | null>()

/** No draw has these features. */
const KEY = -1

function useComposite(device: Device, variant: Variant, height: number): boolean {
  const { gl } = device
  const programs = device.programs.of(variant)
  let program = programs.get(KEY)
  if (!program) {
    program = linkComposite(gl, variant)
    programs.set(KEY, program)
  }
  if (!useProgram(device, program)) return false
  if (!topRowOf.has(program)) topRowOf.set(program, gl.getUniformLocation(program.object, 'glome_topRow'))
  const topRow = topRowOf.get(program)
  if (topRow) gl.uniform1i(topRow, height - 1)
  return true
}

/** Draws the textures that are bound from unit 0 on over the viewport, with the blending that is set. */
export function composite(device: Device, variant: Variant, height: number): void {
  const { gl } = device
  if (!useComposite(device, variant, height)) return
  gl.disable(gl.DEPTH_TEST)
  gl.bindVertexArray(device.caches.vertexArrays.use(null).object)
  gl.drawArrays(gl.TRIANGLES, 0, 3)
  device.stats.drawCalls++
}
