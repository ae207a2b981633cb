// How the faces and solids of a shape are to be filled after its vertices have moved.
import { cross } from '../math/vec4.js'
import { measureCell } from './cell-solids.js'
import { FROM_CENTROID, FROM_CORNER, faceMethodsOf, measureFaces } from './face-methods.js'
import { FLATNESS } from './flat.js'
import type { Shape } from './shape.js'
import type { Solids } from './simplices.js'

/** A face or solid that is this far from flat, as a part of the shape's radius, is being bent. */
const BENT = FLATNESS / 100

/**
 * While a shape bends, its parts keep passing in and out of being flat, and each pass would cost a new fill. But filling
 * from the centroid is right for a convex part either way. So once one part needs that, all that are bent get it, and
 * they keep it until nothing is bent.
 */
function settle(methods: Int32Array, before: Int32Array, errors: Float64Array, radius: number): void {
  let anyIsBent = false
  let anyNeedsIt = false
  for (let part = 0; part < methods.length; part++) {
    if (errors[part] > BENT * radius) anyIsBent = true
    if (methods[part] === FROM_CENTROID && before[part] === FROM_CORNER) anyNeedsIt = true
  }
  for (let part = 0; anyIsBent && part < methods.length; part++) {
    const getsIt = before[part] === FROM_CENTROID || (anyNeedsIt && errors[part] > BENT * radius)
    if (getsIt && methods[part] === FROM_CORNER) methods[part] = FROM_CENTROID
  }
}

export function remeasureFaces(shape: Shape, before: Int32Array): Int32Array {
  const errors = new Float64Array(before.length)
  const methods = measureFaces(shape, errors)
  settle(methods, before, errors, shape.radius)
  return methods
}

const sides = [0, 1, 2].map(() => new Float64Array(4))
const normal = new Float64Array(4)

/**
 * Does what `measureCell` does, for a tetrahedron that clearly has some volume, and returns whether it was one. Such a
 * cell is always flat and convex, and a smooth shape has thousands.
 */
function measureTetrahedron({ positions, centre }: Shape, solids: Solids, solid: number): boolean {
  const { starts, items } = solids.vertices
  const first = starts[solid]
  if (starts[solid + 1] !== first + 4 || solids.faces.starts[solid + 1] !== solids.faces.starts[solid] + 4) return false
  const apex = items[first] * 4
  let size = 0
  for (let i = 0; i < 3; i++) {
    const side = sides[i]
    const end = items[first + i + 1] * 4
    for (let k = 0; k < 4; k++) side[k] = positions[end + k] - positions[apex + k]
    size += side[0] * side[0] + side[1] * side[1] + side[2] * side[2] + side[3] * side[3]
  }
  cross(normal, sides[0], sides[1], sides[2])
  let squared = 0
  let height = 0
  for (let k = 0; k < 4; k++) {
    squared += normal[k] * normal[k]
    height += normal[k] * (positions[apex + k] - centre[k])
  }
  if (!(squared > 1e-12 * size * size * size && height)) return false
  const scale = Math.sign(height) / Math.sqrt(squared)
  for (let k = 0; k < 4; k++) solids.normals[solid * 4 + k] = normal[k] * scale
  solids.methods[solid] = FROM_CORNER
  return true
}

export function remeasureSolids(shape: Shape, before: Solids): Solids {
  const { firsts, faces } = before
  const count = before.methods.length
  const solids = { ...before, methods: new Int32Array(count), normals: new Float64Array(count * 4) }
  const errors = new Float64Array(count)
  const faceMethods = faceMethodsOf(shape)
  for (let cell = 0; cell < shape.counts.cells; cell++) {
    const first = firsts[cell]
    const wasSimple = firsts[cell + 1] === first + 1 && before.methods[first] === FROM_CORNER
    if (wasSimple && measureTetrahedron(shape, solids, first)) continue
    measureCell(shape, solids, cell, errors)
    for (let solid = first; solid < firsts[cell + 1]; solid++) {
      for (let entry = faces.starts[solid]; entry < faces.starts[solid + 1]; entry++) {
        if (faceMethods[faces.items[entry] >> 1] === FROM_CENTROID) errors[solid] = Infinity
      }
    }
  }
  settle(solids.methods, before.methods, errors, shape.radius)
  return solids
}
