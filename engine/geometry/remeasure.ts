// How the faces and solids of a shape are to be filled after its vertices have moved.
import { cross } from '../math/vec4.js'
import { measureCell } from './cell-solids.js'
import { FROM_CENTROID, FROM_CORNER, faceMethodsOf, methodOfFace } from './face-methods.js'
import { FLATNESS } from './flat.js'
import type { Shape } from './shape.js'
import type { Solids } from './simplices.js'

/** A face or solid that is this far from flat, as a part of the shape's radius, is being bent. */
const BENT = FLATNESS / 100

/**
 * While a shape bends, its parts keep passing in and out of being flat, and each pass would cost a new fill. But
 * filling from the centroid is right for a convex part either way. So once one part needs that, all that are bent get
 * it, and they keep it until nothing is bent.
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

/**
 * Whether a face is a quadrilateral that is clearly convex, as most of a cloth's or a grid's are. If so, `errors` is
 * given the distance between its diagonals, which is at least half of what `methodOfFace` would give it.
 */
function measureQuad({ positions, faces }: Shape, face: number, errors: Float64Array): boolean {
  const first = faces.starts[face]
  if (faces.starts[face + 1] !== first + 4) return false
  const a = faces.items[first] * 4
  const b = faces.items[first + 1] * 4
  const c = faces.items[first + 2] * 4
  const d = faces.items[first + 3] * 4
  // The dot products of the diagonals, u and v, and of m, which joins their middles.
  let uu = 0
  let uv = 0
  let vv = 0
  let um = 0
  let vm = 0
  let mm = 0
  for (let k = 0; k < 4; k++) {
    const u = positions[c + k] - positions[a + k]
    const v = positions[d + k] - positions[b + k]
    const m = positions[a + k] - positions[b + k] + (u - v) / 2
    uu += u * u
    uv += u * v
    vv += v * v
    um += u * m
    vm += v * m
    mm += m * m
  }
  // Each diagonal passes nearest to the other this far from its own middle, as a part of its length.
  const determinant = uu * vv - uv * uv
  const alongU = (um * vv - vm * uv) / determinant
  const alongV = (vm * uu - um * uv) / determinant
  if (!(determinant > 1e-6 * uu * vv && Math.abs(alongU) + Math.abs(alongV) < 0.4)) return false
  errors[face] = Math.sqrt(Math.max(0, mm - alongU * um - alongV * vm))
  return true
}

export function remeasureFaces(shape: Shape, before: Int32Array): Int32Array {
  const errors = new Float64Array(before.length)
  const methods = new Int32Array(before.length)
  const { radius } = shape
  for (let face = 0; face < methods.length; face++) {
    const isConvex = measureQuad(shape, face, errors)
    if (isConvex && before[face] === FROM_CENTROID && errors[face] > BENT * radius) methods[face] = FROM_CENTROID
    else if (isConvex && 2 * errors[face] < FLATNESS * radius) methods[face] = FROM_CORNER
    else methods[face] = methodOfFace(shape, face, errors)
  }
  settle(methods, before, errors, radius)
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
