// The start, level-complete and win screens.
import type { Game, Phase } from '../simulation/game.js'
import { LEVELS } from '../simulation/levels.js'
import { byId, clock, write } from './dom.js'

export function createScreens(game: Game, canvas: HTMLCanvasElement): () => void {
  LEVELS.forEach(({ name }, i) => {
    const button = byId('levels').appendChild(document.createElement('button'))
    button.textContent = `${i + 1} · ${name}`
    button.dataset.press = `Digit${i + 1}`
  })
  let shown: Phase | undefined

  return () => {
    const { phase, levelIndex, times } = game
    if (phase === shown) return
    shown = phase
    document.body.dataset.phase = phase
    for (const id of ['start', 'complete', 'won']) byId(id).hidden = id !== phase
    if (phase === 'playing') return canvas.focus()

    if (document.pointerLockElement) document.exitPointerLock()
    if (phase === 'complete') {
      write(byId('complete-text'), `${LEVELS[levelIndex].name} took you ${clock(times[levelIndex])}.`)
      write(byId('next'), `Next: ${LEVELS[levelIndex + 1].name}`)
    } else if (phase === 'won') {
      const lines = LEVELS.flatMap(({ name }, i) => (times[i] ? [`${name} · ${clock(times[i])}`] : []))
      write(byId('times'), lines.join('\n'))
    }
    // With the canvas in focus, Enter reaches the game, and a late Space does not skip the screen.
    canvas.focus()
  }
}
