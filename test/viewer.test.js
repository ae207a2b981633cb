import fc from 'fast-check'
import { cliffordTorus, formatShapes, parseShapes, polytope, rotor, tesseract, transformShape } from 'glome'
import { test } from 'uvu'
import * as assert from 'uvu/assert'
import { CATALOGUE, titleOf } from '../demos/viewer/catalogue.js'
import { readLink, writeLink } from '../demos/viewer/link.js'
import { DEFAULTS } from '../demos/viewer/settings.js'
import { cellOf } from '../demos/viewer/work/cell.js'
import { openModel } from '../demos/viewer/work/model.js'
import { turnsToFace } from '../demos/viewer/work/orientations.js'
import { styleShape } from '../demos/viewer/work/style-shape.js'
import { writeFile } from '../demos/viewer/work/write-file.js'
import { near } from './support/near.js'

// People keep links, so neither this link nor what it means may ever be edited.
const FROZEN_LINK =
  '#shape=x5o+x3o&file=a%26b.off&view=both&projection=stereographic&strength=0.4&flat=1&slice=-0.25&sweep=1&ghost=1' +
  '&solid=0.5&faces=0&edges=0&points=1&opacity=0&color=kind&shrink=0.3&cell=7&spin=0.1_0_0_-0.2_0_1&paused=1' +
  '&control=fly&stereo=anaglyph&swap=1&squint=2&turn=0_0.12345_0_0_-3_0&from=1_0_2.5_-1&focus=2.5&v=1'
const FROZEN_SETTINGS = {
  ...{ shape: 'x5o x3o', file: 'a&b.off', view: 'both', projection: 'stereographic', strength: 0.4, flat: true },
  ...{ slice: -0.25, sweep: true, ghost: true, solid: 0.5, faces: false, edges: false, points: true, opacity: 0 },
  ...{ color: 'kind', shrink: 0.3, cell: 7, spin: [0.1, 0, 0, -0.2, 0, 1], paused: true, control: 'fly' },
  ...{ stereo: 'anaglyph', swap: true, squint: 2, turn: [0, 0.12345, 0, 0, -3, 0], from: [1, 0, 2.5, -1], focus: 2.5 },
}
const FROZEN_DEFAULTS = {
  ...{ shape: 'x4o3o3o', file: '', view: 'projection', projection: 'perspective', strength: 0.75, flat: false },
  ...{ slice: 0, sweep: false, ghost: false, solid: 1, faces: true, edges: true, points: false, opacity: null },
  ...{ color: 'auto', shrink: 0, cell: null, spin: [0, 0, 0, 0.06, 0.16, 0], paused: false, control: 'trackball' },
  ...{ stereo: 'off', swap: false, squint: 1, turn: [0, 0.35, 0.5, 0, 0, 0], from: [0, 0, 4, 0], focus: 4 },
}
const STYLE = { view: 'both', color: 'auto', shrink: 0, round: false }

test('a version 1 link keeps its meaning, and so do the fields that it leaves out', () => {
  assert.equal(readLink(FROZEN_LINK), { settings: { ...DEFAULTS, ...FROZEN_SETTINGS }, problem: '' })
  assert.equal(readLink('#v=1'), { settings: { ...DEFAULTS, ...FROZEN_DEFAULTS }, problem: '' })
  assert.is(writeLink({ ...DEFAULTS, ...FROZEN_SETTINGS }), FROZEN_LINK)
})

test('a link holds only what differs from the defaults, and no link is no problem', () => {
  assert.is(writeLink({ ...DEFAULTS, view: 'section', turn: [1e-9, 0.35, 0.5, -1e-9, 0, 0] }), '#view=section&v=1')
  for (const empty of ['', '#']) assert.equal(readLink(empty), { settings: DEFAULTS, problem: '' })
})

test('any mix of settings survives a round trip through a URL', () => {
  const mix = fc.subarray(Object.entries(FROZEN_SETTINGS))
  const name = fc.string({ unit: 'grapheme', minLength: 1, maxLength: 10 })
  const turn = fc.array(fc.integer({ min: -600_000, max: 600_000 }), { minLength: 6, maxLength: 6 })
  fc.assert(
    fc.property(mix, name, turn, (entries, file, steps) => {
      const settings = { ...DEFAULTS, ...Object.fromEntries(entries), file, turn: steps.map((n) => n / 1e5) }
      assert.equal(readLink(new URL(writeLink(settings), 'https://example.com/').hash), { settings, problem: '' })
    }),
  )
})

test('a link that is cut short anywhere says so, and keeps the fields that are whole', () => {
  for (let length = 2; length < FROZEN_LINK.length; length++) {
    assert.match(readLink(FROZEN_LINK.slice(0, length)).problem, 'cut short')
  }
  assert.equal(readLink('#view=both&projection=ster').settings, { ...DEFAULTS, view: 'both' })
})

test('a newer link says so, and gives the defaults', () => {
  const { settings, problem } = readLink('#view=both&v=2')
  assert.equal(settings, DEFAULTS)
  assert.match(problem, 'newer')
})

test('a bad field is named and left at its default, and the rest of the link holds', () => {
  const fields = ['slice=2', 'slice=', 'slice=NaN', 'focus=0', 'focus=0x10', 'cell=1.5', 'spin=1_2', 'faces=yes']
  for (const field of [...fields, 'color=red', 'url=a.off', 'constructor=1', `shape=${'x'.repeat(500)}`]) {
    const { settings, problem } = readLink(`#view=both&${field}&v=1`)
    assert.equal(settings, { ...DEFAULTS, view: 'both' })
    assert.match(problem, field.split('=')[0])
  }
  fc.assert(
    fc.property(fc.string(), (text) => assert.equal(Object.keys(readLink(text).settings), Object.keys(DEFAULTS))),
  )
})

test('every shape in the menu opens at radius 1, and a diagram has its name from either end', async () => {
  for (const key of Object.values(CATALOGUE).flatMap(Object.keys)) near((await openModel({ key })).shape.radius, 1)
  assert.is(titleOf('o3o3o5x'), '120-cell')
})

test('a tesseract is 2, √3, √2 and 1 half-edges high when it is vertex-, edge-, face- and cell-first', () => {
  for (const rank of [0, 1, 2, 3]) {
    const [turn, ...others] = turnsToFace(tesseract(), rank)
    const { positions } = transformShape(tesseract(), { rotation: rotor.exp(rotor.create(), turn) })
    const height = Math.sqrt(4 - rank) / 2
    assert.is(positions.filter((value, i) => i % 4 === 3 && Math.abs(value - height) < 1e-9).length, 2 ** rank)
    assert.is(others.length, 0)
  }
  assert.is(turnsToFace(polytope('x4x3o3o'), 3).length, 2)
})

test('a highlighted cell is described by its faces', () => {
  assert.is(cellOf(polytope('120-cell'), 5, STYLE).description, '12 pentagons, 20 vertices')
})

test('a surface with no cells is cut into lines, and says so', () => {
  const { cut, notes } = styleShape(cliffordTorus({ segments: 8 }), false, STYLE)
  assert.ok(cut.outline)
  assert.match(notes[0], 'lines')
})

test('a section is exported at the size of the file, and an empty one is refused', async () => {
  const text = formatShapes(transformShape(tesseract(), { scale: 10, position: [7, 0, 0, 7] }), '4off')
  const model = await openModel({ file: new File([text], 'big.off'), object: null })
  const [cube] = parseShapes(await writeFile(model, 'obj', { normal: [0, 0, 0, 1], offset: 0 }).text())
  assert.equal(cube.counts, { vertices: 8, edges: 12, faces: 6, cells: 0 })
  near(cube.radius, 5 * Math.sqrt(3))
  assert.throws(() => writeFile(model, '4off', { normal: [0, 0, 0, 1], offset: 0.9 }), /empty/)
  assert.throws(() => writeFile(model, 'obj', null), /only 3D/)
})

test.run()
