import { bareLoop, glome, gridOf, threeInstanced, threeMeshes } from '../cubes.js'

const grid = gridOf(20_000)

export { height, width } from '../cubes.js'
export const title = '20,000 spinning 3D cubes: opaque, unlit, antialiased, 800x500'
export const framesPerTurn = 6
export const contenders = {
  Glome: (canvas) => glome(canvas, grid),
  'three.js Mesh': (canvas) => threeMeshes(canvas, grid),
  'three.js InstancedMesh': (canvas) => threeInstanced(canvas, grid),
  'bare loop': (canvas) => bareLoop(canvas, grid),
}
