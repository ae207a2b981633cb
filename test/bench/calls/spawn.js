import { box, createWorld, spawn, step, tesseract, toWorld } from 'glome'
import { pointsIn } from '../queries.js'

const COUNT = 20_000

const spawning = (what, make, initOf, isRunning) => ({
  title: `\`spawn\` of ${what}, ${isRunning ? 'into a running world' : 'before the first step'}`,
  prepare() {
    const shape = make()
    let world
    return {
      inputs: pointsIn(COUNT, [50, 50, 50, 50]).map((position) => initOf(shape, position)),
      reset() {
        world = createWorld({ capacity: COUNT + 1 })
        if (!isRunning) return
        spawn(world, { camera: {} })
        step(world, 0)
      },
      call: (init) => spawn(world, init),
      answer: (eid) => toWorld(world, eid, [1, 0, 0, 0], { current: true }),
    }
  },
})

export const cases = [true, false].flatMap((isRunning) => [
  spawning(
    'a spinning cube',
    box,
    (shape, [x, y, z, w]) => ({
      transform3D: { position: [x, y, z] },
      mesh: { shape, color: [1, 0.5, 0] },
      spin: { xy: 1, xz: w },
    }),
    isRunning,
  ),
  spawning(
    'a turned tesseract',
    tesseract,
    (shape, position) => ({
      transform4D: { position, rotation: { xw: position[0] } },
      mesh: { shape },
    }),
    isRunning,
  ),
])
