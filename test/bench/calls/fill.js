import { existsSync, readFileSync } from 'node:fs'
import { createShape, extrude, parseShapes, prepareShape, torus } from 'glome'
import { fillAnswer, pointsIn, raysAt } from '../queries.js'

/** Another project's file, which is not part of this one. */
const STAR = '../shared/samples/great-grand-stellated-120-cell.off'

/** Each pass fills a new shape, since a fill is kept. */
function filling(make, raysFor) {
  let shape
  return {
    reset() {
      shape = make()
    },
    call: () => prepareShape(shape),
    answer: () => fillAnswer(shape, raysFor(shape)),
  }
}

const raysAtMiddle = ({ radius }) =>
  raysAt(
    8,
    [0.4, 0.2, 0.4, 0.2].map((share) => share * radius),
  )
const raysDown = () => pointsIn(24, [1, 1]).map(([x, y]) => ({ origin: [x, y, 1, 0], direction: [0, 0, -1, 0] }))

/** A wheel with long, thin teeth: every second corner is concave. */
function toothedFace(corners) {
  const positions = Array.from({ length: corners }, (_, i) => {
    const [radius, angle] = [i % 2 ? 0.5 : 1, (2 * Math.PI * i) / corners]
    return [radius * Math.cos(angle), radius * Math.sin(angle), 0]
  })
  return createShape({ positions, faces: [positions.map((_, i) => i)] })
}

export const cases = [
  ...[24, 48, 96, 192].map((segments) => ({
    title: `filling \`extrude(torus({ segments: ${segments} }))\``,
    series: 'torus',
    size: segments ** 2,
    tooSlowForRelease: segments > 96,
    prepare: () => filling(() => extrude(torus({ segments })), raysAtMiddle),
  })),
  ...[1200, 4750, 19_000].map((corners) => ({
    title: `filling a concave face of ${corners.toLocaleString('en')} corners`,
    series: 'face',
    size: corners,
    prepare: () => filling(() => toothedFace(corners), raysDown),
  })),
  {
    title: 'filling great-grand-stellated-120-cell.off',
    skipped: !existsSync(STAR) && `${STAR} is absent`,
    prepare: () => filling(() => parseShapes(readFileSync(STAR, 'utf8'))[0], raysAtMiddle),
  },
]
