import {
  colorByW,
  createShape,
  extrude,
  mergeShapes,
  parseShapes,
  prepareShape,
  rotor,
  sectionOf,
  tesseract,
  torus,
} from 'glome'
import { test } from 'uvu'
import * as assert from 'uvu/assert'
import { content, cornersOfFaces, filled, signedVolume } from '../support/measure-shapes.js'
import { near, randomAngles, refuses, seeded } from '../support/near.js'
import { listSamples, sampleText, withSamples } from '../support/samples.js'
import { star, starArea } from '../support/star-prism.js'

const L = [
  [0, 0],
  [3, 0],
  [3, 1],
  [1, 1],
  [1, 3],
  [0, 3],
]
const SQUARE = [
  [0, 0],
  [1, 0],
  [1, 1],
  [0, 1],
]
const random = seeded(7)

function turned(points) {
  const rotation = rotor.fromAngles(rotor.create(), randomAngles(random))
  return points.map((point) =>
    rotor.apply(
      [],
      rotation,
      [0, 1, 2, 3].map((i) => point[i] ?? 0),
    ),
  )
}

/** One cell from solids given as { positions, faces }, with its faces shuffled in winding. */
function cellOf(solids, place = turned) {
  const positions = []
  const faces = []
  for (const solid of solids) {
    for (const face of solid.faces)
      faces.push((random() > 0 ? face : face.toReversed()).map((i) => i + positions.length))
    positions.push(...solid.positions)
  }
  return createShape({ positions: place(positions), faces, cells: [faces.map((_, i) => i)] })
}

function prism(outline, height, [dx, dy, dz, dw] = [0, 0, 0, 0]) {
  const n = outline.length
  const ring = outline.map((_, i) => i)
  return {
    positions: [0, height].flatMap((z) => outline.map(([x, y]) => [x + dx, y + dy, z + dz, dw])),
    faces: [ring, ring.map((i) => i + n), ...ring.map((i) => [i, (i + 1) % n, ((i + 1) % n) + n, i + n])],
  }
}

test('concave and star faces are filled to their true areas, however they lie', () => {
  const cases = [
    [L, 5],
    [star(5, 2), starArea(5, 2)],
    [star(8, 3), starArea(8, 3)],
    [star(31, 15), starArea(31, 15)],
    [
      [
        [0, 0],
        [2, 2],
        [2, 0],
        [0, 2],
      ],
      2,
    ],
    [
      [
        [0, 0],
        [1, 0],
        [2, 0],
        [2, 1],
        [0, 1],
      ],
      2,
    ],
  ]
  for (const [outline, area] of cases) {
    for (let i = 0; i < 10; i++) {
      const shape = createShape({
        positions: turned(outline),
        faces: [outline.map((_, at) => (at + i) % outline.length)],
      })
      near(filled(shape, 2), area, 1e-5)
      assert.is(shape.counts.edges, outline.length)
    }
  }
})

test('a skew face is fanned from its centroid, and a nearly flat concave one is not', () => {
  const saddle = [
    [1, 0, 1],
    [0, 1, -1],
    [-1, 0, 1],
    [0, -1, -1],
  ]
  near(
    filled(createShape({ positions: saddle, faces: [[0, 1, 2, 3]] }), 2),
    4 * content([[0, 0, 0], saddle[0], saddle[1]]),
  )
  const rounded = turned(L).map((point) => point.map((value) => Number(value.toFixed(3))))
  near(filled(createShape({ positions: rounded, faces: [[0, 1, 2, 3, 4, 5]] }), 2), 5, 0.01)
})

test('convex, concave and star cells are filled to their true volumes', () => {
  near(filled(tesseract(), 3), 8)
  for (let i = 0; i < 8; i++) {
    near(filled(cellOf([prism(L, 2)]), 3), 10, 1e-4)
    near(filled(cellOf([prism(star(5, 2), 2)]), 3), 2 * starArea(5, 2), 1e-4)
    near(filled(cellOf([prism(star(12, 5), 1)]), 3), starArea(12, 5), 1e-4)
  }
})

test('a cell with three decimals is filled to its volume within their error', () => {
  const rounded = (points) => turned(points).map((point) => point.map((value) => Number(value.toFixed(3))))
  for (let i = 0; i < 8; i++) {
    near(filled(cellOf([prism(L, 2)], rounded), 3), 10, 0.05)
    near(filled(cellOf([prism(star(5, 2), 2)], rounded), 3), 2 * starArea(5, 2), 0.03)
  }
})

test('a cell of two solids is their union, in one hyperplane or two', () => {
  const withSecondAt = (offset) => filled(cellOf([prism(SQUARE, 1), prism(SQUARE, 1, offset)]), 3)
  near(withSecondAt([0.5, 0.5, 0.5, 0]), 2 - 1 / 8, 1e-5)
  near(withSecondAt([0.5, 0, 0, 0]), 1.5, 1e-5)
  near(withSecondAt([3, 0, 0, 0]), 2, 1e-5)
  near(withSecondAt([0.5, 0.5, 0.5, 1]), 2, 1e-5)
})

test('a one-sided cell is filled by even and odd: the tetrahemihexahedron is half its octahedron', () => {
  const positions = [
    [1, 0, 0],
    [-1, 0, 0],
    [0, 1, 0],
    [0, -1, 0],
    [0, 0, 1],
    [0, 0, -1],
  ]
  const faces = [
    [0, 2, 4],
    [0, 3, 5],
    [1, 2, 5],
    [1, 3, 4],
    [0, 2, 1, 3],
    [0, 4, 1, 5],
    [2, 4, 3, 5],
  ]
  near(filled(cellOf([{ positions, faces }]), 3), 2 / 3, 1e-5)
  // Where x + y + z = c, the octahedron has a hexagon. The octants that are filled have a triangle of side c sqrt 2
  // and three of side (1 - c) / sqrt 2 in it, or all the rest.
  const cell = cellOf([{ positions, faces }], (points) => points)
  const [c, triangle] = [0.4, (side) => (Math.sqrt(3) / 4) * side ** 2]
  const hexagon = triangle((3 - c) / Math.SQRT2) - 3 * triangle((1 - c) / Math.SQRT2)
  const triangles = triangle(c * Math.SQRT2) + 3 * triangle((1 - c) / Math.SQRT2)
  const areas = [c, -c].map((sum) => filled(sectionOf(cell, [1, 1, 1, 0], sum / Math.sqrt(3)), 2))
  near(areas, [triangles, hexagon - triangles], 1e-5)
})

test('a cell with a hole through it keeps the hole', () => {
  const ring = torus({ segments: 24 })
  const faces = Array.from({ length: ring.counts.faces }, (_, i) => [...ring.faces.items.subarray(i * 4, i * 4 + 4)])
  const positions = Array.from({ length: ring.counts.vertices }, (_, i) => [
    ...ring.positions.subarray(i * 4, i * 4 + 4),
  ])
  near(filled(cellOf([{ positions, faces }]), 3), signedVolume(ring), 1e-4)
})

test('the caps of a fine extruded torus are filled to its volume, each with its own colours', () => {
  const ring = torus({ segments: 40 })
  const shape = colorByW(extrude(ring))
  near(filled(shape, 3), filled(ring, 2) + 2 * signedVolume(ring), 1e-4)
  const { vertices } = shape.fills[3]
  const colorAtW = (w) => shape.colors.subarray(shape.positions.findIndex((each, i) => i % 4 === 3 && each === w) - 3)
  const colors = [-0.5, 0.5].map((w) => colorAtW(w).subarray(0, 4))
  for (let at = 0; at < vertices.length; at += 16)
    near(vertices.subarray(at + 4, at + 8), colors[+(vertices[at + 3] > 0)])
})

test('cells that are congruent, mirrored, or alike only in their vertices each get their own volume', () => {
  const cells = [star(7, 2), star(7, 3), star(7, 2), star(7, 5), star(7, 3)].map((outline) =>
    cellOf([prism(outline, 1)]),
  )
  near(filled(mergeShapes(cells), 3), 3 * starArea(7, 2) + 2 * starArea(7, 3), 1e-5)
})

test('a concave cell of over 100,000 faces is refused', () => {
  // A bipyramid on a ring that winds twice.
  const ring = star(50_001, 2)
  const positions = new Float64Array([...ring.flatMap(([x, y]) => [x, y, 0, 0]), 0, 0, 1, 0, 0, 0, -1, 0])
  const faces = [0, 1].flatMap((pole) => ring.map((_, i) => [ring.length + pole, i, (i + 1) % ring.length]))
  const shape = createShape({ positions, faces, cells: [[...faces.keys()]] })
  refuses(() => filled(shape, 3), 'too-large', /100000 faces/)
})

test('filling waits until it is needed, and a prepared shape survives structured cloning', () => {
  const shape = tesseract()
  assert.not(shape.fills.some(Boolean))
  const copy = structuredClone(prepareShape(shape))
  assert.is(copy.fills[3].owners.length, 48)
  near(filled(copy, 3), 8)
})

test("the tesseract's central section along (1, 1, 1, 1) is a regular octahedron of volume 4/3", () => {
  const section = sectionOf(tesseract(), [1, 1, 1, 1], 0, { flatten: true })
  assert.equal(section.counts, { vertices: 6, edges: 12, faces: 8, cells: 0 })
  near(signedVolume(section), 4 / 3)
  for (const [a, b, c] of cornersOfFaces(section))
    near(
      [
        [a, b],
        [b, c],
        [c, a],
      ].map(content),
      new Array(3).fill(Math.SQRT2),
    )
})

test('a section along a whole cell is that cell from either end, and one that only touches is empty', () => {
  for (const offset of [-0.5, 0, 0.5]) {
    const section = sectionOf(tesseract(), [0, 0, 0, 2], offset)
    assert.equal(section.counts, { vertices: 8, edges: 12, faces: 6, cells: 0 })
    assert.ok(
      cornersOfFaces(section)
        .flat()
        .every((point) => point[3] === offset),
    )
  }
  for (const [normal, offset] of [
    [[1, 1, 1, 1], 1],
    [[1, 1, 1, 0], Math.sqrt(0.75)],
    [[1, 0, 0, 0], 2],
  ]) {
    assert.is(sectionOf(tesseract(), normal, offset).counts.vertices, 0)
  }
  refuses(() => sectionOf(tesseract(), [0, 0, 0, 0], 0), 'invalid-value', /normal/)
})

test("a shape's sections add up to its 4D volume", () => {
  const normal = [random(), random(), random(), random()]
  let sum = 0
  for (let i = 0; i < 200; i++)
    sum += signedVolume(sectionOf(tesseract(), normal, -1 + (i + 0.5) / 100, { flatten: true })) / 100
  near(sum, 1, 1e-4)
})

test('the section of a star or two-part cell has its true area, and a surface gives lines', () => {
  const asGiven = (points) => points
  near(filled(sectionOf(cellOf([prism(star(5, 2), 2)], asGiven), [0, 0, 1, 0], 1), 2), starArea(5, 2), 1e-5)
  near(filled(sectionOf(cellOf([prism(L, 2)], asGiven), [1, 1, 0, 0], 3.5 / Math.SQRT2), 2), 2 * Math.SQRT2, 1e-5)
  const lines = sectionOf(
    createShape({ positions: SQUARE.map((p) => [...p, 0]), faces: [[0, 1, 2, 3]] }),
    [1, 0, 0, 0],
    0.25,
  )
  near(filled(lines, 1), 1)
})

const read = (name) => parseShapes(sampleText(name))[0]

withSamples(test)('every public sample fills with finite vertices', () => {
  for (const name of listSamples().filter((each) => /^(?!5d).*\.off$/.test(each))) {
    const shape = prepareShape(read(name))
    assert.ok(shape.fills[3].vertices.every(Number.isFinite), name)
    assert.is(new Set(shape.fills[3].owners).size, shape.counts.cells, name)
  }
})

withSamples(test)('the great grand stellated 120-cell is 120 great stellated dodecahedra', () => {
  const shape = read('great-grand-stellated-120-cell.off')
  const edge = content(
    [...shape.edges.subarray(0, 2)].map((vertex) => [...shape.positions.subarray(vertex * 4, vertex * 4 + 4)]),
  )
  // Each is an icosahedron of edge a = edge / phi^3 with twenty spikes: 5 (3 + sqrt 5) a^3 / 4 in all.
  const a = edge / ((1 + Math.sqrt(5)) / 2) ** 3
  near(filled(shape, 3) / (120 * 1.25 * (3 + Math.sqrt(5)) * a ** 3), 1, 1e-4)
})

test.run()
