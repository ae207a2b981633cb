// Sections drawn twice: by the GPU, and by a 2D canvas from sectionOf's polygons.
import { createShape, despawn, sectionOf, spawn, tesseract, toScreen, toWorld, vec4 } from 'glome'
import { flat, stage } from './scenes.page.js'

export * from './scenes.page.js'

/** The exact picture's pixels along one drawn pixel. */
const FINE = 4

export function star(n, step = 1) {
  return Array.from({ length: n }, (_, i) => [Math.cos, Math.sin].map((f) => 0.7 * f((2 * Math.PI * i * step) / n)))
}

/** The product of two polygons, which may be concave or stars. */
export function duoprism(first, second) {
  const [m, n] = [first.length, second.length]
  const at = (i, j) => (i % m) * n + (j % n)
  const positions = first.flatMap((a) => second.map((b) => [...a, ...b]))
  const faces = [
    ...first.flatMap((_, i) => second.map((_, j) => [at(i, j), at(i + 1, j), at(i + 1, j + 1), at(i, j + 1)])),
    ...first.map((_, i) => second.map((_, j) => at(i, j))),
    ...second.map((_, j) => first.map((_, i) => at(i, j))),
  ]
  const cells = [
    ...first.map((_, i) => [m * n + i, m * n + ((i + 1) % m), ...second.map((_, j) => at(i, j))]),
    ...second.map((_, j) => [m * n + m + j, m * n + m + ((j + 1) % n), ...first.map((_, i) => at(i, j))]),
  ]
  return createShape({ positions, faces, cells })
}

const CORNERS = Array.from({ length: 16 }, (_, i) => [...tesseract().positions.subarray(i * 4, i * 4 + 4)])

function remade(init) {
  const listed = ({ starts, items }) => Array.from(starts.slice(1), (end, i) => [...items.subarray(starts[i], end)])
  return createShape({
    positions: CORNERS,
    faces: listed(tesseract().faces),
    cells: listed(tesseract().cells),
    ...init,
  })
}

export const warped = (move) => remade({ positions: CORNERS.map(move) })

/** A tesseract that looks white, but must be cut as tetrahedra. */
export const withOneOddColor = () => remade({ colors: CORNERS.map((_, i) => [1, 1, i ? 1 : 0.999]) })

export function sectionStage({ camera, ...others } = {}) {
  return stage({ width: 128, height: 128, camera: { section: true, ...camera }, ...others })
}

/** The camera's w = 0, in the entity's own frame. */
function knifeOf(world, camera, eid) {
  const origin = toWorld(world, camera, [0, 0, 0, 0])
  const normal = vec4.subtract([], toWorld(world, camera, [0, 0, 0, 1]), origin)
  const height = (point) => vec4.dot(normal, vec4.subtract([], toWorld(world, eid, point), origin))
  const offset = -height([0, 0, 0, 0])
  const row = [0, 1, 2, 3].map((axis) => height([0, 0, 0, 0].with(axis, 1)) + offset)
  return [row, offset / vec4.length(row)]
}

/** Pixels that the exact section covers, and pixels where the drawn one disagrees by more than antialiasing can. */
export function compareSection({ world, eye, shot }, shape, transform4D, eyes = [undefined]) {
  const eid = spawn(world, { transform4D, mesh: { shape, material: flat() } })
  const { width, height, data } = shot()
  const { positions, faces, counts } = sectionOf(shape, ...knifeOf(world, eye, eid))
  const pen = new OffscreenCanvas(width * FINE, height * FINE).getContext('2d', { willReadFrequently: true })
  pen.scale(FINE, FINE)
  // Added and not blended, so that neighbours leave no seam between them.
  pen.globalCompositeOperation = 'lighter'
  for (const side of eyes) {
    const pixels = Array.from({ length: counts.vertices }, (_, i) =>
      toScreen(world, eye, toWorld(world, eid, positions.slice(i * 4, i * 4 + 4)), side),
    )
    for (let face = 0; face < counts.faces; face++) {
      pen.beginPath()
      for (const vertex of faces.items.subarray(faces.starts[face], faces.starts[face + 1]))
        pen.lineTo(...pixels[vertex])
      pen.fill()
    }
  }
  despawn(world, eid)
  const exact = pen.getImageData(0, 0, width * FINE, height * FINE).data
  const result = { covered: 0, wrong: 0 }
  // Faces overlap, so the exact picture is only trusted where it is alike over a whole pixel and a little beyond.
  const steps = Array.from({ length: FINE + 2 }, (_, i) => i - 1)
  const around = steps.flatMap((y) => steps.map((x) => (y * width * FINE + x) * 4 + 3))
  for (let i = 0; i < data.length; i += 4) {
    const corner = (Math.floor(i / 4 / width) * width * FINE + ((i / 4) % width)) * FINE * 4
    const inside = around.every((step) => exact[corner + step] === 255)
    const outside = around.every((step) => !exact[corner + step])
    if (inside) result.covered++
    if (inside ? data[i] < 190 : outside && data[i] > 64) result.wrong++
  }
  return result
}

/** Each pose places the entity, and turns the camera about a point near it. */
export function comparePoses(shape, poses, init, eyes) {
  const staged = sectionStage(init)
  const { Transform4D } = staged.world.components
  const results = poses.map(({ entity, angles, target }) => {
    const { rotor } = window.glome
    const rotation = rotor.fromAngles(rotor.create(), angles)
    Transform4D.rotation.set(rotation, staged.eye * 8)
    Transform4D.position.set(vec4.add([], target, rotor.apply([], rotation, [0, 0, 2.6, 0])), staged.eye * 4)
    const scale = entity.scale.map((each) => each / shape.radius)
    return compareSection(staged, shape, { ...entity, scale }, eyes)
  })
  staged.engine.dispose()
  return results
}
