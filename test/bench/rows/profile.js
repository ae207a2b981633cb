// Where Glome's own time goes. The timer is read between systems, so the totals are a little above the other rows'.
import * as glome from 'glome'
import * as cubes from '../cubes.js'
import { median } from '../median.js'
import * as tesseracts from '../tesseracts.js'

const { clockSystem, inputSystem, trackballSystem, orbitSystem, flySystem, glideSystem } = glome

function profiled({ engine }) {
  const parts = {
    controls: [clockSystem, inputSystem, trackballSystem, orbitSystem, flySystem, glideSystem],
    spin: [glome.spinSystem],
    transform: [glome.transformSystem],
    eyes: [glome.stereoSystem],
    'batch, cull and pack': [glome.modelViewSystem],
    'upload and draw': [(world) => engine.renderer.draw(world.frame)],
  }
  const timed = Object.entries(parts).map(([name, systems]) => ({ name, systems, times: [] }))
  return {
    frame(dt) {
      for (const { systems, times } of timed) {
        const start = performance.now()
        for (const system of systems) system(engine.world, dt)
        times.push(performance.now() - start)
      }
    },
    stats: () => ({
      ...engine.renderer.stats,
      note: timed.map(({ name, times }) => `${name} ${median(times).toFixed(3)}`).join('; '),
    }),
  }
}

export { height, width } from '../cubes.js'
export const title = "Glome's main-thread ms, by part"
export const framesPerTurn = 4
export const otherPictures = ['2,000 tesseracts']
export const contenders = {
  '20,000 cubes': (canvas) => profiled(cubes.glome(canvas, cubes.gridOf(20_000))),
  '2,000 tesseracts': (canvas) => profiled(tesseracts.glome(canvas, { wPerspective: 0 })),
}
