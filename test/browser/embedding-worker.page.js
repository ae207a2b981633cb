// A worker that shows a red tesseract once it is sent input, and answers with the picture.
import { addSystem, createEngine, createMaterial, spawn, tesseract, toPng } from 'glome'

self.onmessage = ({ data: canvas }) => {
  const engine = createEngine(canvas, { pixelRatio: 2 })
  const { world } = engine
  const mesh = { shape: tesseract(), material: createMaterial({ lit: false }), color: [1, 0, 0] }
  spawn(world, { transform4D: { position: [0, 0, 5, 0] }, camera: { background: [0, 0, 1] }, trackball: {} })
  addSystem(world, () => world.input.events.length && spawn(world, { mesh }))
  async function answer() {
    if (!world.frame.stats.drawn) return
    const png = toPng(engine)
    engine.dispose()
    self.postMessage({ png: await png, width: world.frame.width })
  }
  addSystem(world, answer, { stage: 'afterFrame' })
  self.onmessage = ({ data }) => world.input.queue.push(data)
  engine.start()
}
