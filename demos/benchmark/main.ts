// Runs the project's benchmark on the visitor's own device, one scene after another.
import { openFrame, type Row } from './frame.js'
import { addScene } from './table.js'

/** The picture that is shown before a run is of a scene this small, so that it is quick on any device. */
const PREVIEW_SCALE = 0.04

const element = <T = HTMLElement>(selector: string): T => document.querySelector(selector) as T
const [scene, size] = ['#scene', '#size'].map(element<HTMLSelectElement>)
const [run, stop, copy] = ['#run', '#stop', '#copy'].map(element<HTMLButtonElement>)
const screen = element<HTMLCanvasElement>('canvas')
const table = element<HTMLTableElement>('table')
const text = element<HTMLTextAreaElement>('textarea')
const progress = element<HTMLProgressElement>('progress')
const status = element('[role=status]')

// This iframe stays, and is never timed.
const { benchmark: catalogue } = await openFrame()
const gpu = catalogue.readGpu()
let rows: Row[] = []
let failures: string[] = []
let stopping = false

function show(canvas: HTMLCanvasElement): void {
  Object.assign(screen, { width: canvas.width, height: canvas.height }).getContext('2d')?.drawImage(canvas, 0, 0)
}

const showPreview = (): Promise<void> => catalogue.preview(scene.value || 'tesseracts-projected', PREVIEW_SCALE, show)

function listScenes(): void {
  for (const [i, { name, title }] of catalogue.listRows(Number(size.value)).entries()) {
    if (!scene.options[i + 1]) scene.add(new Option('', name))
    scene.options[i + 1].text = title
  }
}

function setRunning(running: boolean): void {
  for (const control of [run, scene, size]) control.disabled = running
  stop.disabled = !running
  copy.disabled = running || rows.length + failures.length === 0
}

/** Lets the page paint and take input. A hidden tab gets no animation frames, so the run waits for it to come back. */
async function breathe(): Promise<void> {
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)))
  if (stopping) throw new Error('Stopped')
}

async function measureScene(name: string, onProgress: (share: number) => void): Promise<Row> {
  const { benchmark, close } = await openFrame()
  function pause(share: number): Promise<void> {
    onProgress(share)
    return breathe()
  }
  return JSON.parse(await benchmark.measure(name, { scale: Number(size.value), show, pause }).finally(close))
}

async function runScenes(): Promise<void> {
  const chosen = catalogue.listRows(Number(size.value)).filter(({ name }) => !scene.value || name === scene.value)
  progress.max = chosen.length
  for (const [i, { name, title }] of chosen.entries()) {
    status.textContent = `Timing ${i + 1} of ${chosen.length}: ${title}`
    try {
      const row = await measureScene(name, (share) => {
        progress.value = i + share
      })
      rows.push(row)
      failures.push(...row.faults.map((fault) => `${title}: ${fault}`))
      addScene(table, title, row.results, row.faults)
    } catch (error) {
      if (stopping) return
      // One scene may be too much for a device that can run the rest.
      const fault = `This scene failed. ${(error as Error).message}`
      failures.push(`${title}: ${fault}`)
      addScene(table, title, [], [fault])
    }
    element('#results').hidden = false
  }
}

async function start(): Promise<void> {
  rows = []
  failures = []
  stopping = false
  for (const group of [...table.tBodies]) group.remove()
  text.hidden = element('#results').hidden = true
  setRunning(true)
  stop.focus()
  // A phone would otherwise go to sleep part way.
  const wakeLock = await navigator.wakeLock?.request().catch(() => null)
  await runScenes()
  wakeLock?.release()
  progress.value = stopping ? 0 : progress.max
  const outcome = failures.length ? 'Done, with faults that are marked below.' : 'Done. The results are below.'
  status.textContent = stopping ? 'Stopped.' : outcome
  setRunning(false)
  run.focus({ preventScroll: true })
}

function report(): string {
  const about = ['Glome benchmark', `GPU: ${gpu.name}`, `Browser: ${navigator.userAgent}`]
  if (rows.length) {
    const lines = rows.flatMap((row, i) => row.table.slice(i ? 1 : 0))
    about.push(`Timer step: ${rows[0].resolution.toPrecision(1)} ms`, '', catalogue.markdownTable(lines))
  }
  return [...about, '', ...failures].join('\n')
}

async function copyResults(): Promise<void> {
  text.value = report()
  try {
    await navigator.clipboard.writeText(text.value)
    status.textContent = 'The results are on the clipboard.'
  } catch {
    // A page that is served without https has no clipboard.
    text.hidden = false
    text.focus()
    text.select()
    status.textContent = 'Copy the results from the box below the table.'
  }
}

if (matchMedia('(pointer: coarse)').matches) size.value = '0.25'
listScenes()
const warning = gpu.isSoftware ? ' This is a software rasteriser, so whole frames say little about a GPU.' : ''
element('#gpu').textContent = `GPU: ${gpu.name}.${warning}`
await showPreview()
status.textContent = 'Ready.'
setRunning(false)

size.addEventListener('change', listScenes)
scene.addEventListener('change', showPreview)
copy.addEventListener('click', copyResults)
stop.addEventListener('click', () => {
  stopping = true
})
element('form').addEventListener('submit', (event) => {
  event.preventDefault()
  start()
})
