// Decides which parts of a batch are drawn, by which shader and in which pass.
import { type Draw, Feature, type View } from '../../engine/frame.js'
import type { Stream } from '../../engine/stream.js'
import type { Batch } from '../batch.js'

/** The view whose lists are being filled, and the run of instances that the next draws are for. */
export interface DrawList {
  view: View
  opaque: number
  translucent: number
  instances: Stream
  start: number
  count: number
}

export function drawsEdges({ material, shape }: Batch): boolean {
  return shape.counts.edges > 0 && (material.edges === 'auto' ? shape.counts.faces === 0 : material.edges)
}

export function drawsPoints({ material, shape }: Batch): boolean {
  return material.points === 'auto' ? shape.counts.edges === 0 : material.points
}

function addDraw(list: DrawList, batch: Batch, dimension: number, features: number): Draw {
  const { shape, material, draws } = batch
  const { instances } = list
  if (batch.drawsUsed === draws.length) {
    draws.push({
      shape,
      material,
      materialBlock: 0,
      features,
      dimension,
      capVertices: 0,
      behind: 0,
      instances,
      start: 0,
      count: 0,
    })
  }
  const draw = draws[batch.drawsUsed++]
  draw.materialBlock = batch.materialBlock
  draw.features = features | batch.layout
  draw.dimension = dimension
  draw.capVertices = 0
  draw.behind = 0
  draw.instances = instances
  draw.start = list.start
  draw.count = list.count
  const translucent =
    batch.tinted ||
    (features & Feature.FADED && (material.opacity < 1 || (shape.translucent && !(features & Feature.EDGE_COLOR)))) ||
    (features & Feature.EDGE_COLOR && material.edgeColor?.length === 4 && material.edgeColor[3] < 1)
  if (translucent) list.view.translucent[list.translucent++] = draw
  else list.view.opaque[list.opaque++] = draw
  return draw
}

export function addDraws(list: DrawList, batch: Batch): void {
  const { shape, material } = batch
  const faces = material.faces && shape.counts.faces > 0
  const edges = drawsEdges(batch) && material.edgeWidth > 0
  const points = drawsPoints(batch) && material.pointSize > 0
  // Written so that an opacity of NaN draws nothing.
  const shown = material.opacity > 0
  if (faces && shown) {
    const smooth = shape.is3D && (shape.normals !== null || shape.cornerNormals !== null)
    const lighting = material.lit ? Feature.LIT | (smooth ? Feature.SMOOTH : 0) : 0
    const draw = addDraw(list, batch, 2, Feature.FADED | lighting)
    draw.behind = Math.ceil(Math.max(edges ? material.edgeWidth : 0, points ? material.pointSize : 0))
  }
  if (!faces && !shown) return
  const stroke = (faces ? 0 : Feature.FADED) | (material.edgeColor ? Feature.EDGE_COLOR : 0)
  // Enough corners to look round at that size. Nobody can see that the ends of a thin edge are square.
  if (edges) {
    const width = material.edgeWidth
    addDraw(list, batch, 1, stroke | Feature.EDGES).capVertices =
      width <= 2.5 ? 2 : width <= 6 ? 4 : width <= 24 ? 8 : 16
  }
  if (points) {
    const size = material.pointSize
    addDraw(list, batch, 0, stroke | Feature.POINTS).capVertices = size <= 4 ? 4 : size <= 24 ? 8 : 16
  }
}
