// One camera's picture, as plain data.
import type { Chunk } from './chunk.js'
import type { Draw } from './draw.js'
import { createEye, createLens, type Eye, type Lens, type Rect } from './eye.js'
import { create } from './math/affine4.js'
import type { Block } from './std140.js'
import { createSlotList, type SlotList } from './stream.js'

export interface View {
  camera: number
  cameraFromWorld: Float64Array
  lens: Lens
  rect: Rect
  /** rgba, straight alpha. */
  background: Float32Array
  /** As in the eye block. */
  headlight: Float64Array
  /** The camera's own eye. */
  centre: Eye
  /** Both are the centre eye, unless a headset or an extension has aimed `pair`. */
  left: Eye
  right: Eye
  pair: readonly [Eye, Eye]
  /** The eyes to draw. */
  eyes: Eye[]
  /** If two eyes share their pixels: the chunk of the composite that makes one picture of them. */
  merge: Chunk | null
  /** It is drawn into a headset's framebuffer, which has depth and antialiasing of its own. */
  inHeadset: boolean
  /** Where each chunk's block starts in `frame.blocks`. */
  blocks: Map<Block, number>
  section: boolean
  foggy: boolean
  /** The slots of the moving entities that this camera sees, shared by its eyes. */
  instances: SlotList
  opaque: Draw[]
  translucent: Draw[]
}

export function createView(): View {
  const centre = createEye()
  const cameraFromWorld = create()
  return {
    camera: 0,
    cameraFromWorld,
    lens: createLens(cameraFromWorld),
    rect: new Float64Array(4),
    background: new Float32Array(4),
    headlight: new Float64Array(4),
    centre,
    left: centre,
    right: centre,
    pair: [createEye(), createEye()],
    eyes: [],
    merge: null,
    inHeadset: false,
    blocks: new Map(),
    section: false,
    foggy: false,
    instances: createSlotList(),
    opaque: [],
    translucent: [],
  }
}
