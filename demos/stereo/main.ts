import {
  createEngine,
  createMaterial,
  createShape,
  enterXR,
  glideTo,
  isXRSupported,
  type Shape,
  type StereoOutput,
  saveView,
  spawn,
  tesseract,
  type XRVisit,
} from 'glome'
import GUI from 'lil-gui'
import { remember } from '../remember.js'

const ADVICE: Record<StereoOutput, string> = {
  'side-by-side':
    'Look through the screen until the pictures merge. If they are over 6 cm apart, tick Swap eyes and cross yours.',
  'top-bottom': 'For a 3D television or projector. Most expect squeezed pictures.',
  anaglyph: 'Wear red and cyan glasses, with red over your left eye and Swap eyes off.',
  interlaced: 'For a passive 3D monitor. Swap the eyes if the depth looks inside out.',
  wiggle: 'No glasses needed: the eyes take turns, so +w and −w sway opposite ways.',
  off: 'With one eye, w is hidden and the rosettes are the same.',
}
/** Metres, so that the exhibit has a good size in a headset. */
const DISTANCE = 2
const HALF_SIZE = 0.95

const element = (selector: string): HTMLElement => document.querySelector(selector) as HTMLElement
const canvas = element('canvas') as HTMLCanvasElement
const engine = createEngine(canvas)
const { world } = engine
const { Camera, Stereo } = world.components

/** Spirals that cross in the plane z = 0. Their middle is at w = `rise`, and their rim at w = 0. */
function rosette(rise: number): Shape {
  const [arms, steps] = [11, 32]
  const positions: number[][] = []
  const colors: number[][] = []
  const edges: number[][] = []
  for (let arm = 0; arm < arms * 2; arm++) {
    for (let step = 0; step <= steps; step++) {
      const along = step / steps
      const radius = 0.12 + 0.88 * Math.sin((along * Math.PI) / 2)
      const angle = ((arm >> 1) / arms) * 2 * Math.PI + (arm & 1 ? 1 : -1) * along * ((5 * Math.PI) / arms)
      if (step) edges.push([positions.length - 1, positions.length])
      positions.push([radius * Math.cos(angle), radius * Math.sin(angle), 0, rise * (1 - radius)])
      // Pale colours reach both eyes through red and cyan glasses.
      colors.push([1, 0.95 - 0.3 * radius, 0.75 - 0.3 * radius])
    }
  }
  return createShape({ positions, colors, edges })
}

const wire = createMaterial({ lit: false, edgeWidth: 1.75 })
for (const side of [-1, 1]) {
  spawn(world, {
    transform4D: { position: [side * 0.45, -0.45, 0, 0], scale: 0.39 },
    mesh: { shape: rosette(-side * 1.5), material: wire },
  })
}
const glass = createMaterial({ opacity: 0.08, edges: true, points: true, edgeWidth: 2, pointSize: 7 })
spawn(world, {
  transform4D: { position: [0, 0.42, 0, 0], rotation: { xz: 0.5, yz: 0.4, xw: 0.5, yw: 0.3 }, scale: 0.42 },
  mesh: { shape: tesseract(), material: glass, color: [0.6, 0.8, 1] },
  spin: { xw: 0.35, yz: 0.15 },
})

const wiggleFirst = matchMedia('(orientation: portrait) and (prefers-reduced-motion: no-preference)').matches
const camera = spawn(world, {
  transform4D: { position: [0, 0, DISTANCE, 0] },
  camera: { focus: DISTANCE, background: [0.04, 0.045, 0.07] },
  trackball: {},
  stereo: { output: wiggleFirst ? 'wiggle' : 'side-by-side', convergence: DISTANCE, separation: 0.065 },
})
const home = saveView(world, camera)

/** Widens the view until the exhibit fits across one eye's picture. */
function fit(): void {
  const split = Stereo.squeezed[camera] ? 'off' : Stereo.output[camera]
  const factor = split === 'side-by-side' ? 0.5 : split === 'top-bottom' ? 2 : 1
  const aspect = (factor * canvas.clientWidth) / canvas.clientHeight || 1
  Camera.fov[camera] = home.fov = 2 * Math.atan(HALF_SIZE / DISTANCE / Math.min(aspect, 1))
}

/** The camera's place in a column, as a property that a control can read and write. */
function cell<T>(column: { [eid: number]: T }): { value: T } {
  return {
    get value() {
      return column[camera]
    },
    set value(value) {
      column[camera] = value
    },
  }
}

const gui = new GUI({ container: element('#settings'), title: 'Settings' })
const slider = (name: string, column: Float64Array, min: number, max: number, step: number) =>
  gui.add(cell(column), 'value', min, max, step).name(name)
const checkbox = (name: string, column: Uint8Array) =>
  gui
    .add({ on: column[camera] !== 0 }, 'on')
    .name(name)
    .onChange((on: boolean) => {
      column[camera] = Number(on)
    })

gui.add(cell(Stereo.output), 'value', Object.keys(ADVICE) as StereoOutput[]).name('Output')
slider('Squint (w depth)', Stereo.squint, 0, 4, 0.05)
slider('Separation', Stereo.separation, 0, 0.2, 0.005)
slider('Convergence', Stereo.convergence, 0.5, 6, 0.05)
checkbox('Swap eyes', Stereo.swap)
checkbox('Toe in', Stereo.toeIn)
const squeezed = checkbox('Squeezed', Stereo.squeezed)
const wiggleRate = slider('Wiggles a second', Stereo.wiggleRate, 0.5, 6, 0.1)
slider('4D perspective', Camera.wPerspective, 0, 0.8, 0.01)
checkbox('Orthographic', Camera.orthographic)

function goHome(seconds?: number): void {
  const lens = { wPerspective: Camera.wPerspective[camera], orthographic: Camera.orthographic[camera] !== 0 }
  glideTo(world, camera, { ...home, ...lens }, seconds)
}
gui.add({ goHome }, 'goHome').name('Reset the view')

function showSettings(): void {
  const output = Stereo.output[camera]
  element('#advice').textContent = ADVICE[output]
  squeezed.enable(output === 'side-by-side' || output === 'top-bottom')
  wiggleRate.enable(output === 'wiggle')
  fit()
}
gui.onChange(showSettings)
gui.load(remember(() => gui.save()) ?? {})
new ResizeObserver(fit).observe(canvas)
showSettings()
engine.start()

const button = element('#vr') as HTMLButtonElement
const message = element('#message')
let visit: XRVisit | null = null

async function visitVR(): Promise<void> {
  button.disabled = true
  try {
    visit = await enterXR(engine)
    // The camera is the rig, so a view left tilted by the trackball would tilt the room.
    goHome(0)
    button.disabled = false
    button.textContent = 'Leave VR'
    message.textContent = 'Grip to turn a shape, and add the trigger to turn it through w. The sticks move you.'
    await visit.ended
    message.textContent = 'The VR session has ended.'
    goHome()
  } catch (error) {
    message.textContent = (error as Error).message
  }
  visit = null
  button.disabled = false
  button.textContent = 'Enter VR'
}

async function offerVR(): Promise<void> {
  const supported = await isXRSupported()
  if (visit) return
  button.disabled = !supported
  message.textContent = supported ? '' : 'No headset was found. VR needs one, a browser with WebXR, and HTTPS.'
}

button.addEventListener('click', () => (visit ? visit.leave() : visitVR()))
navigator.xr?.addEventListener('devicechange', offerVR)
offerVR()
