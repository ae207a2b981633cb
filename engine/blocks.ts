// The uniform blocks that systems fill and shaders read.
import { MAX_RAMP_COLORS } from './material.js'
import { defineBlock } from './std140.js'

/** One for each eye. A 4x5 matrix is a mat4 and the vec4 that follows it. */
export const EYE_BLOCK = defineBlock('glome_EyeBlock', 'glome_eye', {
  clipFromWorld: 'mat4',
  clipOffset: 'vec4',
  cameraFromWorld: 'mat4',
  cameraOffset: 'vec4',
  /** In the camera's frame: a point (w = 1), or the direction to an orthographic eye (w = 0). */
  position: 'vec4',
  /** As in the view. With these here, the blocks' version tells of every change to a view. */
  rect: 'vec4',
  background: 'vec4',
  /** The unit direction toward the light of a world that has no other, in the camera's frame. */
  headlight: 'vec4',
  /** CSS pixels. */
  size: 'vec2',
  /** The clip z by which a point comes nearer when it moves one CSS pixel's length, as factors of its clip z and w. */
  depthPerPixel: 'vec2',
  focus: 'float',
  wPerspective: 'float',
  fogNear: 'float',
  fogDepth: 'float',
})

export const MATERIAL_BLOCK = defineBlock('glome_MaterialBlock', 'glome_material', {
  edgeColor: 'vec4',
  /** Linear. */
  emissive: 'vec3',
  opacity: 'float',
  edgeWidth: 'float',
  pointSize: 'float',
  specular: 'float',
  shininess: 'float',
  patternColor: 'vec4',
  ghostColors: ['vec4', 2],
  /** 1 for the frame whose w the ramp reads, in the order of RAMP_SPACES. */
  rampSpace: 'vec3',
  rampStart: 'float',
  rampLength: 'float',
  rampLast: 'float',
  patternSize: 'float',
  ghostOpacity: 'float',
  ghostRange: 'float',
  ramp: ['vec4', MAX_RAMP_COLORS],
})

/** A block's place in this list is its binding point. A material's own uniforms take the next, and chunks the rest. */
export const BLOCKS = [EYE_BLOCK, MATERIAL_BLOCK]
export const UNIFORMS_BINDING = 2
export const FIRST_CHUNK_BINDING = 3
