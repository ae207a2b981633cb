// What ecs/bitecs-internals.ts assumes of bitecs, beyond its documented API.
import { readFileSync } from 'node:fs'
import * as bitecs from 'bitecs'
import { test } from 'uvu'
import * as assert from 'uvu/assert'
import { liveQuery, onAddFinished, preferIdsUpTo, usesVersionedIds } from '../../ecs/bitecs-internals.js'

const { addComponent, addEntity, createWorld, observe, onAdd, onSet, set, setComponent } = bitecs
const read = (file) => JSON.parse(readFileSync(file, 'utf8'))

test('the version under test is the lowest that package.json accepts, and that range stays within its 0.x line', () => {
  assert.is(read('package.json').dependencies.bitecs, `^${read('node_modules/bitecs/package.json').version}`)
  assert.match(read('package.json').dependencies.bitecs, /^\^0\./)
})

test('the end of an add is heard after its hooks, and a later setComponent is not taken for one', () => {
  const [world, component, heard] = [createWorld(), {}, []]
  observe(world, onAdd(component), () => void heard.push('add'))
  observe(world, onSet(component), () => void heard.push('set'))
  onAddFinished(component, () => heard.push('end'))
  const [first, second] = [addEntity(world), addEntity(world)]
  addComponent(world, first, set(component, {}))
  addComponent(world, second, component)
  setComponent(world, second, component, {})
  assert.equal(heard, ['add', 'set', 'end', 'add', 'end', 'set'])
})

test("a query's array stays live, and loses entities when removals are committed", () => {
  const [world, component] = [createWorld(), {}]
  const live = liveQuery(world, [component])
  const entities = [addEntity(world, component), addEntity(world, component)]
  assert.equal(live, entities)
  bitecs.removeEntity(world, entities[0])
  bitecs.commitRemovals(world)
  assert.equal(live, [entities[1]])
})

test('free ids can be put in order, and are then handed out and freed as before', () => {
  const world = createWorld()
  const ids = Array.from({ length: 5 }, () => addEntity(world))
  for (const eid of ids.slice(1)) bitecs.removeEntity(world, eid)
  preferIdsUpTo(world, 3)
  assert.equal([addEntity(world), addEntity(world)], [2, 3])
  assert.equal(
    ids.map((eid) => bitecs.entityExists(world, eid)),
    [true, true, true, false, false],
  )
})

test('versioned ids can be told from plain ones, and both from what is no world', () => {
  const versioned = createWorld(bitecs.createEntityIndex(bitecs.withVersioning(8)))
  assert.equal([createWorld(), versioned, {}].map(usesVersionedIds), [false, true, null])
})

test.run()
