import { test } from 'uvu'
import * as assert from 'uvu/assert'
import { BroadPhase } from '../../engine/collision/broad-phase.js'
import { RegionSearch, SLAB_SIZE } from '../../engine/collision/region-search.js'
import { seeded } from '../support/near.js'

const AXES = [0, 1, 2, 3]

class CountingSearch extends RegionSearch {
  tested = 0
  measure(boxes, box, count, to) {
    this.tested += count
    super.measure(boxes, box, count, to)
  }
}

/** Unit boxes, by their low corners. */
function spaceOf(capacity) {
  const broadPhase = new BroadPhase(capacity)
  const corners = new Map()
  const search = new CountingSearch(2)
  search.region.count = 4
  return {
    corners,
    search,
    put(id, corner) {
      corners.set(id, corner)
      broadPhase.boxes.set([...corner, ...corner.map((x) => x + 1)], id * 8)
      broadPhase.update(id)
    },
    remove(id) {
      corners.delete(id)
      broadPhase.remove(id)
    },
    find(low, width) {
      for (const axis of AXES) {
        search.region.slabs.set([...[0, 0, 0, 0].with(axis, 1), -low[axis], width], axis * SLAB_SIZE)
      }
      const found = []
      broadPhase.start(search)
      for (let id = broadPhase.next(search); id >= 0; id = broadPhase.next(search)) found.push(id)
      return found.sort((a, b) => a - b)
    },
  }
}

test('as boxes come, go, move and coincide, a search finds each one that it meets, once', () => {
  const random = seeded(1)
  const { corners, put, remove, find } = spaceOf(400)
  // On a coarse grid, many boxes are equal and many only touch.
  const somewhere = () => AXES.map(() => Math.floor(random(0, 5)))
  for (let round = 0; round < 150; round++) {
    for (let i = [400, 3, 0, 30, 1][round % 5]; i > 0; i--) {
      const id = Math.floor(random(0, round % 2 ? 400 : 100))
      if (random(0, 1) < 0.2) remove(id)
      else put(id, somewhere())
    }
    for (let i = round % 3 ? 1 : 12; i > 0; i--) {
      const low = somewhere()
      const meets = (id) => corners.get(id).every((x, axis) => x + 1 >= low[axis] && x <= low[axis] + 1)
      const expected = [...corners.keys()].filter(meets).sort((a, b) => a - b)
      assert.equal(find(low, 1), expected)
    }
  }
})

test('a tree over boxes that grow ever farther apart is searched to its full depth', () => {
  const { put, find } = spaceOf(120)
  for (let id = 0; id < 120; id++) put(id, [0, 0, 0, 0].with(id & 3, 9 ** (id >> 2)))
  for (let i = 0; i < 30; i++) assert.is(find([0, 0, 0, 0], 1e30).length, 120)
})

test('a search tests a small part of the boxes, while some or all of them move and others come and go', () => {
  const count = 8000
  for (const [every, searches] of [
    [100, 1],
    [100, 50],
    [1, 50],
  ]) {
    const random = seeded(2)
    const { corners, search, put, remove, find } = spaceOf(count)
    const somewhere = () => AXES.map(() => random(0, 40))
    for (let id = 0; id < count; id++) put(id, somewhere())
    for (let round = 0; round < 40; round++) {
      if (round === 25) search.tested = 0
      for (let id = 0; id < count; id += every) put(id, corners.get(id).with(id & 3, corners.get(id)[id & 3] + 0.1))
      for (let i = 0; i < 5; i++) {
        const id = Math.floor(random(0, count))
        remove(id)
        put(id, somewhere())
      }
      for (let i = 0; i < searches; i++) find(somewhere(), 2)
    }
    const each = search.tested / (15 * searches)
    assert.ok(each < count / 20, `with one in ${every} moving, each of ${searches} searches tested ${each} boxes`)
  }
})

test.run()
