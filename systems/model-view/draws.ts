// Decides which parts of a batch are drawn, by which shader and in which pass.
import { Feature, type Run, type View } from '../../engine/frame.js'
import { Kind } from '../placement.js'
import type { Batch } from './batches.js'

/** The view whose lists are being filled, and the run of instances that the next draws are for. */
export interface DrawList extends Run {
  view: View
  opaque: number
  translucent: number
  /** The near plane may cut into one of them. */
  clipped: boolean
}

export function drawsEdges({ material, shape }: Pick<Batch, 'material' | 'shape'>): boolean {
  const wanted = material.edges === 'auto' ? shape.counts.faces === 0 : material.edges
  return wanted && shape.counts.edges > 0 && material.edgeWidth > 0
}

export function drawsPoints({ material, shape }: Pick<Batch, 'material' | 'shape'>): boolean {
  return (material.points === 'auto' ? shape.counts.edges === 0 : material.points) && material.pointSize > 0
}

/** `mesh.wPerspective` has made a 3D object of the shape, which is then scenery like any other. */
export function isCut(view: View, batch: Batch): boolean {
  return view.section && batch.shape.counts.cells > 0 && !(batch.layout & Feature.PROJECTIVE)
}

function isTranslucent({ material, shape, tinted }: Batch, features: number): boolean {
  if (tinted || features & (Feature.GHOST | Feature.OWN_ALPHA)) return true
  if (features & Feature.FADED && material.opacity < 1) return true
  if (features & Feature.EDGE_COLOR) return material.edgeColor?.length === 4 && material.edgeColor[3] < 1
  return (features & Feature.FADED) !== 0 && shape.translucent
}

/** Enough corners to look round at that size. Nobody can see that the ends of a thin edge are square. */
function capVerticesFor({ material }: Batch, features: number): number {
  if (!(features & (Feature.EDGES | Feature.POINTS))) return features & Feature.CUT ? 2 : 0
  const width = features & Feature.EDGES ? material.edgeWidth : material.pointSize
  return width <= 2.5 && features & Feature.EDGES ? 2 : width <= 4 ? 4 : width <= 24 ? 8 : 16
}

function addDraw(list: DrawList, batch: Batch, features: number, behind: number): void {
  const { shape, material, packed, draws } = batch
  const { view, instances, tables, start, count } = list
  if (batch.drawsUsed === draws.length) {
    draws.push({
      shape,
      material,
      materialBlock: 0,
      shader: null,
      shaderBlock: 0,
      features,
      dimension: 0,
      capVertices: 0,
      behind,
      fromOutside: false,
      instances,
      tables,
      start,
      count,
    })
  }
  const draw = draws[batch.drawsUsed++]
  draw.materialBlock = packed.block
  draw.shader = features & Feature.CUSTOM ? packed.shader : null
  draw.shaderBlock = packed.shaderBlock
  draw.features = features | batch.layout | (view.foggy ? Feature.FOG : 0)
  // A cut takes one dimension away: cells give faces, faces give edges, and edges give points.
  draw.dimension = (features & Feature.POINTS ? 0 : features & Feature.EDGES ? 1 : 2) + (features & Feature.CUT ? 1 : 0)
  draw.capVertices = capVerticesFor(batch, features)
  draw.behind = behind
  draw.instances = instances
  draw.tables = tables
  draw.start = start
  draw.count = count
  const translucent = isTranslucent(batch, features)
  // A texture or a surface function may cut holes, which show the inside.
  const whole = !translucent && !(features & (Feature.TEXTURE | Feature.CUSTOM)) && draw.capVertices === 0
  draw.fromOutside = whole && !(batch.anyKind & (Kind.WIDE | Kind.MIRRORED)) && !list.clipped && view.eyes.length === 1
  if (translucent) view.translucent[list.translucent++] = draw
  else view.opaque[list.opaque++] = draw
}

function faceFeatures({ shape, material, packed }: Batch, cut: boolean): number {
  let features: number = Feature.FADED
  if (material.lit) features |= material.specular > 0 || packed.shader ? Feature.LIT | Feature.SHINY : Feature.LIT
  // A projected 4D face has no one normal of its own, so it is shaded by that of its projection.
  const hasNormals = cut || (shape.is3D && (shape.normals !== null || shape.cornerNormals !== null))
  if (hasNormals && (material.lit || packed.shader)) features |= Feature.SMOOTH
  if (material.texture && shape.cornerUvs && !cut) features |= Feature.TEXTURE
  if (packed.shader) features |= Feature.CUSTOM
  if (material.translucent && features & (Feature.TEXTURE | Feature.CUSTOM)) features |= Feature.OWN_ALPHA
  if (material.patternSize) features |= Feature.PATTERN
  return features
}

export function addDraws(list: DrawList, batch: Batch): void {
  const { shape, material } = batch
  if (batch.packed.block < 0) return
  const cut = isCut(list.view, batch)
  const faces = material.faces && shape.counts.faces > 0
  const edges = drawsEdges(batch)
  const points = drawsPoints(batch)
  const behind = Math.ceil(Math.max(edges ? material.edgeWidth : 0, points ? material.pointSize : 0)) | 0
  // Written so that an opacity of NaN draws nothing.
  const shown = material.opacity > 0
  const shared = cut ? Feature.CUT : 0
  const ramp = material.ramp ? Feature.RAMP : 0
  const stroke = shared | (faces ? 0 : Feature.FADED) | (material.edgeColor ? Feature.EDGE_COLOR : ramp)
  if (faces && shown) addDraw(list, batch, shared | ramp | faceFeatures(batch, cut), behind)
  if (edges && (faces || shown)) addDraw(list, batch, stroke | Feature.EDGES, 0)
  if (points && (faces || shown)) addDraw(list, batch, stroke | Feature.POINTS, 0)
  if (!cut || !(material.ghostOpacity > 0)) return
  // A prism's projection lies right on its section, which must win.
  if (faces) addDraw(list, batch, Feature.GHOST, behind + 1)
  if (edges || !faces) addDraw(list, batch, Feature.GHOST | Feature.EDGES, 0)
}
