// Dresses a maze: its walls and floor, the ghosts of walls, and the prizes.
import { type Shape, spawn, tesseract } from 'glome'
import { type Box, boxOver, CELL, cellsMarked, centreOf, innerWalls, lastCell } from '../simulation/grid.js'
import type { Maze } from '../simulation/maze.js'
import { ROOM, WALL } from './blocks.js'
import { type JewelWorld, spawnJewel } from './jewels.js'
import { cage, masonry } from './materials.js'

const BLOCK = tesseract()

/** It all goes under the maze's root, and so is removed with it. */
export function spawnScenery(world: JewelWorld, maze: Maze): void {
  const { root } = maze
  function build(shape: Shape, { centre, size }: Box): void {
    const transform4D = { position: centre, scale: size }
    spawn(world, { transform4D, mesh: { shape, material: masonry }, parent: root, static: true })
  }
  for (const wall of innerWalls(maze.level)) build(WALL, wall)
  build(ROOM, boxOver([0, 0, 0], lastCell(maze.level)))
  // Each cage lies inside its wall, so it shows only from the layers beside it, as a ghost.
  for (const cell of cellsMarked(maze.level, '#')) {
    spawn(world, {
      transform4D: { position: centreOf(cell, 0.1), scale: [0.8 * CELL, 0.16, 0.8 * CELL, 0.8 * CELL] },
      mesh: { shape: BLOCK, material: cage },
      parent: root,
      static: true,
    })
  }
  for (const [i, prize] of maze.prizes.entries()) spawnJewel(world, prize, i, root)
}
