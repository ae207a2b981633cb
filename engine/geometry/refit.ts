// Carries a shape's fills over a change of its vertices. A fill keeps its simplices if each face and solid is still to
// be filled by the same method, and those that were split have only moved affinely.
import { applyMove, movedAffinely } from './affine-move.js'
import { BY_SPLITTING, FROM_CENTROID, faceMethodsOf } from './face-methods.js'
import { remeasureFaces, remeasureSolids } from './remeasure.js'
import type { Shape } from './shape.js'
import { COLOR_AT, NORMAL_AT, type Recipe, type Simplices } from './simplices.js'
import { groupOf } from './split-solids.js'
import { writeVertices } from './write-vertices.js'

/** Returns the recipe to write the vertices by, or null if the simplices are no longer right. */
type Adapter = (before: Shape, after: Shape, recipe: Recipe) => Recipe | null

const adaptFaces: Adapter = (before, after, recipe) => {
  const [old, methods] = [faceMethodsOf(before), faceMethodsOf(after)]
  const { positions } = recipe
  for (let face = 0; face < methods.length; face++) {
    if (methods[face] !== old[face]) return null
    if (positions && methods[face] === BY_SPLITTING && !movedAffinely(after, positions, after.faces, face, 2))
      return null
  }
  return recipe
}

const adaptCells: Adapter = (before, after, recipe) => {
  const { solids } = after
  const { positions } = recipe
  // Solids share vertices only if those have normals.
  if (!solids || !before.solids || (before.normals && !after.normals)) return null
  // A point where faces cross looks for its nearest vertices only if they have something to give it.
  if (positions && !(before.colors || before.normals) && (after.colors || after.normals)) return null
  const [old, methods] = [faceMethodsOf(before), faceMethodsOf(after)]
  for (let face = 0; face < methods.length; face++) {
    if ((methods[face] === FROM_CENTROID) !== (old[face] === FROM_CENTROID)) return null
  }
  for (let solid = 0; solid < solids.methods.length; solid++) {
    if (solids.methods[solid] !== before.solids.methods[solid]) return null
  }
  if (!positions) return recipe
  const points = recipe.points.slice()
  for (let cell = 0, at = 0; cell < after.counts.cells; cell++) {
    for (let solid = solids.firsts[cell]; solid < solids.firsts[cell + 1]; solid++) {
      if (solids.methods[solid] !== BY_SPLITTING) continue
      if (!movedAffinely(after, positions, groupOf(solids, cell, solid)[1], 0, 3)) return null
      for (; points[at + 1] === solid; at += 6) applyMove(points, recipe.points, at + 2)
    }
  }
  return { ...recipe, points }
}

const ADAPTERS = [null, null, adaptFaces, adaptCells]

function refitFill(before: Shape, after: Shape, fill: Simplices | null, dimension: number): Simplices | null {
  if (!fill?.recipe) return null
  const adapt = ADAPTERS[dimension]
  const recipe = adapt ? adapt(before, after, fill.recipe) : fill.recipe
  if (!recipe) return null
  const offsets = [0]
  if (after.colors !== before.colors) offsets.push(COLOR_AT)
  const hasNewNormals = after.normals !== before.normals || after.cornerNormals !== before.cornerNormals
  if (hasNewNormals || (dimension === 3 && !after.normals)) offsets.push(NORMAL_AT)
  // What others know of a fill, such as whether its cells are boxes, goes by the object. So this must be a new one.
  const refitted = { ...fill, vertices: fill.vertices.slice(), bounds: [...after.centre, after.radius] }
  writeVertices(refitted, recipe, after, offsets)
  return refitted
}

/** Gives `after` the fills of `before` that are still right, with the same `indices`. Others are made when needed. */
export function refit(before: Shape, after: Shape): void {
  after.faceMethods = before.faceMethods && remeasureFaces(after, before.faceMethods)
  after.solids = before.solids && remeasureSolids(after, before.solids)
  for (let dimension = 0; dimension < 4; dimension++) {
    after.fills[dimension] = refitFill(before, after, before.fills[dimension], dimension)
  }
}
