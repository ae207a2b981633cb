import { contendersFor } from '../tesseracts.js'

export { height, width } from '../tesseracts.js'
export const title = '2,000 spinning tesseracts, projected: opaque unlit faces, antialiased, 1000x800'
export const contenders = contendersFor({ wPerspective: 0 })
