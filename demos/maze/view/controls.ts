// On-screen controls. They feed world.input, so the simulation cannot tell them from keys.
import type { Input } from 'glome'
import { MENU } from '../simulation/commands.js'
import { byId, isTouch } from './dom.js'
import { wakeSound } from './sound.js'

/** The part of the stick's radius within which a resting thumb does nothing. */
const DEAD_ZONE = 0.15

function attachStick({ held }: Input, stick: HTMLElement): void {
  function push(x: number, y: number): void {
    stick.style.setProperty('--x', String(x))
    stick.style.setProperty('--y', String(y))
    for (const [name, strength] of Object.entries({ ThumbLeft: -x, ThumbRight: x, ThumbUp: -y, ThumbDown: y })) {
      if (strength > DEAD_ZONE) held.set(name, strength)
      else held.delete(name)
    }
  }

  function follow(event: PointerEvent): void {
    if (!stick.hasPointerCapture(event.pointerId)) return
    const { left, top, width } = stick.getBoundingClientRect()
    const [x, y] = [event.clientX - left, event.clientY - top].map((at) => (at - width / 2) / (0.35 * width))
    const length = Math.max(1, Math.hypot(x, y))
    push(x / length, y / length)
  }

  stick.addEventListener('pointerdown', (event) => {
    stick.setPointerCapture(event.pointerId)
    follow(event)
  })
  stick.addEventListener('pointermove', follow)
  // On the document, which is where the event goes if the stick has left the page.
  document.addEventListener('lostpointercapture', ({ target }) => {
    if (target === stick || target === document) push(0, 0)
  })
}

export function attachControls(input: Input, canvas: HTMLCanvasElement): void {
  const { classList } = document.body
  classList.toggle('touch', matchMedia('(pointer: coarse)').matches)
  addEventListener('pointerdown', (event) => classList.toggle('touch', event.pointerType === 'touch'), true)
  addEventListener('pointerup', wakeSound)
  addEventListener('keydown', wakeSound)
  attachStick(input, byId('stick'))

  for (const button of document.querySelectorAll<HTMLElement>('[data-press]')) {
    const name = button.dataset.press ?? ''
    const press = (): void => void input.queue.push({ type: 'press', name })
    if (button.closest('#hud')) {
      // A second finger makes no click while the first is on the stick.
      button.addEventListener('pointerdown', press)
      // The canvas keeps the focus, and a tap on Menu does not go on to click the screen that it brings up.
      for (const type of ['mousedown', 'touchstart']) button.addEventListener(type, (event) => event.preventDefault())
    } else {
      button.addEventListener('click', () => {
        press()
        // Where the lock is refused, dragging still looks around.
        if (!isTouch() && !MENU.includes(name)) canvas.requestPointerLock?.()?.catch(() => {})
      })
    }
  }
}
