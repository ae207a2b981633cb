// The rules. They read only world.input, and advance in fixed ticks, so they run the same with no browser.
import { addExtension, addSystem, despawn, rotor, type World } from 'glome'
import { CONFIRM, MOVES, type Move, walkOf } from './commands.js'
import { type MazeWorld, pieces } from './components.js'
import { faceForward, headingOf, spawnHead } from './head.js'
import { LEVELS } from './levels.js'
import { buildMaze, type Maze, takePrizes } from './maze.js'
import { beginMove, createWalker, isBusy, moveWalker, type Walker } from './walker.js'

export type Phase = 'start' | 'playing' | 'complete' | 'won'

export interface Game {
  readonly world: MazeWorld
  /** The first-person camera. The view places its parent. */
  readonly head: number
  phase: Phase
  levelIndex: number
  /** Both are replaced whenever a level begins. */
  maze: Maze
  walker: Walker
  /** The seconds spent on each level of this run. */
  times: number[]
  /** The part of a tick that has passed since the last. */
  readonly progress: number
}

export function createGame(given: World): Game {
  const world = addExtension(given, pieces)
  const game: Game = {
    world,
    head: spawnHead(world),
    phase: 'start',
    levelIndex: 0,
    maze: buildMaze(world, LEVELS[0]),
    walker: createWalker(LEVELS[0]),
    times: [],
    get progress(): number {
      return world.frame.fixedProgress
    },
  }
  /** A press waits here for the next tick, or for the move before it to end. */
  let pending: Move | undefined

  function begin(index: number): void {
    if (game.phase !== 'complete') game.times = LEVELS.map(() => 0)
    despawn(world, game.maze.root)
    game.levelIndex = index
    game.maze = buildMaze(world, LEVELS[index])
    game.walker = createWalker(LEVELS[index])
    game.times[index] = 0
    game.phase = 'playing'
    faceForward(world, game.head)
    pending = undefined
  }

  function press(name: string): void {
    const move = MOVES[name]
    const chosen = LEVELS.findIndex((_, index) => name === `Digit${index + 1}`)
    if (game.phase === 'playing') {
      if (move && game.maze.level[move === 'turn' ? 'canTurn' : 'canStep']) pending = move
      if (name === 'KeyM') game.phase = 'start'
    } else if (chosen >= 0) begin(chosen)
    else if (CONFIRM.includes(name)) begin(game.phase === 'complete' ? game.levelIndex + 1 : 0)
  }

  /** Runs in every step, since a step may hold no tick and its events would be missed. */
  function listen(): void {
    for (const event of world.input.events) if (event.type === 'press') press(event.name)
    world.components.Fly.enabled[game.head] = Number(game.phase === 'playing')
  }

  function tick(_: World, dt: number): void {
    const { walker } = game
    const playing = game.phase === 'playing'
    const heading = headingOf(world, game.head)
    if (playing && pending && !isBusy(walker)) {
      beginMove(walker, pending, heading)
      pending = undefined
    }
    const wish = playing ? walkOf(world.input) : [0, 0, 0, 0]
    moveWalker(world, walker, rotor.apply(wish, heading, wish), dt)
    if (!playing) return
    game.times[game.levelIndex] += dt
    if (!takePrizes(world, walker.position)) game.phase = game.levelIndex + 1 < LEVELS.length ? 'complete' : 'won'
  }

  addSystem(world, listen, { stage: 'beforeControls' })
  addSystem(world, tick, { stage: 'fixedUpdate' })
  return game
}
