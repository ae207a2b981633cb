import * as standardEntry from 'glome'
import * as coreEntry from 'glome/core'
import { drag, key, stepFor } from 'glome/testing'
import { test } from 'uvu'
import * as assert from 'uvu/assert'
import { near, refuses } from '../support/near.js'

const [glome, core] = [{ ...standardEntry }, { ...coreEntry }]
const { addExtension, createMaterial, createWorld, spawn, step, tesseract, toScreen, toWorld } = core
const FEATURES = [
  'trackballControls',
  'orbitControls',
  'flyControls',
  'spin',
  'stereo',
  'lights',
  'sections',
  'translucency',
]
const BACK = { position: [0, 0, 5, 0] }

test('it has all that glome has, with three functions of its own, and the standard features', () => {
  const differing = Object.keys({ ...glome, ...core }).filter((name) => core[name] !== glome[name])
  assert.equal(differing.sort(), ['attachWorld', 'createEngine', 'createWorld', ...FEATURES].sort())
})

test('its world has transforms, meshes and cameras alone, and says where other keys come from', () => {
  const world = createWorld()
  assert.equal(Object.keys(world.components), ['Static', 'Transform3D', 'Transform4D', 'Mesh', 'Camera'])
  refuses(() => spawn(world, { spin: {} }), 'unknown-key', /spin.*use/)
  refuses(() => core.spinSystem(world, 1), 'missing-extension', /Spin/)
  const camera = spawn(world, { transform4D: BACK, camera: { fov: Math.PI / 2 } })
  spawn(world, { mesh: { shape: tesseract() } })
  step(world, 0)
  assert.is(world.frame.stats.drawn, 1)
  near(toScreen(world, camera, [1, 0, 0, 0]).slice(0, 2), [460, 300])
})

test("with every feature it is glome's world, and adding one to glome's changes nothing", () => {
  const use = FEATURES.map((name) => core[name]())
  const describe = (world) => [Object.keys(world.components).sort(), core.listSystems(world)]
  assert.equal(describe(createWorld({ use })), describe(glome.createWorld()))
  assert.equal(describe(glome.createWorld({ use })), describe(glome.createWorld()))
})

test('each control works alone as it does among the others', () => {
  for (const control of ['trackball', 'orbit', 'fly']) {
    const [alone, among] = [createWorld({ use: [core[`${control}Controls`]()] }), glome.createWorld()].map((world) => {
      const camera = spawn(world, { transform4D: BACK, camera: {}, [control]: {} })
      drag(world, [400, 300], [500, 250])
      key(world, 'KeyW', 0.5)
      return toWorld(world, camera, [0, 0, -1, 0])
    })
    assert.equal(alone, among)
    assert.ok(Math.abs(alone[0]) > 0.1, control)
  }
})

test('glideTo works with no control', () => {
  const world = createWorld()
  const camera = spawn(world, { transform4D: BACK, camera: {} })
  core.glideTo(world, camera, { ...core.saveView(world, camera), position: [2, 0, 5, 0] }, 1)
  stepFor(world, 0.5)
  near(toWorld(world, camera, [0, 0, 0, 0]), [1, 0, 5, 0])
})

test('a section or a translucent mesh names the extension that it lacks, and draws once that is added', () => {
  for (const [name, camera, material] of [
    ['sections', { section: true }, {}],
    ['translucency', {}, { opacity: 0.5 }],
  ]) {
    const world = createWorld()
    spawn(world, { transform4D: BACK, camera })
    spawn(world, { mesh: { shape: tesseract(), material: createMaterial(material) } })
    refuses(() => step(world, 0), 'missing-extension', new RegExp(`${name}\\(\\)`))
    step(addExtension(world, core[name]()), 0)
    assert.is(world.frame.stats.drawn, 1)
  }
})

test.run()
