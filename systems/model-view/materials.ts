import { MATERIAL_BLOCK } from '../../engine/blocks.js'
import type { Material } from '../../engine/material.js'
import { allocateBlock, type BlockStream } from '../../engine/stream.js'

/** Returns where the block starts. Materials have no dirty flag, so this runs in every step. */
export function writeMaterialBlock(blocks: BlockStream, material: Material): number {
  const at = allocateBlock(blocks, MATERIAL_BLOCK.size)
  const { data } = blocks
  const { offsets } = MATERIAL_BLOCK
  data[at + offsets.edgeColor + 3] = 1
  if (material.edgeColor) data.set(material.edgeColor, at + offsets.edgeColor)
  data[at + offsets.opacity] = material.opacity
  data[at + offsets.edgeWidth] = material.edgeWidth
  data[at + offsets.pointSize] = material.pointSize
  return at
}
