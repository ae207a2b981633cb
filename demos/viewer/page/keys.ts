// Keeps the keys working wherever the focus is. The engine's controls hear only those that reach the picture.
import { element } from './dom.js'

const ARROWS = ['ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown']
const PRESSED = 'button, summary, a, [type=checkbox], [type=radio]'

/** Whether a control that has the focus needs this key for itself. */
function usesKey(control: Element, key: string): boolean {
  if (control.matches('[type=range]')) return [...ARROWS, 'Home', 'End', 'PageUp', 'PageDown'].includes(key)
  if (!control.matches(PRESSED)) return true
  return key === ' ' || key === 'Enter' || (control.matches('[type=radio]') && ARROWS.includes(key))
}

export function setUpKeys(): void {
  const picture = element('picture')
  let byPointer = false
  addEventListener('pointerdown', () => {
    byPointer = true
  })
  addEventListener('keydown', (event) => {
    byPointer = false
    const { target, key } = event
    if (!(target instanceof Element) || usesKey(target, key)) return
    if (!picture.dispatchEvent(new KeyboardEvent('keydown', event))) event.preventDefault()
  })
  // A control that was pointed at is done with, and would otherwise keep Space, the arrows or every letter.
  for (const [type, controls] of Object.entries({ click: PRESSED, change: 'select' })) {
    addEventListener(type, ({ target }) => {
      if (byPointer && target instanceof Element && target.matches(controls)) picture.focus({ preventScroll: true })
    })
  }
}

/** Hears the same keys as the engine's controls do. */
export function onKey(listener: (event: KeyboardEvent) => unknown): void {
  addEventListener('keydown', (event) => {
    if (!event.metaKey && (event.target === element('picture') || event.target === document.body)) listener(event)
  })
}
