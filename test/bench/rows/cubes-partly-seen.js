import { bareLoop, glome, gridOf, threeInstanced } from '../cubes.js'

const whole = gridOf(20_000)
// Near the worst case for Glome, which tests every cube and saves the copying of only a few.
const grid = { ...whole, distance: whole.distance * 0.85 }

export { height, width } from '../cubes.js'
export const title = '20,000 spinning 3D cubes, a tenth of them out of view'
export const framesPerTurn = 4
export const contenders = {
  Glome: (canvas) => glome(canvas, grid),
  'three.js InstancedMesh': (canvas) => threeInstanced(canvas, grid),
  'bare loop': (canvas) => bareLoop(canvas, grid),
}
