// Every tesseract is an entity with its own transform, colour and spin. They share a shape and a material, and so
// a draw call. Add ?count=5000 to the address to start with fewer.
import { addSystem, createEngine, createMaterial, despawn, spawn, tesseract } from 'glome'

const MOST = 100_000
const RINGS = 14
const TURN = 2 * Math.PI

const element = (selector: string): HTMLElement => document.querySelector(selector) as HTMLElement
const canvas = element('canvas') as HTMLCanvasElement
const engine = createEngine(canvas, { capacity: MOST + 10 })
const { world, renderer } = engine
const shape = tesseract()
const material = createMaterial({ emissive: [0.06, 0.06, 0.1] })
const jitter = (size: number): number => (Math.random() - 0.5) * size

/** Scatters tesseracts along circles of the Hopf fibration, each of which links every other. Returns their parent. */
function spawnSwarm(count: number): number {
  // Equal turns in xy and zw slide each circle along itself.
  const parent = spawn(world, { transform4D: {}, spin: { xy: 0.08, zw: 0.08 } })
  const scale = 0.33 / Math.cbrt(count + 100)
  const [a, b] = [Math.cos(0.6), Math.sin(0.6)]
  for (let i = 0; i < count; i++) {
    const ring = (i % RINGS) / RINGS
    const along = Math.random() * TURN
    const across = along + ring * TURN
    const onRing = [a * Math.cos(along), a * Math.sin(along), b * Math.cos(across), b * Math.sin(across)]
    const color = [0, 1, 2].map((channel) => 0.65 + 0.35 * Math.cos((ring + channel / 3) * TURN))
    spawn(world, {
      parent,
      transform4D: { position: onRing.map((x) => x + jitter(0.06)), scale },
      mesh: { shape, material, color },
      spin: { xw: jitter(4), yz: jitter(4), xz: jitter(4) },
    })
  }
  return parent
}

const focus = 4.1 * Math.max(1, (0.95 * canvas.clientHeight) / canvas.clientWidth)
spawn(world, {
  transform4D: { position: [0, -focus * Math.sin(0.9), focus * Math.cos(0.9), 0], rotation: { yz: 0.9 } },
  camera: { focus, wPerspective: 0.9 },
  trackball: {},
})

const slider = element('input') as HTMLInputElement
const format = (value: number): string => Math.round(value).toLocaleString('en')
let swarm: number | undefined

function setCount(count: number): void {
  if (swarm !== undefined) despawn(world, swarm)
  swarm = spawnSwarm(count)
  slider.valueAsNumber = count
  element('output').textContent = format(count)
}
slider.addEventListener('input', () => {
  element('output').textContent = format(slider.valueAsNumber)
})
slider.addEventListener('change', () => {
  setCount(slider.valueAsNumber)
  history.replaceState(null, '', `?count=${slider.value}`)
})
const asked = Math.floor(Number(new URLSearchParams(location.search).get('count')))
setCount(asked >= 1 ? Math.min(asked, MOST) : MOST)

// Two systems, at the two ends of the schedule, time what runs between them.
let [stepBegan, stepTime, frames, since] = [0, 0, 0, performance.now()]

function startTiming(): void {
  stepBegan = performance.now()
}

function showFigures(): void {
  const now = performance.now()
  stepTime += now - stepBegan
  frames++
  // The renderer's figures are those of the frame before.
  if (now - since < 500 || frames < 2) return
  element('#rate').textContent = ((1000 * frames) / (now - since)).toFixed(1)
  element('#step').textContent = `${(stepTime / frames).toFixed(1)} ms`
  element('#meshes').textContent = `${format(world.frame.stats.drawn)} / ${format(world.frame.stats.culled)}`
  element('#calls').textContent = format(renderer.stats.drawCalls)
  element('#triangles').textContent = format(renderer.stats.triangles)
  stepTime = frames = 0
  since = now
}

addSystem(world, startTiming, { stage: 'beforeControls' })
addSystem(world, showFigures, { stage: 'afterFrame' })
engine.start()
