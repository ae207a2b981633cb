// Choosing a cell, by a click or by its number, and lighting it up.

import type { Store } from '../settings.js'
import type { ShapeLoader, Shown } from '../shape-loader.js'
import type { Stage } from '../stage/stage.js'
import { createWorkerQueue } from '../worker-queue.js'
import { element, onKey, setText } from './dom.js'
import { showProblem } from './messages.js'

/** CSS pixels that a press may wander and still be a click. */
const SLOP = 5

function onTap(canvas: HTMLElement, listener: (pixel: number[]) => void): void {
  let press: PointerEvent | null = null
  canvas.addEventListener('pointerdown', (event) => {
    press = event.isPrimary && event.button === 0 ? event : null
  })
  canvas.addEventListener('pointermove', ({ clientX, clientY }) => {
    if (press && Math.hypot(clientX - press.clientX, clientY - press.clientY) > SLOP) press = null
  })
  canvas.addEventListener('pointerup', (event) => {
    if (press) listener([event.offsetX, event.offsetY])
    press = null
  })
}

export function setUpHighlight(store: Store, loader: ShapeLoader, stage: Stage): void {
  const { settings } = store
  const queue = createWorkerQueue()
  const picker = createWorkerQueue()
  const field = element<HTMLInputElement>('cell')
  const cellCount = (): number => loader.shown?.model.shape.counts.cells ?? 0
  let lit: { shown: Shown | null; number: number | null } = { shown: null, number: null }

  async function refresh(): Promise<void> {
    const { shown } = loader
    const number = settings.cell && settings.cell <= cellCount() ? settings.cell : null
    if (shown === lit.shown && number === lit.number) return
    lit = { shown, number }
    field.max = String(cellCount())
    field.disabled = !cellCount()
    if (document.activeElement !== field) field.value = String(number ?? '')
    queue.cancel()
    const cell = shown && number ? await queue.run('cellOf', shown.model.shape, number - 1, shown.style) : null
    if (cell === undefined) return
    stage.highlight(cell)
    setText(element('chosen'), cell ? `Cell ${number}: ${cell.description}` : '')
  }
  const refreshSafely = (): unknown => refresh().catch(showProblem)
  store.watch(refreshSafely)
  loader.watch(refreshSafely)
  loader.watch(picker.cancel)

  onTap(element('picture'), async (pixel) => {
    const snapshot = cellCount() ? stage.snapshotAt(pixel) : null
    const index = snapshot ? await picker.run('pickCell', snapshot, pixel).catch(showProblem) : undefined
    if (index !== undefined) store.change({ cell: index === null || index + 1 === settings.cell ? null : index + 1 })
  })
  field.addEventListener('input', () => {
    store.change({ cell: field.value && field.validity.valid ? field.valueAsNumber : null })
  })
  onKey(({ key }) => {
    const count = cellCount()
    const step = key === ']' ? 1 : key === '[' ? -1 : 0
    if (key === 'Escape') store.change({ cell: null })
    else if (step && count) store.change({ cell: settings.cell ? ((settings.cell - 1 + step + count) % count) + 1 : 1 })
  })
}
