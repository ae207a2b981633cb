import { duocylinder, hypersphere, prepareShape, updateShape } from 'glome'
import { fillAnswer, raysAt } from '../queries.js'

/** `deform(point, time)` gives a vertex's new place. Positions go in as rows, which is all that the release takes. */
const updating = (what, make, deform) => ({
  title: `\`updateShape\` and \`prepareShape\`, ${what}`,
  prepare() {
    const shape = prepareShape(make())
    const rest = Array.from({ length: shape.counts.vertices }, (_, i) => [
      ...shape.positions.subarray(i * 4, i * 4 + 4),
    ])
    let time = 0
    let positions
    return {
      reset() {
        time++
        positions = rest.map((point) => deform(point, time))
      },
      call() {
        updateShape(shape, { positions })
        return prepareShape(shape)
      },
      answer: () => fillAnswer(shape, raysAt(4, [0.4, 0.4, 0.4, 0.4])),
    }
  },
})

export const cases = [
  updating('a rippling `hypersphere()`', hypersphere, (point, time) =>
    point.map((x) => x * (1 + 0.1 * Math.sin(time + 4 * point[0]))),
  ),
  // Its cells are not simplices. Stretching keeps them flat, so every way of filling them gives the same solid.
  updating('a stretching `duocylinder()`', duocylinder, (point, time) =>
    point.map((x, axis) => x * (1 + 0.2 * Math.sin(time + axis))),
  ),
]
