import {
  addComponent,
  addEntity,
  getAllEntities,
  hasComponent,
  query,
  removeComponent,
  removeEntity,
  set,
  setComponent,
} from 'bitecs'
import { createWorld, defineComponent, despawn, field, spawn, step, toWorld } from 'glome'
import { test } from 'uvu'
import * as assert from 'uvu/assert'
import { cell, refuses } from '../support/near.js'

const worldWith = (...components) => createWorld({ capacity: 64, use: [{ components }] })
const health = defineComponent('health', { points: 100, tint: [1, 0, 0], alive: true, title: 'none' })
const valuesOf = ({ Health }, eid) => [
  Health.points[eid],
  cell(Health.tint, eid, 3),
  Health.alive[eid],
  Health.title[eid],
]

test('each default sets its kind of column, and spawn fills what it is not given', () => {
  const world = worldWith(health)
  const { Health } = world.components
  const kinds = Object.values(Health).map((column) => column.constructor)
  assert.equal(kinds, [Float64Array, Float64Array, Uint8Array, Array])
  assert.equal(valuesOf(world.components, spawn(world, { health: {} })), [100, [1, 0, 0], 1, 'none'])
  const given = { points: 5, tint: [0, 1, 2], alive: false, title: 'ogre' }
  assert.equal(valuesOf(world.components, spawn(world, { health: given })), [5, [0, 1, 2], 0, 'ogre'])
})

test('plain bitecs calls give defaults, check values, and leave nothing to the next holder of an id', () => {
  const world = worldWith(health)
  const { Health } = world.components
  const eid = addEntity(world)
  refuses(() => addComponent(world, eid, set(Health, { points: 'many' })), 'invalid-value', /health.points/)
  assert.not(hasComponent(world, eid, Health))
  addComponent(world, eid, set(Health, { title: 'ogre' }))
  setComponent(world, eid, Health, { points: 7 })
  refuses(() => setComponent(world, eid, Health, { points: 1, tint: [1] }), 'invalid-value', /health.tint/)
  assert.equal(valuesOf(world.components, eid), [7, [1, 0, 0], 1, 'ogre'])
  removeEntity(world, eid)
  assert.is(addEntity(world), eid)
  addComponent(world, eid, Health)
  assert.equal(valuesOf(world.components, eid), [100, [1, 0, 0], 1, 'none'])
})

test('a bad value or key in spawn is refused by name, and adds no entity', () => {
  const world = worldWith(health)
  for (const [init, code, message] of [
    [{ health: { points: Number.NaN } }, 'invalid-value', /health.points/],
    [{ health: { alive: 1 } }, 'invalid-value', /health.alive/],
    [{ health: { title: 3 } }, 'invalid-value', /health.title/],
    [{ health: 5 }, 'invalid-value', /health/],
    [{ health: { pionts: 1 } }, 'unknown-key', /pionts.*points/],
    [{ armour: {} }, 'unknown-key', /armour.*health.*use/],
  ]) {
    refuses(() => spawn(world, init), code, message)
  }
  assert.is(getAllEntities(world).length, 0)
})

test('worlds that share a definition share no columns', () => {
  const [a, b] = [worldWith(health), worldWith(health)]
  const eid = spawn(a, { health: { points: 1 } })
  assert.is(spawn(b, { health: { points: 2 } }), eid)
  assert.equal([a.components.Health.points[eid], b.components.Health.points[eid]], [1, 2])
})

test('a key gives a Transform4D only if its definition asks', () => {
  const world = worldWith(health, defineComponent('marker', {}, { needsTransform: true }))
  const { Transform4D } = world.components
  const inits = [{ health: {} }, { marker: true }, { marker: false }, { marker: {}, transform3D: {} }]
  assert.equal(
    inits.map((init) => hasComponent(world, spawn(world, init), Transform4D)),
    [false, true, false, false],
  )
})

test("a world takes 100 components, past bitecs's 31 bits to a mask, and Glome's own still work", () => {
  const keys = Array.from({ length: 100 }, (_, i) => `part${i}`)
  const world = worldWith(...keys.map((key, i) => defineComponent(key, { value: i })))
  const all = spawn(world, { ...Object.fromEntries(keys.map((key) => [key, {}])), spin: { xy: Math.PI / 2 } })
  const one = spawn(world, { part77: { value: -1 } })
  for (const [i] of keys.entries()) {
    const Part = world.components[`Part${i}`]
    assert.is(Part.value[all], i)
    assert.equal([...query(world, [Part])].sort(), i === 77 ? [all, one] : [all])
  }
  step(world, 1)
  assert.equal(
    toWorld(world, all, [1, 0, 0, 0]).map((x) => Math.round(x) + 0),
    [0, 1, 0, 0],
  )
})

test('field.number takes an array type and a check, and field.string a list of choices', () => {
  const even = field.number(2, { check: (n) => n % 2 === 0, expected: 'even' })
  const world = worldWith(
    defineComponent('unit', {
      even,
      team: field.number([1, 2], { type: Uint8Array }),
      mood: field.string(['calm', 'angry']),
    }),
  )
  const { Unit } = world.components
  const eid = spawn(world, { unit: { team: [255, 0] } })
  assert.equal([Unit.team.constructor, cell(Unit.team, eid, 2), Unit.mood[eid]], [Uint8Array, [255, 0], 'calm'])
  refuses(() => spawn(world, { unit: { even: 3 } }), 'invalid-value', /unit.even must be even/)
  refuses(() => spawn(world, { unit: { team: [256, 0] } }), 'invalid-value', /unit.team\[0\].*255/)
  refuses(() => spawn(world, { unit: { mood: 'sad' } }), 'invalid-value', /calm/)
})

test('field.ref makes a default for each entity, and lets go of it with the component', () => {
  const world = worldWith(defineComponent('bag', { items: field.ref(() => []) }))
  const { Bag } = world.components
  const own = ['key']
  const [a, b, c] = [{}, {}, { items: own }].map((bag) => spawn(world, { bag }))
  Bag.items[a].push('coin')
  assert.equal(Bag.items[b], [])
  assert.is(Bag.items[c], own)
  removeComponent(world, c, Bag)
  assert.is(Bag.items[c], undefined)
})

test('field.entity takes only a living entity, and goes back to 0 when that one is removed', () => {
  const world = worldWith(defineComponent('chase', { target: field.entity() }))
  const { target } = world.components.Chase
  const root = spawn(world, { transform3D: {} })
  const prey = [addEntity(world), spawn(world, { parent: root }), spawn(world)]
  const hunters = prey.map((eid) => spawn(world, { chase: { target: eid } }))
  refuses(() => spawn(world, { chase: { target: 60 } }), 'no-entity', /chase.target/)
  removeEntity(world, prey[0])
  despawn(world, root)
  assert.equal(
    hunters.map((eid) => target[eid]),
    [0, 0, prey[2]],
  )
})

test('a definition that cannot work is refused when it is made', () => {
  for (const [key, defaults, message] of [
    ['Health', {}, /small letter/],
    ['parent', {}, /parent/],
    ['constructor', {}, /key/],
    ['a', { data: 0 }, /data/],
    ['a', { b: null }, /a.b/],
    ['a', { b: {} }, /field.ref/],
    ['a', { b: ['x'] }, /a.b/],
    ['a', { b: Number.NaN }, /a.b/],
  ]) {
    refuses(() => defineComponent(key, defaults), 'invalid-value', message)
  }
})

test.run()
