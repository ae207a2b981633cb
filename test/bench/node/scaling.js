// How a step grows with the world. It runs in Node and draws nothing: a software rasteriser would need many seconds
// for each frame of a million entities.
import { box, createWorld, spawn, step } from 'glome'
import { median } from '../median.js'

const SIZES = [10_000, 100_000, 1_000_000]
const ROUNDS = 9

function resident() {
  globalThis.gc()
  return process.memoryUsage.rss()
}

function build(count) {
  const before = resident()
  const start = performance.now()
  const world = createWorld({ capacity: count + 1 })
  const side = Math.ceil(Math.sqrt(count))
  const shape = box()
  for (let i = 0; i < count; i++) {
    const position = [(i % side) - side / 2, Math.floor(i / side) - side / 2, 0]
    spawn(world, { transform3D: { position }, mesh: { shape }, spin: { xy: 1, xz: i / count } })
  }
  const spawnMs = performance.now() - start
  spawn(world, { transform3D: { position: [0, 0, side] }, camera: { focus: side } })
  step(world, 0)
  if (world.frame.stats.drawn !== count) throw new Error('Some entities are culled, so the sizes do not compare')
  return { count, world, spawnMs, bytes: resident() - before, times: [] }
}

// The first world pays for compiling, and for the heap's first growth.
build(SIZES[0])
const runs = SIZES.map(build)
for (let round = 0; round < ROUNDS; round++) {
  for (const { count, world, times } of runs) {
    const steps = (2 * SIZES.at(-1)) / count
    const start = performance.now()
    for (let i = 0; i < steps; i++) step(world, 1 / 60)
    times.push(((performance.now() - start) * 1e6) / steps / count)
  }
}

console.log('Spinning 3D cubes, all in view: one step, with no drawing')
console.table(
  runs.map(({ count, spawnMs, bytes, times }) => ({
    entities: count,
    'ns an entity': Math.round(median(times)),
    '/ smallest': Number((median(times) / median(runs[0].times)).toFixed(2)),
    'spawn µs an entity': Number(((spawnMs * 1000) / count).toFixed(1)),
    'resident bytes an entity': Math.round(bytes / count),
  })),
)
