import { bareLoop, glome, gridOf, threeInstanced } from '../cubes.js'

const grid = gridOf(20_000)
const motion = { drift: 1 }

export { height, width } from '../cubes.js'
export const title = '20,000 spinning 3D cubes that also move'
export const framesPerTurn = 4
export const contenders = {
  Glome: (canvas) => glome(canvas, grid, motion),
  'three.js InstancedMesh': (canvas) => threeInstanced(canvas, grid, motion),
  'bare loop': (canvas) => bareLoop(canvas, grid, motion),
}
