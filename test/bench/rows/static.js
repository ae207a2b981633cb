import { createShape } from 'glome'
import { PlaneGeometry } from 'three'
import { bareLoop, glome, gridOf, threeInstanced } from '../cubes.js'

const grid = gridOf(100_000)
// Squares, since a software rasteriser would take seconds over this many cubes.
const shape = createShape({
  positions: [
    [-0.5, -0.5, 0],
    [0.5, -0.5, 0],
    [0.5, 0.5, 0],
    [-0.5, 0.5, 0],
  ],
  faces: [[0, 1, 2, 3]],
})
const options = { shape, isStatic: true, cameraSpin: { xy: 0.1 } }

export { height, width } from '../cubes.js'
export const title = '100,000 static squares under a rolling camera, beside as many spinning ones: 800x500'
export const framesPerTurn = 2
export const otherPictures = ['Glome, all spinning']
export const contenders = {
  Glome: (canvas) => glome(canvas, grid, options),
  'Glome, all spinning': (canvas) => glome(canvas, grid, { ...options, isStatic: false }),
  'three.js InstancedMesh': (canvas) => threeInstanced(canvas, grid, { ...options, geometry: new PlaneGeometry() }),
  'bare loop': (canvas) => bareLoop(canvas, grid, options),
}
