// What is drawn at a pixel.
import type { World } from '../../components/core.js'
import { boolean, fields, vectorOf } from '../../engine/check.js'
import { centroid, vertexAt } from '../../engine/geometry/flat.js'
import { listAt } from '../../engine/geometry/index-lists.js'
import * as affine4 from '../../engine/math/affine4.js'
import { normalToward } from '../../engine/math/simplex.js'
import type { Numbers } from '../../engine/math/types.js'
import * as vec4 from '../../engine/math/vec4.js'
import { drawsEdges, drawsPoints, hasFaces } from '../../systems/model-view/draws.js'
import { currentWorldFromLocal } from '../../systems/transform/local-pose.js'
import { checkSide, type Point4, type PoseOptions, viewOf } from '../coordinates.js'
import { type Hit, hitOn } from './hit.js'
import { aimedAt, depthOf, mayCover, movedTo, type PixelRay, pointUnder, rayThrough } from './pixel-ray.js'
import { eachSimplex, grazeAt, hasSolidCells, meshesWhere, type PlacedMesh } from './placed-mesh.js'
import { castAt } from './raycast.js'

export interface PickOptions extends PoseOptions {
  /** Where the eyes share pixels, the one to look from. By default, from between them. */
  eye?: 'left' | 'right'
}

/** CSS pixels by which a thin edge or a point may be missed. */
const REACH = 3

/** Of the cells at a face, the one that lies most behind it: the one that the line of sight enters. */
function cellBehind({ shape, toWorld }: PlacedMesh, { face, point, normal }: Hit): number | null {
  const { cells, faces, positions, counts } = shape
  let best: number | null = null
  let lowest = Infinity
  for (let cell = 0; cell < counts.cells; cell++) {
    const itsFaces = listAt(cells, cell)
    if (!itsFaces.includes(face as number)) continue
    const middle = toWorld(
      centroid(
        [...itsFaces].flatMap((each) => Array.from(listAt(faces, each), (vertex) => vertexAt(positions, vertex))),
      ),
    )
    const height = vec4.dot(normal, vec4.subtract(middle, middle, point))
    if (height < lowest) [best, lowest] = [cell, height]
  }
  return best
}

function meetsSection({ cameraFromWorld: m }: PixelRay, sphere: Float64Array): boolean {
  const normal = [m[3], m[7], m[11], m[15]]
  return Math.abs(vec4.dot(normal, sphere) + m[19]) <= sphere[4] * vec4.length(normal) * 1.0001
}

/** Where an edge or a triangle crosses the camera's w = 0: a point, a segment, or nothing. */
function cutOf({ cameraFromWorld }: PixelRay, corners: Point4[]): Point4[] {
  const heights = corners.map((corner) => affine4.transformPoint([0, 0, 0, 0], cameraFromWorld, corner)[3])
  return corners.flatMap((above, i) =>
    corners.flatMap((below, j) => {
      if (!(heights[i] > 0 && heights[j] <= 0)) return []
      const run = vec4.subtract<Point4>([0, 0, 0, 0], below, above)
      return [vec4.addScaled(run, above, run, heights[i] / (heights[i] - heights[j]))]
    }),
  )
}

/** The hits on a mesh's points (part 0), edges (1) or faces (2), if those are drawn. The nearest comes first. */
function hitsOn(mesh: PlacedMesh, part: number, ray: PixelRay, cut: boolean): Hit[] {
  const { material } = mesh
  const shown = material.opacity > 0 || (part < 2 && hasFaces(mesh))
  if (!shown || ![drawsPoints, drawsEdges, hasFaces][part](mesh)) return []
  const dimension = cut ? part + 1 : part
  const hits: Hit[] = []
  if (dimension === 3) hits.push(...[castAt(mesh, ray.origin, ray.direction, Infinity) ?? []].flat())
  else {
    const reach = Math.max(REACH, (part ? material.edgeWidth : material.pointSize) / 2)
    const backward = vec4.scale([0, 0, 0, 0], ray.direction, -1)
    eachSimplex(mesh, dimension, (whole, owner) => {
      const corners = cut ? cutOf(ray, whole) : whole
      const point = corners.length > 0 && pointUnder(ray, corners, reach)
      if (point) hits.push(hitOn(mesh.eid, dimension, owner, point, normalToward(corners, backward), 0))
    })
  }
  return hits
    .filter((hit) => depthOf(ray, hit.point) < Infinity)
    .sort((a, b) => depthOf(ray, a.point) - depthOf(ray, b.point))
}

/** Whether the mesh's own opaque faces hide a point of it. */
function isHidden(world: World, mesh: PlacedMesh, point: Point4, ray: PixelRay, cut: boolean): boolean {
  const { eid, material, shape } = mesh
  if (material.opacity < 1 || shape.translucent || world.components.Mesh.color[eid * 4 + 3] < 1) return false
  const aimed = aimedAt(ray, point)
  const front = aimed && hitsOn(mesh, 2, aimed, cut)[0]
  if (!front) return false
  const justBefore = vec4.addScaled([0, 0, 0, 0], point, aimed.direction, -10 * grazeAt(point, aimed.origin))
  return depthOf(aimed, front.point) < depthOf(aimed, justBefore)
}

/**
 * The nearest thing that a camera drew at [x, y], in CSS pixels from the canvas's top left, by default as of the last
 * step; or null. The hit has the `vertex` and the `edge` that are drawn there, if any. In split stereo the pixel decides
 * the eye. `'left'` or `'right'` in place of `options` is short for `{ eye }`.
 */
export function pick(
  world: World,
  camera: number,
  pixel: Numbers,
  options: PickOptions | 'left' | 'right' = {},
): Hit | null {
  const view = viewOf(world, camera)
  const at = vectorOf(2)(pixel, 'pixel')
  const { eye, current = false } =
    typeof options === 'object'
      ? fields(options, 'options', { eye: checkSide, current: boolean })
      : { eye: checkSide(options, 'eye') }
  if (!view) return null
  const eyes = eye ? [view[eye]] : view.merge ? [view.centre] : view.eyes
  const drawn = eyes.map((each) => rayThrough(world, view.cameraFromWorld, each, at)).find(Boolean)
  const ray = drawn && current ? movedTo(drawn, currentWorldFromLocal(affine4.create(), world, camera)) : drawn
  if (!ray) return null

  const isCut = (mesh: PlacedMesh): boolean => view.section && mesh.hasSolidCells
  const scope = { layers: world.components.Camera.layers[camera], includeInvisible: false, current }
  const candidates = meshesWhere(
    world,
    scope,
    (sphere, eid) =>
      mayCover(ray, sphere) && (!(view.section && hasSolidCells(world, eid, current)) || meetsSection(ray, sphere)),
  )
  let best: { mesh: PlacedMesh; hit: Hit } | null = null
  for (const mesh of candidates) {
    // Points and edges mostly lie on the faces, so the fullest part that is hit gives the place.
    let hit: Hit | undefined
    for (let part = 2; part >= 0 && !hit; part--) hit = hitsOn(mesh, part, ray, isCut(mesh))[0]
    if (hit && (!best || depthOf(ray, hit.point) < depthOf(ray, best.hit.point))) best = { mesh, hit }
  }
  if (!best) return null

  const { mesh, hit } = best
  const cut = isCut(mesh)
  const seen = (part: number): Hit | undefined =>
    hitsOn(mesh, part, ray, cut).find(({ point }) => !isHidden(world, mesh, point, ray, cut))
  // A section's points are where edges are cut, so it shows no vertex.
  hit.edge ??= seen(cut ? 0 : 1)?.edge ?? null
  if (!cut) hit.vertex ??= seen(0)?.vertex ?? null
  hit.distance = vec4.distance(hit.point, vertexAt(affine4.invert(affine4.create(), ray.cameraFromWorld), 4))
  if (hit.face !== null) hit.cell = cellBehind(mesh, hit)
  return hit
}
