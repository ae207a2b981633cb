// Makes a shape of each object in an OBJ file, whose indices all point into lists that the objects share.
import { edgesOfFaces } from '../geometry/edges.js'
import type { IndexLists } from '../geometry/index-lists.js'
import { buildShape, type Shape } from '../geometry/shape.js'

/** Where an object starts in each of the file's lists. It ends where the next starts. */
export interface ObjObject {
  name: string
  vertex: number
  face: number
  line: number
  point: number
}

export interface ObjFile {
  /** The last one only marks the end. */
  objects: ObjObject[]
  positions: Float64Array
  colors: Float32Array | null
  uvs: Float64Array
  normals: Float64Array
  faces: IndexLists
  /** For each corner, a row of `uvs` counted from 1, or 0 for none. It stops at the last corner that has one. */
  cornerUvs: Uint32Array
  /** The same for `normals`. */
  cornerNormals: Uint32Array
  lines: Uint32Array
  points: Uint32Array
}

/** An object has the vertices that it uses, and those listed under it that nothing uses, in the file's order. */
export function objShapes(file: ObjFile): Shape[] {
  const { objects } = file
  const total = file.positions.length / 4
  const used = new Uint8Array(total)
  for (const list of [file.faces.items, file.lines, file.points])
    for (let i = 0; i < list.length; i++) used[list[i]] = 1
  const lastOwner = new Int32Array(total).fill(-1)
  const gathered = new Uint32Array(total)
  const localIndex = new Uint32Array(total)
  const shapes: Shape[] = []

  for (let object = 0; object < objects.length - 1; object++) {
    const from = objects[object]
    const to = objects[object + 1]
    const first = file.faces.starts[from.face]
    const end = file.faces.starts[to.face]
    const corners = file.faces.items.subarray(first, end)
    const lines = file.lines.subarray(from.line, to.line)

    let count = 0
    for (let vertex = from.vertex; vertex < to.vertex; vertex++) if (!used[vertex]) gathered[count++] = vertex
    for (const list of [corners, lines, file.points.subarray(from.point, to.point)]) {
      for (let i = 0; i < list.length; i++) {
        if (lastOwner[list[i]] !== object) gathered[count++] = list[i]
        lastOwner[list[i]] = object
      }
    }
    if (count === 0) continue
    const vertices = gathered.subarray(0, count).sort()
    for (let i = 0; i < count; i++) localIndex[vertices[i]] = i

    const positions = pickRows(file.positions, vertices, new Float64Array(count * 4))
    const starts = file.faces.starts.slice(from.face, to.face + 1)
    for (let i = 0; i < starts.length; i++) starts[i] -= first
    const faces = { starts, items: renumber(corners, localIndex) }
    const normalRows = file.cornerNormals.subarray(first, end)
    const cornerNormals = perCorner(file.normals, 3, normalRows, 4, corners.length)
    if (cornerNormals) addFlatNormals(cornerNormals, normalRows, positions, faces)
    shapes.push(
      buildShape({
        name: from.name,
        positions,
        colors: file.colors && pickRows(file.colors, vertices, new Float32Array(count * 4)),
        faces,
        edges: edgesOfFaces(count, faces, renumber(lines, localIndex)),
        cornerUvs: perCorner(file.uvs, 2, file.cornerUvs.subarray(first, end), 2, corners.length),
        cornerNormals,
      }),
    )
  }
  return shapes
}

function renumber(indices: Uint32Array, localIndex: Uint32Array): Uint32Array {
  const out = new Uint32Array(indices.length)
  for (let i = 0; i < out.length; i++) out[i] = localIndex[indices[i]]
  return out
}

function pickRows<T extends Float32Array | Float64Array>(source: T, rows: Uint32Array, out: T): T {
  for (let i = 0; i < out.length; i++) out[i] = source[rows[i >> 2] * 4 + (i & 3)]
  return out
}

/** `stride` numbers for each corner, from rows of `size`. Null if no corner names a row. */
function perCorner(
  values: Float64Array,
  size: number,
  rows: Uint32Array,
  stride: number,
  corners: number,
): Float32Array | null {
  if (!rows.some((row) => row > 0)) return null
  const out = new Float32Array(corners * stride)
  for (let corner = 0; corner < rows.length; corner++) {
    if (rows[corner]) for (let i = 0; i < size; i++) out[corner * stride + i] = values[(rows[corner] - 1) * size + i]
  }
  return out
}

/** Corners that name no normal take their face's, by Newell's method, or they would be left unlit. */
function addFlatNormals(out: Float32Array, rows: Uint32Array, positions: Float64Array, faces: IndexLists): void {
  if (rows.length === faces.items.length && !rows.includes(0)) return
  const { starts, items } = faces
  for (let face = 1; face < starts.length; face++) {
    const normal = [0, 0, 0]
    let a = items[starts[face] - 1] * 4
    for (let corner = starts[face - 1]; corner < starts[face]; corner++) {
      const b = items[corner] * 4
      for (let i = 0; i < 3; i++) {
        const j = (i + 1) % 3
        const k = (i + 2) % 3
        normal[i] += (positions[a + j] - positions[b + j]) * (positions[a + k] + positions[b + k])
      }
      a = b
    }
    const length = Math.hypot(...normal) || 1
    for (let corner = starts[face - 1]; corner < starts[face]; corner++) {
      if (!rows[corner]) for (let i = 0; i < 3; i++) out[corner * 4 + i] = normal[i] / length
    }
  }
}
