// The solid part of a level: its walls, and how they push a ball. The view draws lighter shapes in their place.
import { closestPoint, despawn, spawn, tesseract, vec4, type World } from 'glome'
import { type Box, cellsMarked, centreOf, wallsOf } from './grid.js'
import type { Level } from './levels.js'

export interface Wall extends Box {
  entity: number
}

export interface Prize {
  position: number[]
  taken: boolean
}

export interface Maze {
  level: Level
  walls: Wall[]
  prizes: Prize[]
}

const BLOCK = tesseract()
const PRIZE_HEIGHT = 1.25

export function buildMaze(world: World, level: Level): Maze {
  const walls = wallsOf(level).map((box) => ({
    ...box,
    entity: spawn(world, {
      transform4D: { position: box.centre, scale: box.size },
      mesh: { shape: BLOCK, visible: false },
      static: true,
    }),
  }))
  const prizes = cellsMarked(level, '*').map((cell) => ({ position: centreOf(cell, PRIZE_HEIGHT), taken: false }))
  return { level, walls, prizes }
}

export function removeMaze(world: World, maze: Maze): void {
  for (const { entity } of maze.walls) despawn(world, entity)
}

function mayTouch({ centre, size }: Box, position: number[], radius: number): boolean {
  return position.every((value, axis) => Math.abs(value - centre[axis]) < size[axis] / 2 + radius)
}

/** Moves a ball clear of the walls, and returns the normals of those it touched. */
export function pushOut(world: World, maze: Maze, position: number[], radius: number): number[][] {
  const near = maze.walls.filter((wall) => mayTouch(wall, position, radius))
  const normals: number[][] = []
  for (let pass = 0; pass < near.length; pass++) {
    // The deepest goes first, or the ball would catch on the seam between two walls that are flush.
    const hits = near.map(({ entity }) => closestPoint(world, entity, position))
    const { distance, normal } = hits.reduce((a, b) => (b.distance < a.distance ? b : a))
    if (distance > radius - 1e-6) break
    vec4.addScaled(position, position, normal, radius - distance)
    normals.push(normal)
  }
  return normals
}

export function nearestPrize(maze: Maze, position: number[]): Prize | undefined {
  const away = (prize: Prize): number => vec4.distance(prize.position, position)
  return maze.prizes.filter(({ taken }) => !taken).sort((a, b) => away(a) - away(b))[0]
}
