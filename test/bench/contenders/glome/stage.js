import { createEngine, spawn } from 'glome'

export const spinOf = ([x, y, z]) => ({ yz: x, xz: -y, xy: z })

/** A contender with an empty world. `init` is more for the camera's entity, and must include its transform. */
export function createStage(
  canvas,
  { items, lens, distance, section },
  init = { transform3D: { position: [0, 0, distance] } },
) {
  const engine = createEngine(canvas, { capacity: items.length + 16, pixelRatio: 1 })
  const { world, renderer } = engine
  const camera = spawn(world, { ...init, camera: { ...lens, focus: distance, background: [0, 0, 0, 1], section } })
  return {
    engine,
    world,
    camera,
    frame: (dt) => engine.tick(dt),
    stats: () => ({ ...renderer.stats, drawn: world.frame.stats.drawn }),
  }
}
