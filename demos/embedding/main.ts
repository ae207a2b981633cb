// three.js owns the canvas, the camera and the loop. Glome adds one 4D object to its picture.
import {
  colorByCell,
  createMaterial,
  createRenderer,
  createWorld,
  pick,
  setMatrix,
  shrinkCells,
  spawn,
  step,
  tesseract,
} from 'glome'
import * as THREE from 'three'
import { OrbitControls } from 'three/addons/controls/OrbitControls.js'

const canvas = document.querySelector('canvas') as HTMLCanvasElement
const status = document.querySelector('[role=status]') as HTMLElement

const three = new THREE.WebGLRenderer({ canvas, antialias: true })
const camera = new THREE.PerspectiveCamera(45, 1, 0.1, 100)
camera.position.set(2.5, 2, 6)
const controls = new OrbitControls(camera, canvas)
const gold = new THREE.MeshStandardMaterial({ color: 0xffc266, roughness: 0.35, metalness: 0.4 })
const ring = new THREE.Mesh(new THREE.TorusGeometry(1.6, 0.06, 16, 96), gold)
const plinth = new THREE.Mesh(
  new THREE.CylinderGeometry(1.3, 1.45, 0.3, 64),
  new THREE.MeshStandardMaterial({ color: 0x4a5068 }),
)
plinth.position.y = -1.9
const sun = new THREE.DirectionalLight(0xffffff, 2.5)
sun.position.set(2, 4, 3)
const scene = new THREE.Scene().add(ring, plinth, sun, new THREE.HemisphereLight(0xbcd0ff, 0x302830, 1.2))
scene.background = new THREE.Color(0x141417)

const world = createWorld()
const renderer = createRenderer(three.getContext() as WebGL2RenderingContext)
// Depth is shared, so both cameras need the same near and far.
const eye = spawn(world, { transform3D: {}, camera: { near: camera.near, far: camera.far } })
const shape = shrinkCells(colorByCell(tesseract()), 0.45)
const material = createMaterial({ edges: true, edgeColor: [1, 1, 1], specular: 0.3 })
const jewel = spawn(world, {
  transform4D: { rotation: { xw: 0.1 } },
  transform3D: { scale: 1.7 },
  mesh: { shape, material, wPerspective: 0.7 },
  spin: { xw: 0.4, yz: 0.1 },
})

function resize(): void {
  const { clientWidth: width, clientHeight: height } = canvas
  const fov = 2 * Math.atan(0.4 * Math.max(1, (0.85 * height) / width))
  three.setDrawingBufferSize(width, height, devicePixelRatio)
  Object.assign(camera, { aspect: width / height, fov: THREE.MathUtils.radToDeg(fov) }).updateProjectionMatrix()
  Object.assign(world.frame, { width, height })
  world.components.Camera.fov[eye] = fov
}
addEventListener('resize', resize)
resize()

canvas.addEventListener('click', ({ offsetX, offsetY }) => {
  const hit = pick(world, eye, [offsetX, offsetY])
  const name = ['−x', '+x', '−y', '+y', '−z', '+z', '−w', '+w'][hit?.cell ?? -1]
  status.textContent = hit?.entity === jewel ? `That is its ${name} cell.` : 'Click one of its eight cells.'
})

const drawOptions = { clear: 'none' } as const
let last: number | undefined
three.setAnimationLoop((time) => {
  controls.update()
  ring.rotation.set(1.25, 0.3 * Math.sin(time / 2000) + 0.25, 0)
  three.render(scene, camera)
  setMatrix(world, eye, camera.matrixWorld.elements)
  step(world, Math.min((time - (last ?? time)) / 1000, 0.1))
  renderer.draw(world.frame, drawOptions)
  last = time
})
