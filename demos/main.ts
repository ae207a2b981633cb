import { createEngine, createMaterial, despawn, loadShapes, type Shape, spawn, tesseract } from 'glome'

const engine = createEngine(document.querySelector('canvas') as HTMLCanvasElement)
const status = document.querySelector('[role=status]') as HTMLElement
const chooser = document.querySelector('input') as HTMLInputElement
const { world } = engine
const material = createMaterial({ edges: true })
let shown: number | undefined

function show(shapes: Shape[], name: string): void {
  if (shown) despawn(world, shown)
  const radius = Math.max(...shapes.map((shape) => shape.radius)) || 1
  const plain = shapes.every((shape) => !shape.colors)
  material.opacity = plain ? 0.15 : 1
  shown = spawn(world, {
    transform4D: { rotation: { xz: 0.5, yz: 0.3 }, scale: 1 / radius },
    spin: { xw: 0.5, yz: 0.2 },
  })
  for (const shape of shapes)
    spawn(world, { mesh: { shape, material, color: plain ? [0.5, 0.75, 1] : undefined }, parent: shown })
  status.textContent = `${name}: ${shapes.map(({ counts }) => `${counts.vertices} vertices, ${counts.faces} faces`).join('; ')}`
}

async function open(file: File | undefined): Promise<void> {
  try {
    if (file) show(await loadShapes(file), file.name)
  } catch (error) {
    status.textContent = (error as Error).message
  }
}

chooser.addEventListener('change', () => open(chooser.files?.[0]))
addEventListener('dragover', (event) => event.preventDefault())
addEventListener('drop', (event) => {
  event.preventDefault()
  open(event.dataTransfer?.files[0])
})

show([tesseract()], 'tesseract')
spawn(world, { transform4D: { position: [0, 0, 3, 0] }, camera: { focus: 3, wPerspective: 0.5 }, trackball: {} })
engine.start()
