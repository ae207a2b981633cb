// Dresses a maze: its walls and floor, the ghosts of walls, and the prizes.
import { colorByCell, despawn, polytope, type Shape, spawn, tesseract, type World } from 'glome'
import { type Box, boxOver, CELL, cellsMarked, centreOf, innerWalls, lastCell } from '../simulation/grid.js'
import type { Maze } from '../simulation/maze.js'
import { ROOM, WALL } from './blocks.js'
import { cage, jewel, jewelGhost, masonry } from './materials.js'
import { GOLD } from './palette.js'

export interface Scenery {
  maze: Maze
  update(dt: number): void
  remove(): void
}

const BLOCK = tesseract()
const FACETS = [GOLD, [1, 0.7, 0.25], [1, 0.97, 0.85], [1, 0.55, 0.35]]
const JEWELS = ['24-cell', 'tesseract', '16-cell', 'o3x3o3o'].map((name) =>
  colorByCell(polytope(name), { colors: FACETS }),
)
const JEWEL_RADIUS = 0.8
const VANISH_SECONDS = 0.3

export function createScenery(world: World, maze: Maze): Scenery {
  const { Mesh, Transform4D } = world.components
  const root = spawn(world, { static: true })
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
  const jewels = maze.prizes.map(({ position }, i) =>
    spawn(world, {
      transform4D: { position, rotation: { xw: 0.5 + i, yz: 0.6, xz: 0.3 }, scale: Array(4).fill(JEWEL_RADIUS) },
      mesh: { shape: JEWELS[i % JEWELS.length], material: jewel },
      spin: { xw: 0.7, yz: 0.4, xz: 0.3 },
      parent: root,
    }),
  )
  const ghosts = jewels.map((parent) =>
    spawn(world, { mesh: { shape: Mesh.shape[parent], material: jewelGhost }, parent }),
  )

  function update(dt: number): void {
    jewels.forEach((entity, i) => {
      if (!maze.prizes[i].taken || !Mesh.visible[entity]) return
      const radius = Transform4D.scale[entity * 4] - (JEWEL_RADIUS * dt) / VANISH_SECONDS
      if (radius > 0) Transform4D.scale.fill(radius, entity * 4, entity * 4 + 4)
      else Mesh.visible[entity] = Mesh.visible[ghosts[i]] = 0
    })
  }

  return { maze, update, remove: () => despawn(world, root) }
}
