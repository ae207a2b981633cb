import { profiled } from '../profile.js'
import { glome } from '../tesseracts.js'

export { height, width } from '../tesseracts.js'
export const title = "Glome's main-thread ms by part, for 2,000 tesseracts"
export const contenders = { Glome: (canvas) => profiled(glome(canvas, { wPerspective: 0 })) }
