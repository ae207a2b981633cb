import { contendersFor } from '../tesseracts.js'

export { height, width } from '../tesseracts.js'
export const title = '2,000 spinning tesseracts, in section: opaque unlit faces, antialiased, 1000x800'
export const framesPerTurn = 6
export const contenders = contendersFor({ wPerspective: 0, section: true })
