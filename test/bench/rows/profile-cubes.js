import { glome, gridOf } from '../cubes.js'
import { profiled } from '../profile.js'

export { height, width } from '../cubes.js'
export const title = "Glome's main-thread ms by part, for 20,000 cubes"
export const framesPerTurn = 4
export const contenders = { Glome: (canvas) => profiled(glome(canvas, gridOf(20_000))) }
