import { createEngine, frameEntities, spawn, sphere, torus } from 'glome'
import { actionInWords, deviceOf, inputInWords } from './words.js'

const canvas = document.querySelector('canvas') as HTMLCanvasElement
const form = document.querySelector('form') as HTMLFormElement
const list = document.querySelector('dl') as HTMLElement
const engine = createEngine(canvas)
const { world } = engine
const { Trackball, Orbit, Fly } = world.components
const controls = { Trackball, Orbit, Fly }

const shapes = [
  spawn(world, { transform3D: { position: [-1.3, 0, 0] }, mesh: { shape: sphere(), color: [1, 0.55, 0.25] } }),
  spawn(world, {
    transform3D: { position: [1.3, 0, 0], rotation: { yz: 0.7 } },
    mesh: { shape: torus(), color: [0.35, 0.65, 1] },
  }),
]
// Controls own no pose, so one camera can carry all three, with one enabled at a time.
const camera = spawn(world, { transform4D: {}, camera: { wPerspective: 0.15 }, trackball: {}, orbit: {}, fly: {} })
frameEntities(world, camera, shapes)

function element(tag: string, ...children: (string | Node)[]): HTMLElement {
  const made = document.createElement(tag)
  made.append(...children)
  return made
}

function update(): void {
  const chosen = controls[form.control.value as keyof typeof controls]
  form.upright.disabled = chosen === Trackball
  const upright = form.upright.checked && chosen !== Trackball
  for (const control of Object.values(controls)) control.enabled[camera] = Number(control === chosen)
  Orbit.upright[camera] = Fly.upright[camera] = Number(upright)

  const rows = new Map<string, HTMLElement[]>()
  for (const [name, action] of Object.entries(chosen.bindings[camera])) {
    // 'Mouse' needs pointer lock, which is off here.
    if (!action || deviceOf(name) !== form.device.value || name.endsWith('Mouse')) continue
    if (upright && (/^(roll|[+-](xy|yw))$/.test(action) || (chosen === Fly && /^[+-]y$/.test(action)))) continue
    const words = actionInWords(action)
    rows.set(words, [...(rows.get(words) ?? []), element('kbd', inputInWords(name))])
  }
  list.replaceChildren(...[...rows].flatMap(([words, inputs]) => [element('dt', words), element('dd', ...inputs)]))
}

if (matchMedia('(pointer: coarse)').matches) form.device.value = 'Touch'
// On a phone the list would cover the shapes.
if (innerWidth < 500) list.closest('details')?.removeAttribute('open')
form.addEventListener('change', update)
// Not sooner: on Back a browser restores the form with no change event, and leaves out what is disabled by then.
addEventListener('pageshow', update)
// After a click the keys should fly the camera. Someone who tabs through the form keeps their place.
form.addEventListener('click', (event) => {
  if (event.detail > 0 && !(event.target instanceof HTMLSelectElement)) setTimeout(() => canvas.focus())
})
engine.start()
