// What to do next, on the shortest route to a prize.
import { rotor, vec4 } from 'glome'
import type { Move } from './commands.js'
import type { Game } from './game.js'
import { CELL, type Cell, cellAt, centreOf, openNeighbours } from './grid.js'
import { headingOf } from './head.js'
import type { Maze } from './maze.js'
import { RADIUS, stanceOf } from './walker.js'

export type Advice = Move | 'forward' | 'back' | 'left' | 'right'

/** Further than this from a cell's middle, a step may catch on the corner of a wall in the next slice. */
const LEEWAY = CELL / 2 - RADIUS + 0.1

/** A breadth-first search. It gives `start` itself if the prize is there. */
function nextCell({ level, prizes }: Maze, start: Cell): Cell {
  const goals = prizes.filter(({ taken }) => !taken).map(({ position }) => String(cellAt(position)))
  const routes = new Map([[String(start), [start]]])
  for (const [name, route] of routes) {
    if (goals.includes(name)) return route[1] ?? start
    for (const next of openNeighbours(level, route[route.length - 1])) {
      if (!routes.has(String(next))) routes.set(String(next), [...route, next])
    }
  }
  return start
}

export function adviceFor({ world, head, maze, walker }: Game): Advice {
  const facing = rotor.multiply(rotor.create(), stanceOf(walker), headingOf(world, head))
  const headFromWorld = rotor.invert(facing, facing)
  function wayTo(cell: Cell): number[] {
    const way = vec4.subtract([0, 0, 0, 0], centreOf(cell, walker.position[1]), walker.position)
    return rotor.apply(way, headFromWorld, way)
  }

  const here = cellAt(walker.position)
  const [right, , back, hidden] = wayTo(nextCell(maze, here))
  if (Math.abs(hidden) > CELL / 2) {
    if (!maze.level.canStep) return 'turn'
    const isClear = centreOf(here, walker.position[1]).every((at, i) => Math.abs(at - walker.position[i]) < LEEWAY)
    if (isClear) return hidden > 0 ? 'stepUp' : 'stepDown'
  }
  if (Math.abs(right) > Math.abs(back)) return right > 0 ? 'right' : 'left'
  return back > 0 ? 'back' : 'forward'
}
