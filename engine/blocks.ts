// The uniform blocks that systems fill and shaders read.
import { defineBlock } from './std140.js'

export const MAX_LIGHTS = 32

/** One for each eye. A 4x5 matrix is a mat4 and the vec4 that follows it. */
export const EYE_BLOCK = defineBlock('EyeBlock', 'eye', {
  clipFromWorld: 'mat4',
  clipOffset: 'vec4',
  cameraFromWorld: 'mat4',
  cameraOffset: 'vec4',
  /** In the camera's frame: a point (w = 1), or the direction to an orthographic eye (w = 0). */
  position: 'vec4',
  /** CSS pixels. */
  size: 'vec2',
  focus: 'float',
  wPerspective: 'float',
})

/** One for each camera, in that camera's frame, with linear colours. */
export const LIGHTS_BLOCK = defineBlock('LightsBlock', 'lights', {
  ambient: 'vec3',
  count: 'float',
  /** A point light's position, or the unit direction toward a directional one. */
  places: ['vec4', MAX_LIGHTS],
  /** rgb, and 1 / range for a point light or 0 for a directional one. */
  colors: ['vec4', MAX_LIGHTS],
})

export const MATERIAL_BLOCK = defineBlock('MaterialBlock', 'material', {
  edgeColor: 'vec4',
  opacity: 'float',
  edgeWidth: 'float',
  pointSize: 'float',
})

/** A block's place in this list is its binding point. */
export const BLOCKS = [EYE_BLOCK, LIGHTS_BLOCK, MATERIAL_BLOCK]
