import { readFileSync } from 'node:fs'
import { createWorld, rotor, vec4 } from 'glome'
import { drag, key, stepFor, touch } from 'glome/testing'
import { test } from 'uvu'
import * as assert from 'uvu/assert'
import { createGame } from '../demos/maze/simulation/game.js'
import { CELL } from '../demos/maze/simulation/grid.js'
import { LEVELS } from '../demos/maze/simulation/levels.js'
import { STORAGE_KEY, syncProgress } from '../demos/maze/simulation/progress.js'
import { RADIUS, stanceOf } from '../demos/maze/simulation/walker.js'
import { hintFor, labelOf } from '../demos/maze/view/hints.js'
import { near } from './support/near.js'

const FLAT = [
  [1, 0, 0],
  [-1, 0, 0],
  [0, 1, 0],
  [0, -1, 0],
]
const WAYS = [...FLAT, [0, 0, 1], [0, 0, -1]]
const WALKING = ['KeyW', 'KeyA', 'KeyS', 'KeyD']

const markAt = (level, [x, z, w]) => level.layers[w]?.[z]?.[x] ?? '#'
const cellAt = ([x, , z, w]) => [x, z, w].map((value) => Math.round(value / CELL))
const pointOf = ([x, z, w], y) => [x * CELL, y, z * CELL, w * CELL]
const plus = (a, b) => a.map((value, i) => value + b[i])

function begin(index) {
  const game = createGame(createWorld({ width: 800, height: 600 }))
  key(game.world, `Digit${index + 1}`)
  return game
}

/** The shortest route through the map to a prize that is still there, or undefined. */
function route({ maze, walker }, ways = WAYS) {
  const wanted = maze.prizes.filter(({ taken }) => !taken).map(({ position }) => String(cellAt(position)))
  const routes = new Map([[String(cellAt(walker.position)), [cellAt(walker.position)]]])
  for (const [name, cells] of routes) {
    if (wanted.includes(name)) return cells.slice(1)
    for (const next of ways.map((way) => plus(cells.at(-1), way))) {
      if (markAt(maze.level, next) !== '#' && !routes.has(String(next))) routes.set(String(next), [...cells, next])
    }
  }
}

/** Goes to a neighbouring cell by keys alone. It never looks round, so the keys keep to the walker's axes. */
function goTo({ world, walker, maze }, cell) {
  const offset = () => {
    const way = vec4.subtract([0, 0, 0, 0], pointOf(cell, walker.position[1]), walker.position)
    return rotor.apply(way, rotor.invert(rotor.create(), stanceOf(walker)), way)
  }
  if (Math.abs(offset()[3]) > CELL / 2) {
    key(world, maze.level.canStep ? (offset()[3] > 0 ? 'KeyE' : 'KeyQ') : 'Space')
    stepFor(world, 1.2)
  }
  for (let i = 0; i < 60; i++) {
    const [x, , z] = offset()
    if (Math.hypot(x, z) < 0.5) return
    key(world, Math.abs(x) > Math.abs(z) ? (x > 0 ? 'KeyD' : 'KeyA') : z > 0 ? 'KeyS' : 'KeyW', 1 / 20)
  }
}

function collect(game, ways = WAYS) {
  for (let moves = 0; game.phase === 'playing' && route(game, ways); moves++) {
    assert.ok(moves < 200, `stuck at ${game.walker.position}`)
    goTo(game, route(game, ways)[0])
  }
}

/** Seeded button mashing, with `check` after every burst. */
function mash(game, seed, moves, bursts, check = () => {}) {
  const random = (count) => {
    seed = (seed * 48271) % 2147483647
    return seed % count
  }
  for (let i = 0; i < bursts; i++) {
    drag(game.world, [400, 300], [200 + random(400), 280 + random(40)])
    if (moves.length && random(3) === 0) key(game.world, moves[random(moves.length)])
    key(game.world, [WALKING[random(4)], WALKING[random(4)]], 0.1 + random(10) / 10, { rate: 4 + random(100) })
    check()
  }
}

test('nothing moves until the player leaves the start screen', () => {
  const game = createGame(createWorld())
  const start = [...game.walker.position]
  key(game.world, ['KeyW', 'KeyE'], 1)
  assert.is(game.phase, 'start')
  assert.equal(game.walker.position, start)
  key(game.world, 'Enter')
  assert.is(game.phase, 'playing')
})

test('keys alone play every level to the win, and then begin again', () => {
  const game = createGame(createWorld())
  LEVELS.forEach((level, index) => {
    key(game.world, 'Enter')
    assert.is(game.maze.level, level)
    collect(game)
    assert.is(game.phase, index + 1 < LEVELS.length ? 'complete' : 'won', level.name)
  })
  assert.ok(game.times.every((seconds) => seconds > 1))
  key(game.world, 'Enter')
  assert.equal([game.phase, game.levelIndex, game.times], ['playing', 0, [0, 0, 0, 0]])
})

LEVELS.forEach((level, index) => {
  test(`"${level.name}" cannot be won without w`, () => {
    const game = begin(index)
    collect(game, FLAT)
    const left = () => game.maze.prizes.filter(({ taken }) => !taken)
    const count = left().length
    assert.ok(
      left().some(({ position }) => position[3] === 0),
      'even the first layer has a prize that is walled off',
    )
    mash(game, 1 + index, [], 60, () => near([game.walker.position[3]], [0], 1e-6))
    assert.equal([game.phase, left().length], ['playing', count])
  })

  test(`the walls of "${level.name}" hold against walking, stepping and turning`, () => {
    const game = begin(index)
    const around = [-1, 0, 1].flatMap((x) => [-1, 0, 1].flatMap((z) => [-1, 0, 1].map((w) => [x, z, w])))
    mash(game, 11 + index, ['KeyQ', 'KeyE', 'Space'], 200, () => {
      const { position } = game.walker
      for (const cell of around.map((way) => plus(cellAt(position), way))) {
        if (markAt(level, cell) !== '#') continue
        const gaps = pointOf(cell, position[1]).map((centre, i) =>
          Math.max(Math.abs(position[i] - centre) - CELL / 2, 0),
        )
        assert.ok(Math.hypot(...gaps) > RADIUS - 0.02, `${position} is in the wall at ${cell}`)
      }
    })
  })
})

test('a walker stops one radius from a wall', () => {
  const { world, walker } = begin(0)
  key(world, 'KeyW', 3)
  near([walker.position[2]], [2.5 * CELL + RADIUS], 1e-4)
})

test('a step goes one layer along w, and a wall throws it back', () => {
  const { world, walker } = begin(0)
  for (const bumps of [0, 1]) {
    key(world, 'KeyE', 1.5)
    near([walker.position[3], walker.bumps], [CELL, bumps], 1e-6)
  }
})

test('a level allows only the moves that it teaches', () => {
  const [first, third] = [begin(0), begin(2)]
  key(first.world, 'Space', 0.2)
  key(third.world, 'KeyE', 0.2)
  assert.equal([first.walker.turn, third.walker.position[3]], [0, 0])
})

test('after a turn, walking forward goes along w, whichever way the walker faced', () => {
  for (const pixels of [0, 560]) {
    const { world, walker } = begin(2)
    key(world, 'KeyW', 1.4)
    touch(world, [[100, 300]], [[100 + pixels, 300]])
    stepFor(world, 0.5)
    key(world, 'Space', 1.2)
    key(world, 'KeyW', 0.8)
    assert.ok(walker.position[3] > 2.5, `${walker.position}`)
  }
})

test('the same inputs give the same world twice, and other inputs another', () => {
  const [first, second, other] = [5, 5, 6].map((seed) => {
    const game = begin(3)
    mash(game, seed, ['KeyQ', 'KeyE', 'Space'], 60)
    const { Transform3D, Transform4D } = game.world.components
    const poses = [Transform3D.rotation, Transform4D.position].map((column) => [...column.subarray(0, 400)])
    return JSON.stringify([game.phase, game.times, game.walker, game.maze, poses])
  })
  assert.is(first, second)
  assert.is.not(first, other)
})

test('a walk ends in the same place at any frame rate', () => {
  const [slow, fast] = [10, 144].map((rate) => {
    const { world, walker } = begin(0)
    key(world, ['KeyW', 'KeyD', 'KeyE'], 1, { rate })
    return walker.position
  })
  assert.equal(slow, fast)
})

test('the menu stops the clock, a step and a turn, and the level then goes on as if it had not', () => {
  for (const [move, pause, resume] of [
    ['KeyE', 'KeyM', 'Enter'],
    ['Space', 'Escape', 'KeyM'],
    ['KeyE', 'PadStart', 'PadA'],
  ]) {
    const [game, unpaused] = [begin(3), begin(3)]
    const state = ({ times, walker, maze }) => JSON.stringify([times, walker.position, walker.turn, maze.prizes])
    for (const { world } of [game, unpaused]) key(world, [move, 'KeyD'], 0.2)
    const before = state(game)
    game.world.input.queue.push({ type: 'press', name: pause })
    key(game.world, ['KeyW', 'KeyQ', 'Space'], 2)
    assert.equal([game.phase, state(game)], ['paused', before])
    assert.equal(game.walker.before, game.walker.position, 'the picture would shake')
    game.world.input.queue.push({ type: 'press', name: resume })
    for (const { world } of [game, unpaused]) stepFor(world, 2)
    assert.equal([game.phase, state(game)], ['playing', state(unpaused)])
  }
})

/** Does what the hint's words say, for a moment. */
function obey(game) {
  const hint = hintFor(game, false)
  const [, way, name] = /Walk (\w+)|Press (\w+)/.exec(hint) ?? []
  if (way) key(game.world, { forward: 'KeyW', left: 'KeyA', back: 'KeyS', right: 'KeyD' }[way], 0.1)
  else if (name) key(game.world, name === 'Space' ? name : `Key${name}`, 0.1)
  else stepFor(game.world, 0.1)
}

for (const index of [0, 2]) {
  test(`the hints of "${LEVELS[index].name}" lead to two jewels, wherever the player has strayed`, () => {
    for (let seed = 0; seed < 16; seed++) {
      const game = begin(index)
      mash(game, 100 + seed, ['KeyQ', 'KeyE', 'Space'], 2 * seed)
      stepFor(game.world, 2.5)
      const { bumps } = game.walker
      for (let moves = 0; game.maze.prizes.filter(({ taken }) => taken).length < 2; moves++) {
        assert.ok(moves < 300, `"${hintFor(game, false)}" leads nowhere from ${game.walker.position}`)
        obey(game)
      }
      assert.is(game.walker.bumps, bumps, 'a hint sent the player into a wall')
    }
  })
}

test("a step goes the way that its button and the needle's hint say, after a turn from any heading", () => {
  const labels = new Set()
  for (const quarters of [null, 0, 1, 2, 3]) {
    for (const [name, move] of Object.entries({ KeyQ: 'stepDown', KeyE: 'stepUp' })) {
      const game = begin(3)
      const { world, walker } = game
      const half = (quarters * Math.PI) / 4
      world.components.Transform3D.rotation.set([0, Math.sin(half), 0, Math.cos(half)], game.head * 4)
      if (quarters !== null) key(world, 'Space', 1.2)
      const [label, from] = [labelOf(walker, move), [...walker.position]]
      if (move === 'stepUp') assert.match(hintFor(game, true), label)
      // Too short a time to meet a wall.
      key(world, name, 0.1)
      const moved = walker.position.flatMap((at, i) =>
        Math.abs(at - from[i]) > 0.01 ? (at > from[i] ? '+' : '−') + 'xyzw'[i] : [],
      )
      assert.equal(moved, [label])
      labels.add(label)
    }
  }
  assert.is(labels.size, 6)
})

test('the last level alone does not win: the game goes on to those that are left, and the last of them wins', () => {
  const game = begin(3)
  const seen = LEVELS.map(() => {
    collect(game)
    const ended = `${game.levelIndex} ${game.phase}`
    key(game.world, 'Enter')
    return ended
  })
  assert.equal(seen, ['3 complete', '0 complete', '1 complete', '2 won'])
})

test('both end screens lead to the menu, and a slower time does not replace a better one', () => {
  for (const [index, phase] of [
    [0, 'complete'],
    [3, 'won'],
  ]) {
    const game = begin(index)
    for (const { id } of LEVELS) game.best.set(id, 0.5)
    collect(game)
    assert.equal([game.phase, [...game.best.values()]], [phase, [0.5, 0.5, 0.5, 0.5]])
    key(game.world, 'KeyM')
    assert.is(game.phase, 'start')
  }
})

/** A stand-in for `localStorage`. */
function storageWith(text = null) {
  const items = new Map([[STORAGE_KEY, text]])
  const storage = { getItem: (name) => items.get(name) ?? null, setItem: (name, value) => items.set(name, value) }
  return { open: () => storage, read: () => items.get(STORAGE_KEY) }
}

// The fixture stands for what players have stored: never edit it.
test('progress of version 1 opens, and the game goes on from the first unfinished level', () => {
  const game = createGame(createWorld())
  const { open } = storageWith(readFileSync('test/fixtures/maze/progress-1.json', 'utf8'))
  assert.is(syncProgress(game.best, open), undefined)
  assert.equal(Object.fromEntries(game.best), { step: 12.5, ghosts: 83.25 })
  key(game.world, 'Enter')
  assert.is(game.maze.level.name, 'A quarter turn')
})

test("saving keeps another tab's better times, and levels that this game lacks", () => {
  const { open, read } = storageWith()
  syncProgress(new Map(Object.entries({ step: 9, ghosts: 50, extra: 7 })), open)
  syncProgress(new Map(Object.entries({ step: 20, ghosts: 40, knot: 99 })), open)
  assert.equal(JSON.parse(read()), { version: 1, best: { step: 9, ghosts: 40, extra: 7, knot: 99 } })
})

test('damaged or newer progress is reported, and is overwritten only on request', () => {
  const damaged = ['', '{"version":1,"be', 'null', '[]', '{"best":{}}', '{"version":"2"}', '{"version":1}']
  for (const best of ['null', '[3]', '4', '{"knot":"3"}', '{"knot":-1}', '{"ghosts":3,"knot":1e999}']) {
    damaged.push(`{"version":1,"best":${best}}`)
  }
  for (const [text, trouble] of [...damaged.map((text) => [text, 'damaged']), ['{"version":2}', 'newer']]) {
    const { open, read } = storageWith(text)
    const best = new Map([['step', 9]])
    assert.equal([syncProgress(best, open), read()], [trouble, text])
    assert.is(syncProgress(best, open, { replace: true }), undefined)
    assert.equal(JSON.parse(read()), { version: 1, best: { step: 9 } })
  }
})

test('storage that is refused or full is reported, and the times are still held', () => {
  const refuse = () => {
    throw new Error('refused')
  }
  for (const open of [refuse, () => ({ getItem: () => null, setItem: refuse })]) {
    const best = new Map([['step', 9]])
    assert.equal([syncProgress(best, open), [...best]], ['refused', [['step', 9]]])
  }
})

test.run()
