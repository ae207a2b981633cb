import { glome } from '../tesseracts.js'

export { height, width } from '../tesseracts.js'
export const title = '2,000 spinning tesseracts, in mono and in side-by-side stereo: opaque unlit faces, 1000x800'
export const otherPictures = ['stereo']
export const contenders = {
  mono: (canvas) => glome(canvas, { wPerspective: 0 }),
  // Squeezed, so that each eye sees the whole grid. Otherwise culling would spare stereo half of the work.
  stereo: (canvas) => glome(canvas, { wPerspective: 0, stereo: { output: 'side-by-side', squeezed: true } }),
}
