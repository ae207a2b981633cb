import { createWorld, rotor, vec4 } from 'glome'
import { drag, key, stepFor, touch } from 'glome/testing'
import { test } from 'uvu'
import * as assert from 'uvu/assert'
import { createGame } from '../demos/maze/simulation/game.js'
import { CELL } from '../demos/maze/simulation/grid.js'
import { LEVELS } from '../demos/maze/simulation/levels.js'
import { RADIUS, stanceOf } from '../demos/maze/simulation/walker.js'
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

test.run()
