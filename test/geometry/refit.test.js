import * as glome from 'glome'
import { test } from 'uvu'
import * as assert from 'uvu/assert'
import { boxesOf } from '../../engine/geometry/boxes.js'
import { simplicesOf } from '../../engine/geometry/fill.js'
import { filled } from '../support/measure-shapes.js'
import { near, refuses } from '../support/near.js'
import { prismOn, star, starArea } from '../support/star-prism.js'

const { createShape, extrude, prepareShape, tesseract, updateShape } = glome

const rowsOf = ({ positions, counts }) =>
  Array.from({ length: counts.vertices }, (_, i) => [...positions.subarray(i * 4, i * 4 + 4)])
const indicesOf = (shape) => [1, 2, 3].map((dimension) => simplicesOf(shape, dimension).indices)

/** Returns whether the edges, the faces and the cells each kept their simplices. */
function keeps(shape, changes) {
  const before = indicesOf(shape)
  updateShape(shape, changes)
  return indicesOf(shape).map((indices, i) => indices === before[i])
}
const ALL = [true, true, true]

/** The same shape, never filled or updated. */
function freshCopy(shape) {
  const { positions, edges, faces, cells, colors, normals, faceColors, cellColors, cornerNormals, cornerUvs } = shape
  return createShape({
    positions,
    edges,
    faces,
    cells,
    colors,
    normals,
    faceColors,
    cellColors,
    cornerNormals,
    cornerUvs,
  })
}

/** Every attribute at every corner of every simplex. */
function cornersOf(shape, dimension) {
  const { vertices, indices } = simplicesOf(shape, dimension)
  return [...indices].flatMap((vertex) => [...vertices.subarray(vertex * 16, vertex * 16 + 16)])
}

function assertEqualsFresh(shape) {
  const fresh = freshCopy(shape)
  for (const dimension of [0, 1, 2, 3]) {
    near(cornersOf(shape, dimension), cornersOf(fresh, dimension), 1e-6, `dimension ${dimension}`)
    assert.equal(simplicesOf(shape, dimension).bounds, simplicesOf(fresh, dimension).bounds)
  }
}

const wave = (rows, phase) => rows.map((row) => row.map((value) => value * (1 + 0.1 * Math.sin(5 * row[0] + phase))))
const shear = (rows) => rows.map(([x, y, z, w]) => [2 * x + y + 1, y - w, 3 * z, w])

test('a wave through tetrahedra keeps the simplices, and moves their vertices, normals and bounds', () => {
  for (const shape of [glome.hypersphere({ segments: 10 }), glome.colorByCell(glome.polytope('16-cell'))]) {
    const rest = rowsOf(shape)
    simplicesOf(shape, 0)
    for (const phase of [0, 1]) assert.equal(keeps(shape, { positions: wave(rest, phase) }), ALL)
    assertEqualsFresh(shape)
  }
})

test('a shape from a worker keeps its simplices too, and the original stays as it was', () => {
  const original = prepareShape(extrude(prismOn(star(5, 2))))
  for (const copy of [structuredClone(original), { ...original }]) {
    assert.equal(keeps(copy, { positions: rowsOf(copy).map((row) => row.map((value) => 2 * value)) }), ALL)
    near(filled(copy, 3), 8 * filled(freshCopy(original), 3), 1e-3)
  }
  assertEqualsFresh(original)
})

test('colours and normals can be given, changed and taken away', () => {
  const makers = [
    () => glome.colorByCell(tesseract()),
    () => glome.spherinder({ segments: 6 }),
    () => glome.cylinder({ segments: 5 }),
    () => extrude(prismOn(star(5, 2))),
  ]
  for (const make of makers) {
    const shape = prepareShape(make())
    const rows = (phase) => rowsOf(shape).map((row) => row.map((value) => Math.sin(value + phase) ** 2))
    for (const key of ['colors', 'normals']) {
      updateShape(shape, { [key]: rows(0) })
      assertEqualsFresh(shape)
      assert.equal(keeps(shape, { [key]: rows(1) }), ALL)
      assertEqualsFresh(shape)
      updateShape(shape, { [key]: null })
      assertEqualsFresh(shape)
    }
  }
})

test('a cloth and a bending polytope settle on one set of simplices, and get back the plain ones when flat', () => {
  const ripple = (rows, phase) => rows.map(([x, , z]) => [x, 0.1 * Math.sin(9 * x + phase) * Math.cos(7 * z), z])
  for (const [shape, move] of [
    [glome.plane({ segments: 12 }), ripple],
    [glome.polytope('x5o x4o'), wave],
  ]) {
    const rest = rowsOf(prepareShape(shape))
    for (const phase of [0.1, 0.5]) updateShape(shape, { positions: move(rest, phase) })
    for (const phase of [1, 2, 3]) {
      assert.equal(keeps(shape, { positions: move(rest, phase) }), ALL)
      for (const dimension of [2, 3]) near(filled(shape, dimension), filled(freshCopy(shape), dimension), 2e-3)
    }
    updateShape(shape, { positions: rest })
    assertEqualsFresh(shape)
  }
})

test('stars and holes keep their simplices under an affine map, even one that mirrors', () => {
  for (const shape of [extrude(prismOn(star(7, 3))), extrude(glome.torus({ segments: 8 }))]) {
    const rest = rowsOf(shape)
    for (const positions of [shear(rest), rest.map(([x, y, z, w]) => [-x, w, z, y])]) {
      assert.equal(keeps(shape, { positions }), ALL)
      for (const dimension of [2, 3]) near(filled(shape, dimension), filled(freshCopy(shape), dimension), 1e-4)
    }
  }
})

test('a ring that bends in its own hyperplane keeps its hole, and its volume under a shear that varies', () => {
  const shape = prepareShape(extrude(glome.torus({ segments: 32 })))
  const rest = rowsOf(shape)
  const caps = () => {
    const { owners } = simplicesOf(shape, 3)
    return filled(shape, 3, owners.indexOf(shape.counts.cells - 2))
  }
  const volume = caps()
  for (const phase of [0.4, 0.8, 1.2]) {
    updateShape(shape, { positions: rest.map(([x, y, z, w]) => [x, y + 0.1 * Math.sin(3 * x + phase), z, w]) })
    near(caps() / volume, 1, 5e-3)
  }
})

/** One cell: a prism of height 1 on an outline. */
function prismCell(outline) {
  const { positions, faces, counts } = prismOn(outline)
  return createShape({ positions, faces, cells: [[...new Array(counts.faces).keys()]] })
}

test('a face or a cell that turns concave, into a star, or concave in another way is filled to its new size', () => {
  const house = (roof) => [0, 0, 2, 0, 2, 2, 1, roof, 0, 2].flatMap((x, i, all) => (i % 2 ? [] : [[x, all[i + 1]]]))
  const shape = prepareShape(prismCell(house(3)))
  for (const [outline, area] of [
    [house(1), 3],
    [house(0.5), 2.5],
    [house(-1), 2 - 1 / 3],
    [star(5, 1), starArea(5, 1)],
    [star(5, 2), starArea(5, 2)],
    [house(3), 5],
  ]) {
    assert.equal(keeps(shape, { positions: prismOn(outline).positions }).slice(0, 2), [true, false])
    near(filled(shape, 3), area, 1e-5)
    near(
      filled(shape, 2),
      2 * area +
        outline.reduce((sum, [x, y], i) => sum + Math.hypot(x - outline.at(i - 1)[0], y - outline.at(i - 1)[1]), 0),
      1e-5,
    )
  }
})

test('a cell of triangles that comes to wind twice round its axis is not filled twice', () => {
  const bipyramid = (step) => [[0, 0, 1], [0, 0, -1], ...star(5, step).map(([x, y]) => [x, y, 0])]
  const faces = [0, 1].flatMap((pole) => [0, 1, 2, 3, 4].map((i) => [pole, 2 + i, 2 + ((i + 1) % 5)]))
  const shape = prepareShape(createShape({ positions: bipyramid(1), faces, cells: [[...faces.keys()]] }))
  updateShape(shape, { positions: bipyramid(2) })
  near(filled(shape, 3), (2 * starArea(5, 2)) / 3, 1e-5)
})

test('solids of one cell that move into each other are filled as their union', () => {
  const pair = (offset) => glome.mergeShapes([glome.box(), glome.transformShape(glome.box(), { position: offset })])
  const { positions, faces } = pair([0.5, 0, 0, 1])
  const shape = createShape({ positions, faces, cells: [[...new Array(12).keys()]] })
  near(filled(shape, 3), 2)
  for (const x of [0.5, 0.25]) {
    updateShape(shape, { positions: pair([x, 0, 0, 0]).positions })
    near(filled(shape, 3), 1 + x, 1e-5)
  }
})

test('a shape that starts as a point or flat opens up, and one turned inside out faces outward', () => {
  for (const shape of [tesseract(), glome.polytope('5-cell')]) {
    const rest = rowsOf(shape)
    for (const scale of [
      [0, 0, 0, 0],
      [1, 1, 1, 1],
      [1, 1, 0, 0],
      [1, 1, 1, 1],
      [-1, 1, 1, 1],
    ]) {
      updateShape(shape, { positions: rest.map((row) => row.map((value, i) => value * scale[i])) })
      assertEqualsFresh(shape)
    }
  }
})

test('a star that starts paper thin is filled to its volume once it has grown', () => {
  const { positions } = prismOn(star(5, 2))
  for (const axis of [0, 2]) {
    const shape = prismCell(star(5, 2))
    updateShape(shape, { positions: positions.map((value, i) => (i % 4 === axis ? value * 1e-8 : value)) })
    updateShape(prepareShape(shape), { positions })
    near(filled(shape, 3), starArea(5, 2), 1e-5)
    near(filled(shape, 2), filled(prismOn(star(5, 2)), 2), 1e-5)
  }
})

test('cells are cut as boxes only while they are boxes', () => {
  const shape = tesseract()
  const rest = rowsOf(shape)
  const tapered = rest.map(([x, y, z, w]) => [x * (1 + w), y * (1 + w), z * (1 + w), w])
  const areBoxes = [
    rest,
    shear(rest),
    tapered,
    wave(
      rest.map(([x, y, z, w]) => [x + y * z, y, z, w]),
      1,
    ),
    rest,
  ].map((positions) => {
    updateShape(shape, { positions })
    return boxesOf(shape) !== null
  })
  assert.equal(areBoxes, [true, true, false, false, true])
})

test('bad rows are refused by their number, and leave the shape as it was', () => {
  const shape = prepareShape(tesseract())
  const withRow = (row) => rowsOf(shape).with(3, row)
  for (const row of [[0, 0], [0, 0, 0, 0, 0], [0, '1', 0], [0, Infinity, 0], null]) {
    refuses(() => updateShape(shape, { positions: withRow(row) }), 'invalid-value', /positions\[3\]/)
  }
  refuses(
    () => updateShape(shape, { normals: new Float32Array(64).fill(Number.NaN, 9) }),
    'invalid-value',
    /normals\[2\]/,
  )
  refuses(() => updateShape(shape, { colors: new Float32Array(64).fill(1.5, 4) }), 'invalid-value', /colors\[1\]/)
  assert.is(shape.version, 0)
})

test.run()
