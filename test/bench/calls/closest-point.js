import { closestPoint, hypersphere, step, tesseract } from 'glome'
import { hitAnswer, pointsIn, worldWith } from '../queries.js'

const on = (name, make, count, reach) => ({
  title: `\`closestPoint\` on ${name}`,
  prepare() {
    const { world, eid } = worldWith(make())
    step(world, 0)
    // About a third of the points are inside.
    const inputs = pointsIn(count, [reach, reach, reach, reach])
    return { inputs, call: (point) => closestPoint(world, eid, point), answer: hitAnswer }
  },
})

export const cases = [on('`hypersphere()`', hypersphere, 24, 1), on('a tesseract', tesseract, 500, 0.66)]
