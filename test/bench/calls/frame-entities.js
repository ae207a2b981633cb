import { createWorld, frameEntities, spawn, tesseract, toWorld } from 'glome'

export const cases = [75, 150, 300, 3000, 30_000].map((length) => ({
  title: `\`frameEntities\` on all of a chain of ${length.toLocaleString('en')}`,
  series: 'chain',
  size: length,
  tooSlowForRelease: length > 300,
  prepare() {
    const world = createWorld({ capacity: length + 1 })
    const camera = spawn(world, { transform4D: { position: [0, 0, 3, 0] }, camera: { focus: 3 } })
    const shape = tesseract()
    const chain = []
    for (let i = 0; i < length; i++) {
      const transform4D = { position: [1, 0, 0, 0.1], rotation: { xy: 0.1, zw: 0.05 } }
      chain.push(spawn(world, { transform4D, mesh: { shape }, parent: chain.at(-1) }))
    }
    return {
      call: () => frameEntities(world, camera, chain),
      answer: () => toWorld(world, camera, [0, 0, 0, 0], { current: true }),
    }
  },
}))
