// Where Glome's own time goes. The timer is read between systems, so the totals are a little above the other rows'.
import * as glome from 'glome'
import { median } from '../../median.js'

const { clockSystem, inputSystem, trackballSystem, orbitSystem, flySystem, glideSystem } = glome
/** The frames before these are the rehearsal's, which draws nothing. */
const RECENT = 24

export function profiled({ engine, stats }) {
  const parts = {
    'Input and controls': [clockSystem, inputSystem, trackballSystem, orbitSystem, flySystem, glideSystem],
    Spin: [glome.spinSystem],
    Transform: [glome.transformSystem],
    Eyes: [glome.stereoSystem],
    'Batch, cull and list': [glome.modelViewSystem],
    'Upload and draw': [(world) => engine.renderer.draw(world.frame)],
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
      ...stats(),
      parts: Object.fromEntries(timed.map(({ name, times }) => [name, median(times.slice(-RECENT))])),
    }),
  }
}
