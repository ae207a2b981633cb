import { createWorld as createBitecsWorld } from 'bitecs'
import * as glome from 'glome'
import { test } from 'uvu'
import * as assert from 'uvu/assert'
import { near, refuses } from '../support/near.js'

const { addExtension, addSystem, attachWorld, createWorld, defineComponent, listSystems, spawn, step } = glome

/** Systems that write their names in a log. */
function logging(...names) {
  const log = []
  return [log, ...names.map((name) => Object.defineProperty(() => log.push(name), 'name', { value: name }))]
}

test('the standard schedule has the released order, and can be printed', () => {
  const [, heal] = logging('heal')
  assert.equal(listSystems(createWorld({ use: [{ systems: [{ run: heal }] }] })), [
    'clockSystem',
    'inputSystem',
    'inputSystem: gesturesSystem',
    'trackballSystem',
    'orbitSystem',
    'flySystem',
    'glideSystem',
    'update: heal',
    'spinSystem',
    'transformSystem',
    'cameraSystem',
    'cameraSystem: stereoEyesSystem',
    'modelViewSystem',
    'modelViewSystem: lightSystem',
  ])
})

test('systems run by their stage, or beside the system that they name, in whatever order they are listed', () => {
  const [log, a, b, c, d, e, f] = logging(...'abcdef')
  const systems = [
    { run: f, stage: 'afterFrame' },
    { run: d, after: c },
    { run: b, before: c },
    { run: c },
    { run: e, after: glome.spinSystem },
    { run: a, stage: 'beforeControls' },
  ]
  step(createWorld({ use: [{ systems }] }), 0)
  assert.is(log.join(''), 'abcdef')
})

test('an extension is added once, after those that it requires, however often it is asked for', () => {
  const [log, first, second] = logging('first', 'second')
  const base = { components: [defineComponent('score', { points: 0 })], systems: [{ run: first }] }
  const top = { requires: [base], systems: [{ run: second }] }
  const world = createWorld({ use: [top, base, top] })
  const eid = spawn(world, { score: { points: 3 } })
  assert.is(addExtension(world, top), world)
  addExtension(world, { ...base })
  step(world, 0)
  assert.equal([log, world.components.Score.points[eid]], [['first', 'second'], 3])
})

test('an extension may be added while the world runs, even by a system', () => {
  const [log, late] = logging('late')
  const extension = { components: [defineComponent('late')], systems: [{ run: late }] }
  const world = createWorld()
  addSystem(world, () => spawn(addExtension(world, extension), { late: true }))
  for (let i = 0; i < 3; i++) step(world, 0)
  assert.is(log.length, 2)
})

test('a clash or a missing system is refused by name, and nothing of that extension is added', () => {
  const [, mine, absent] = logging('mine', 'absent')
  const world = createWorld({ use: [{ components: [defineComponent('score')] }] })
  const before = [listSystems(world), Object.keys(world.components)]
  const fine = { components: [defineComponent('fine')], systems: [{ run: mine }] }
  for (const [extension, code, message] of [
    [{ requires: [fine], components: [defineComponent('score')] }, 'name-clash', /Score/],
    [{ requires: [fine], components: [defineComponent('mesh')] }, 'name-clash', /Mesh/],
    [{ requires: [fine], systems: [{ run: mine, after: absent }] }, 'missing-extension', /mine.*absent/],
    [{ requires: [fine], systems: [{ run: mine, stage: 'update', before: mine }] }, 'invalid-value', /just one/],
    [{ requires: [fine], systems: [mine] }, 'invalid-value', /systems\[0\]/],
    [{ requires: [fine], system: [] }, 'unknown-key', /system/],
    [() => fine, 'invalid-value', /call the function/],
    [defineComponent('bare'), 'invalid-value', /components: \[/],
  ]) {
    refuses(() => addExtension(world, extension), code, message)
    assert.equal([listSystems(world), Object.keys(world.components)], before)
  }
})

test("a clash with a component of the user's own bitecs world leaves that world as it was", () => {
  const own = createBitecsWorld({ components: { Score: [] } })
  refuses(() => attachWorld(own, { use: [{ components: [defineComponent('score')] }] }), 'name-clash', /Score/)
  assert.equal([Object.keys(own), Object.keys(own.components)], [['components'], ['Score']])
})

test("the systems of 'fixedUpdate' take turns on one clock, at any frame rate", () => {
  for (const rate of [7, 60, 144]) {
    const [log, force, move] = logging('f', 'm')
    const world = createWorld({ use: [{ systems: [{ run: force, stage: 'fixedUpdate' }] }] })
    // It joins in mid-tick, and must not start a clock of its own.
    step(world, 0.01)
    addSystem(world, move, { after: force })
    for (let i = 0; i < rate; i++) step(world, 1 / rate)
    assert.is(log.join(''), 'fm'.repeat(60), `at ${rate}`)
    near(world.frame.fixedProgress, 0.6)
  }
})

test("the world's fixedStep is the dt of that stage, and a system's own fixedStep keeps its own clock", () => {
  const world = createWorld({ fixedStep: 0.25 })
  const [shared, own] = [[], []]
  const added = addSystem(world, (_, dt) => shared.push(dt), { stage: 'fixedUpdate' })
  addSystem(world, (_, dt) => own.push(dt), { fixedStep: 0.3 })
  step(world, 0.85)
  assert.equal([shared, own], [Array(3).fill(0.25), Array(2).fill(0.3)])
  near(added.progress, 0.4)
  refuses(() => createWorld({ fixedStep: 0 }), 'invalid-value', /fixedStep/)
})

test.run()
