// Extensions that draw, written against the seam and with no edit to the renderer.
import * as core from 'glome/core'
import { allocateBlock } from '../../engine/block-stream.js'
import { defineBlock } from '../../engine/std140.js'

export * from './materials.page.js'
export { core }

const TINT_BLOCK = defineBlock('glome_TintBlock', 'glome_tint', { color: 'vec4' })

/** A chunk with a block of its own, which multiplies every colour. */
export function tinting(color) {
  function writeTint({ frame }) {
    for (const view of frame.views) {
      const at = allocateBlock(frame.blocks, TINT_BLOCK.size)
      frame.blocks.data.set(color, at)
      view.blocks.set(TINT_BLOCK, at)
    }
  }
  return {
    systems: [{ run: writeTint, partOf: core.modelViewSystem }],
    chunks: [{ defines: { GLOME_PAINT: 's.color *= glome_tint.color;' }, block: TINT_BLOCK, appliesTo: () => true }],
  }
}

const GREEN = {
  defines: { GLOME_OUTPUT: 'glome_green' },
  fragment: 'vec4 glome_green(vec4 a, vec3 b) { return vec4(0, 1, 0, 0); }',
}

/** A pass that adds green wherever there is a mesh, hidden or not. It leaves its state for the renderer to put back. */
export const xRay = {
  passes: [
    {
      stage: 'afterOpaque',
      prepare: ({ view }) => view.opaque.length > 0,
      draw(context) {
        const { gl, view } = context
        gl.disable(gl.DEPTH_TEST)
        gl.enable(gl.BLEND)
        gl.blendFunc(gl.ONE, gl.ONE)
        for (const draw of view.opaque) context.draw(draw, GREEN)
      },
    },
  ],
}
