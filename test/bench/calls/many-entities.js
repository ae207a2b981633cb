import { createWorld, spawn, step, tesseract } from 'glome'
import { casting, pointsIn, raysAt } from '../queries.js'

const COUNT = 100_000
/** Sparse enough that a ray passes many entities before it meets one, and some rays meet none. */
const FIELD = [30, 30, 30, 30]

/** Steps are not timed, so the figure is what the rays add to a frame, with any catching up that the first must do. */
const among = (how, rays, { steps = true, moves = false }) => ({
  title: `\`raycast\` among ${COUNT.toLocaleString('en')} entities, ${how}`,
  prepare() {
    const world = createWorld({ capacity: COUNT })
    const shape = tesseract()
    const entities = pointsIn(COUNT, FIELD, 3).map((position) =>
      spawn(world, { transform4D: { position }, mesh: { shape } }),
    )
    const velocities = pointsIn(COUNT, [0.05, 0.05, 0.05, 0.05], 5).flat()
    const { position } = world.components.Transform4D
    step(world, 0)
    // Each pass takes the next rays, so that no one ray decides the figure.
    const all = raysAt(100, FIELD)
    const inputs = []
    let passes = 0
    function reset() {
      for (let i = 0; i < rays; i++) inputs[i] = all[(passes * rays + i) % all.length]
      // To and fro, so that the field keeps its density however many passes there are.
      const sign = Math.cos(passes++ / 10)
      for (let i = 0; moves && i < COUNT * 4; i++) position[entities[i >> 2] * 4 + (i & 3)] += sign * velocities[i]
      if (steps) step(world, 1 / 60)
    }
    return { ...casting(world, inputs), reset }
  },
})

export const cases = [
  among('still', 100, { steps: false }),
  among('still, one ray a step', 1, {}),
  among('all moving, one ray a step', 1, { moves: true }),
  among('all moving, 100 rays a step', 100, { moves: true }),
]
