// Finds the cell under a pixel. The first pick at a big shape builds a tree, so it runs on a copy of the scene, in the worker.
import { createWorld, type EntityInit, pick, spawn, step } from 'glome'

export interface Snapshot {
  width: number
  height: number
  camera: EntityInit
  mesh: EntityInit
}

export function pickCell({ width, height, camera, mesh }: Snapshot, pixel: number[]): number | null {
  const world = createWorld({ width, height, capacity: 8 })
  spawn(world, mesh)
  const eye = spawn(world, camera)
  step(world, 0)
  return pick(world, eye, pixel)?.cell ?? null
}
